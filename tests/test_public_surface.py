"""What programs may rely on, and that the manual's examples run."""

import inspect
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import paytable.core
import paytable.core.ai
from tests.terminal import PAYTABLE, run

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = [code for page in PAGES for code in re.findall(r"```python\n(.*?)```", page.read_text(), re.DOTALL)]


def test_the_public_names_and_signatures_are_those_that_were_promised():
    assert paytable.core.__all__ == ["BadSetup", "Game", "IllegalMove", "MalformedMove", "new_game"]
    assert paytable.core.ai.__all__ == ["Bot", "make_bot"]
    assert list(inspect.signature(paytable.core.new_game).parameters) == ["game", "seats", "edition", "options"]
    assert list(inspect.signature(paytable.core.ai.make_bot).parameters) == ["level", "seed"]


@pytest.mark.parametrize("code", EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_example_in_the_manual_runs_and_prints_what_it_says(code, capsys):
    exec(code, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"# prints: (.*)", code) != []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_manuals_links_lead_somewhere(page):
    for name, anchor in re.findall(r'(?:\]\(|src=")(?!https?:)([^)#"]*)#?([^)"]*)', page.read_text()):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_help_has_examples_and_imports_neither_textual_nor_asyncssh():
    command = [sys.executable, "-X", "importtime", *PAYTABLE[1:], "--help"]
    shown = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "Examples:" in shown.stdout
    assert " click\n" in shown.stderr
    assert not re.search(r"\b(textual|asyncssh)\b", shown.stderr)


def test_version_and_shell_completion():
    assert re.fullmatch(r"paytable \d+\.\d+\.\d+\n", run("--version").stdout)
    typing = {"_PAYTABLE_COMPLETE": "bash_complete", "COMP_WORDS": "paytable play payo", "COMP_CWORD": "2"}
    assert run(env=os.environ | typing).stdout.strip() == "plain,payout"
