"""A letter key has one name, whether Caps Lock is on or the layout is Russian."""

_LATIN = "qwertyuiopasdfghjklzxcvbnm"
_RUSSIAN = "йцукенгшщзфывапролдячсмить"  # the same keys, in the same order
_NAMES = {
    typed: name
    for layout in (_LATIN, _LATIN.upper(), _RUSSIAN, _RUSSIAN.upper())
    for typed, name in zip(layout, _LATIN, strict=True)
}


def latin_key(key: str) -> str:
    """A Textual key name, with its letter as the lower-case Latin one on the same key."""
    modifiers, plus, letter = key.rpartition("+")
    return modifiers + plus + _NAMES.get(letter, letter)
