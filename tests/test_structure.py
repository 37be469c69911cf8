"""Rules about the shape of the code that import contracts cannot state."""

import importlib
import pkgutil
import re
import subprocess
import sys
from pathlib import Path

import pytest
from textual.screen import Screen
from textual.widgets import Button, Tab

import paytable.server
import paytable.tui

ROOT = Path(__file__).parent.parent


def descendants(kind):
    for child in kind.__subclasses__():
        yield child
        yield from descendants(child)


def test_no_screen_of_ours_is_more_than_two_classes_deep():
    for package in (paytable.tui, paytable.server):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            importlib.import_module(module.name)
    chains = [
        [f"{kind.__module__}.{kind.__name__}" for kind in screen.__mro__ if kind.__module__.startswith("paytable.")]
        for screen in descendants(Screen)
        if screen.__module__.startswith("paytable.")
    ]
    assert ["paytable.server.screens.welcome.Welcome", "paytable.tui.screens.page.Page"] in chains
    assert [chain for chain in chains if len(chain) > 2] == []


def test_only_the_code_that_reads_the_stylesheet_makes_a_style():
    style = re.compile(r"#[0-9a-fA-F]{6}\b|\b(DEFAULT_)?CSS\b.*=|\b(Style|Color)(\.parse)?\(|\bstyle=f?[\"']")
    files = (file for folder in ("session", "tui", "server") for file in (ROOT / folder).rglob("*.py"))
    styled = [file.relative_to(ROOT).as_posix() for file in files if style.search(file.read_text(encoding="utf-8"))]
    assert styled == ["tui/drawing/roles.py"]


def test_the_markup_guard_notices_a_name_that_a_stock_widget_is_given(names_parsed_as_markup):
    Button("Ask Fox")
    Tab("Owl")
    Button("Done")
    assert set(names_parsed_as_markup) == {"Ask Fox", "Owl"}
    names_parsed_as_markup.clear()


@pytest.mark.parametrize(
    ("way_back", "is_circle"),
    [
        ("", False),
        ("from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    import ring.a", True),
        ("def later():\n    import ring.a", True),
    ],
    ids=["none", "for-annotations", "in-a-function"],
)
def test_the_check_for_import_circles_finds_them(tmp_path, way_back, is_circle):
    (tmp_path / "ring").mkdir()
    for name, source in {"__init__": "", "a": "import ring.b", "b": "import ring.c", "c": way_back}.items():
        (tmp_path / "ring" / f"{name}.py").write_text(source)
    check = ROOT / ".ci" / "check_circles.py"
    result = subprocess.run(
        [sys.executable, check, "ring"], env={"PYTHONPATH": tmp_path}, capture_output=True, text=True
    )
    assert (result.returncode, "imports ring.b" in result.stderr) == (is_circle, is_circle)
