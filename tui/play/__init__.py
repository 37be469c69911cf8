"""The screens of a game in play, or being looked back on."""
