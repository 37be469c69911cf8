"""Pay Day in words and pictures."""
