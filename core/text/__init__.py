"""People's text and files on the way in, and plain English on the way out."""
