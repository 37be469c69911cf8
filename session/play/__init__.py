"""Playing a game at a table, or stepping through one."""
