"""Practice: a round of puzzles, from a person's own games and from seeded ones."""
