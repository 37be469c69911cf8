"""The plain mode: the same sessions as lines of text, for screen readers, large type and pipes. No Textual."""
