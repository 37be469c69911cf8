"""The `paytable` command. Its commands and flags are public; these modules are private."""
