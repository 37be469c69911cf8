from hypothesis import given
from hypothesis import strategies as st

from paytable.tui.old.ink import fit, plain, say, width_of
from paytable.tui.old.layout import columns
from paytable.tui.old.wrapping import paragraph, wrap

SPANS = st.lists(st.tuples(st.text("ab 山é{}[]/", max_size=30), st.sampled_from(["", "bold"])), max_size=6)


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
    assert list(map(plain, columns([["Bartholomew", "$1,000"], ["Al", "$5"]], "*r", 13))) == [
        "Barth… $1,000",
        "Al         $5",
    ]
