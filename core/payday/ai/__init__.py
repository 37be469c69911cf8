"""Pay Day's AI levels and coach."""
