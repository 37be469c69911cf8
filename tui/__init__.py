"""The Textual app. Private to Paytable."""
