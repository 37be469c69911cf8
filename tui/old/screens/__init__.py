"""The toolkit that stock widgets are replacing."""
