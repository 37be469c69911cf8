"""Looking back over a game, in words and figures: its results, its review and its chart."""
