"""Play at this keyboard, with games kept in the local database."""
