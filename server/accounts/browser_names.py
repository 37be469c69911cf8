"""What to call a browser on the account page."""

# In order, since each browser also claims to be those after it.
_BROWSERS = {
    "Edge": ("Edg/", "EdgA/", "EdgiOS/"),
    "Opera": ("OPR/", "OPT/"),
    "Samsung Internet": ("SamsungBrowser/",),
    "Firefox": ("Firefox/", "FxiOS/"),
    "Chrome": ("Chrome/", "CriOS/"),
    "Safari": ("Safari/",),
}
_SYSTEMS = {
    "iPhone": ("iPhone",),
    "iPad": ("iPad",),
    "Android": ("Android",),
    "ChromeOS": ("CrOS",),
    "Windows": ("Windows",),
    "Mac": ("Macintosh",),
    "Linux": ("Linux",),
}


def browser_name(user_agent: str) -> str:
    """Such as "Safari on iPhone". None of the client's own text is kept."""
    browser, system = (
        next((name for name, signs in known.items() if any(sign in user_agent for sign in signs)), "")
        for known in (_BROWSERS, _SYSTEMS)
    )
    return (browser or "A browser") + (system and f" on {system}")
