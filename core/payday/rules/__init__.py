"""Pay Day's rules."""
