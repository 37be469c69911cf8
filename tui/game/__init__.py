"""The widgets of a game screen that both games share."""
