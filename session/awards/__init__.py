"""The awards at the end of a game, for those who did not win it."""
