"""A game as it is kept: its set-up, its moves, and the record file that holds both."""
