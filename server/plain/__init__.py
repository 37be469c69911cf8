"""The plain mode on a server: lines of text in place of screens."""
