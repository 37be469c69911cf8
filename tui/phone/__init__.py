"""The game screen under 80×24, where everything is done by tapping. It is imported only at such a size."""
