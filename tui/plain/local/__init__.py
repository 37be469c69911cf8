"""The plain mode at this keyboard."""
