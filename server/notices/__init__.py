"""Word to players who are not at their table, by push or by email."""
