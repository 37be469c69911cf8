"""Text, and the small pictures that go with it, as data."""
