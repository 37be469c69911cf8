"""What a first game teaches, in words to read aloud to a child."""
