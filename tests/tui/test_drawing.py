import re
from itertools import pairwise

import pyte
import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual.css.stylesheet import Stylesheet

from paytable.session.words.text import plain, say
from paytable.styles import ROLES
from paytable.styles.palettes import PALETTES
from paytable.tui.drawing import roles
from paytable.tui.drawing.cells import Frame
from paytable.tui.drawing.layout import figures
from paytable.tui.drawing.rows import fit, width_of
from paytable.tui.drawing.wrapping import paragraph, wrap
from paytable.tui.terminal.output import Terminal

SPANS = st.lists(st.tuples(st.text("ab 山é{}[]/", max_size=30), st.sampled_from(["", "strong"])), max_size=6).map(tuple)
SOME_ROLES = st.sampled_from(["", "strong", "quote gain", "tile-mail", "tile-mail strong", "pawn-1", "panel quiet @x"])
ROWS = st.lists(st.tuples(st.text("aab     ─山", min_size=1, max_size=12), SOME_ROLES), max_size=6).map(tuple)


@given(SPANS, st.integers(0, 40), st.sampled_from(["left", "right", "center"]))
def test_fit_gives_exactly_the_width(spans, width, align):
    assert width_of(fit(spans, width, align)) == width


@given(SPANS, st.integers(6, 40), st.integers(0, 2))
def test_wrap_keeps_every_letter_within_the_width(spans, width, indent):
    rows = wrap(spans, width, indent)
    assert max(map(width_of, rows)) <= width
    assert "".join(map(plain, rows)).replace(" ", "") == plain(spans).replace(" ", "")


@given(SPANS, st.integers(6, 40), st.integers(-2, 4))
def test_a_paragraph_is_whole_or_ends_in_an_ellipsis(spans, width, most):
    rows = paragraph(spans, width, most)
    assert len(rows) <= max(0, most)
    shown = "".join(map(plain, rows)).replace(" ", "")
    assert most <= 0 or shown == plain(spans).replace(" ", "") or shown.endswith("…")


def test_peoples_text_is_never_a_template():
    assert plain(say("{} pays {}", "{} {0}", "[b]")) == "{} {0} pays [b]"


def test_a_table_shortens_names_before_figures():
    assert list(map(plain, figures([["Bartholomew", "$1,000"], ["Al", "$5"]], 13))) == [
        "Barth… $1,000",
        "Al         $5",
    ]


@pytest.mark.parametrize("depth", ["true", "256", "16", "none"])
@given(st.lists(ROWS, min_size=2, max_size=5), st.sampled_from([Frame.change_row, Frame.replace_row]))
def test_sending_only_the_changes_leaves_a_terminal_as_sending_everything_would(depth, rows, way):
    def screen_after(*changes, way=Frame.change_row):
        screen = pyte.Screen(44, 2)
        for old, new in changes:
            frame = Frame("dark", whole_pens=depth in ("16", "none"))
            way(frame, 2, 1, 40, "page", old, new)
            codes = Terminal(depth).adapt("".join(frame.output), dark=True, ascii_only=False)
            pyte.Stream(screen).feed(codes + "\x1b[m")
        cells = [screen.buffer[1][x] for x in range(44)]
        return [(" ", cell.bg, cell.reverse) if cell.data == " " else cell for cell in cells]

    unknown = (("#" * 40, ""),)
    assert screen_after((unknown, rows[0]), *pairwise(rows), way=way) == screen_after((unknown, rows[-1]))


def test_one_changed_cell_is_all_that_is_sent():
    frame = Frame("dark", whole_pens=False)
    frame.change_row(10, 4, 40, "page", (("Fox has $100", ""),), (("Fox has $700", ""),))
    assert re.sub(r"\x1b\[[\d;]*m", "", "".join(frame.output)) == "\x1b[5;20H7"


@pytest.mark.parametrize("theme", PALETTES)
def test_a_role_looks_as_the_stylesheet_says(theme, tmp_path, monkeypatch):
    (tmp_path / "roles.tcss").write_text(ROLES.read_text().replace(".gain { color: $gain;", ".gain { color: #123456;"))
    monkeypatch.setattr(roles, "ROLES", tmp_path / "roles.tcss")
    monkeypatch.setattr(roles, "_rules", roles._rules.__wrapped__)
    styles = {role: roles._role_style.__wrapped__(theme, role) for role in roles._rules()}
    whole = Stylesheet(variables=PALETTES[theme].colors)
    whole.read(roles.ROLES)
    assert set(styles) == {name.lstrip(".") for rule in whole.rules for name in rule.selector_names}
    assert styles["gain"].color.triplet.hex == "#123456"
    assert (styles["warning"].color.triplet.hex, styles["warning"].bold) == (PALETTES[theme].colors["loss"], True)


@pytest.mark.parametrize("theme", PALETTES)
def test_in_sixteen_colors_days_and_dice_stand_out_from_the_page(theme):
    def background(role):
        frame = Frame(theme, whole_pens=True)
        frame.change_row(0, 0, 1, "page", (("a", ""),), (("b", role),))
        screen = pyte.Screen(2, 1)
        codes = Terminal("16").adapt("".join(frame.output), dark=PALETTES[theme].dark, ascii_only=False)
        pyte.Stream(screen).feed(codes)
        return screen.buffer[0][0].bg

    assert background("") not in map(background, ("paper", "tile-deal", "tile-buyer", "tile-fee", "highlight"))


@pytest.mark.parametrize("text_style", ["underline", "reverse", "strike", "bold italic"])
def test_changed_cells_take_whatever_text_style_a_role_is_given(text_style, monkeypatch):
    role = text_style.replace(" ", "-")
    monkeypatch.setitem(roles._rules(), role, {"text-style": text_style})
    rows = [(("#" * 7, ""),), (("a b c d", ""),), (("a b ", role), ("c d", "")), (("a", role), (" b c d", "gain"))]
    changed = pyte.Screen(8, 1)
    for old, new in pairwise(rows):
        frame, whole = Frame("dark", whole_pens=False), pyte.Screen(8, 1)
        frame.change_row(0, 0, 7, "page", old, new)
        pyte.Stream(changed).feed("".join(frame.output))
        pyte.Stream(whole).feed("".join(roles.style_of("dark", f"page {each}").render(text) for text, each in new))
        assert list(map(look_of, changed.buffer[0].values())) == list(map(look_of, whole.buffer[0].values()))


def look_of(cell):
    blank = cell.data == " " and not (cell.underscore or cell.reverse or cell.strikethrough)
    return cell.bg if blank else cell
