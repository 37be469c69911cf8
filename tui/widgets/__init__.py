"""Stock widgets, fitted out for the screens to share."""
