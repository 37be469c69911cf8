"""A running game: the table asks whoever is to decide, rolls for chance, stores, and only then publishes."""
