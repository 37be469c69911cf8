"""Saved games and settings. Private to Paytable: the files it writes are promised, these modules are not."""
