"""The widgets that both games and all the pages share."""
