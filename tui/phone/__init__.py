"""The game screen on a phone, where everything is done by tapping. It is imported only at such a size."""
