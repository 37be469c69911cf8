"""Pay Day on screen."""
