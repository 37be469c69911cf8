"""Pages of figures and text about a game, opened over it."""
