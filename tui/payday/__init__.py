"""Pay Day's board and panels."""
