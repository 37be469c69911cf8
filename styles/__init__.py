"""Stylesheets and color palettes. Private to Paytable."""

from pathlib import Path

STYLESHEET = Path(__file__).parent / "paytable.tcss"
