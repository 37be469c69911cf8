"""One visitor's time on the server, whichever way they came in."""
