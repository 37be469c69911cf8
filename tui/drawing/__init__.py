"""Drawing by lines, for the parts of a game screen that change many times a turn."""
