"""The way in for browsers: a page, and a WebSocket that carries the same app as SSH does."""
