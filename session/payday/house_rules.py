"""Every house rule, by the option that turns it on."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from msgspec import convert

from paytable.core.payday.rules import events
from paytable.core.payday.rules.edition import Edition
from paytable.core.payday.rules.specials import Decks, built_in_decks, playable
from paytable.core.text.words import count
from paytable.session.payday.asking import Asking, list_key
from paytable.session.payday.deals import acquiring
from paytable.session.payday.seasons import winners_of
from paytable.session.payday.telling import Telling
from paytable.session.payday.wording import HouseRuleWords, Payment
from paytable.session.scene import Beat, Choice, Question, Scene
from paytable.session.words.art import Card
from paytable.session.words.pages import Entry, Section
from paytable.session.words.text import heading, joined, line, say, strong

TWIST_ICON = "✦"
PERK_ICON = "♛"

# Its prompt and beats are in moving.py, as a perk can bring the same choice with one die.
_TWO_DICE = HouseRuleWords(
    "start",
    "●",
    ("Two dice",),
    rule=lambda _: "Roll two dice, and move by either one. You win the jackpot only by moving with a 6.",
)

_MONTH_TURNS = HouseRuleWords(
    "start", "▸", ("Month turns",), rule=lambda _: "You keep the turn until your Pay Day is done."
)


def _revalued(tell: Telling, revalued: events.Revalued) -> Beat:
    template = (
        "{} counts in {}'s net worth at its cost: {}." if revalued.amount > 0 else "{} leaves {}'s net worth: {}."
    )
    text = say(template, revalued.deal.title, tell.name(revalued.seat), tell.money.change(revalued.amount))
    return Beat(revalued.seat, _BUY_BACK.name, text, length=0)


_BUY_BACK: HouseRuleWords = HouseRuleWords(
    "deal",
    "◆",
    ("Buy back",),
    rule=lambda _: "Each deal that you hold counts in your net worth at its printed cost.",
    beats={events.Revalued: _revalued},
)


def _season_ended(tell: Telling, ended: events.SeasonEnded) -> Beat:
    name, money = tell.name, tell.money
    text = line(heading(f"Season {ended.season} goes to "), name.several(winners_of(ended.worths)), heading(". "))
    worths = joined(line(name(seat), " ", money.change(worth)) for seat, worth in enumerate(ended.worths))
    text += say("Into the nest eggs: {}.", worths)
    return Beat(None, _SEASONS.name, text, length=0, sheet=partial(tell.teller.season_sheet, tell.move + 1))


def _jackpot_cleared(tell: Telling, paid: events.Paid) -> Beat:
    text = line(f"The jackpot of {tell.money(paid.amount)} goes back to the bank.")
    return Beat(None, _SEASONS.name, text, length=0)


def _fresh_start(tell: Telling, paid: events.Paid) -> Beat | None:
    """Told once, when the last seat has been paid."""
    if paid.payee != len(tell.teller.history.setup.seats) - 1:
        return None
    text = say("Everyone starts afresh with {}, and no loan or cards.", tell.money.change(paid.amount))
    return Beat(None, "A new season", text, _SEASONS.card("A fresh start", ("Cash", tell.money(paid.amount, 12))), 1.6)


def _season_rule(options: Mapping[str, Any]) -> str:
    return (
        f"A season lasts {count(options['season'], 'month')}. Then your net worth, even if it is below zero, goes into "
        "your nest egg, and everyone starts afresh: starting cash, no loan, savings or cards, and an empty jackpot. "
        "Your score is your nest egg plus your net worth. Nobody repays or saves in a season's last month."
    )


_SEASONS: HouseRuleWords = HouseRuleWords(
    "gold",
    "★",
    ("Seasons",),
    rule=_season_rule,
    beats={events.SeasonEnded: _season_ended},
    payments={"jackpot-cleared": Payment(_jackpot_cleared), "new-season": Payment(_fresh_start)},
)


def _twist_drawn(tell: Telling, drawn: events.TwistDrawn) -> Beat:
    twist = drawn.twist
    text = line(heading(f"{TWIST_ICON} Season {drawn.season}'s twist: {twist.title}. "), twist.sentence(tell.edition))
    card = Card("gold", f"Season {drawn.season}", TWIST_ICON, twist.title, (("A twist", "for everyone"),))
    return Beat(None, "A new twist!", text, card, 4)


def _perk_shown(tell: Telling, shown: events.PerkShown) -> Beat:
    """Only a replay stops for it: the prompt shows the whole row."""
    text = say(
        "{} may pick {}: “{}”", tell.name(shown.seat), strong(shown.perk.title), shown.perk.sentence(tell.edition)
    )
    return Beat(shown.seat, "Perk", text, length=0, logged=False)


def _perk_taken(tell: Telling, taken: events.PerkTaken) -> Beat:
    perk = taken.perk
    text = say("{} takes the perk {}: “{}”", tell.name(taken.seat), strong(perk.title), perk.sentence(tell.edition))
    return Beat(taken.seat, "Perk", text, Card("prize", "Perk", PERK_ICON, perk.title), 2.5)


def _perk(ask: Asking) -> Question:
    game, twist = ask.game, ask.game.aside.twist
    choices = tuple(
        Choice(list_key(index), perk.title, move, line(perk.sentence(ask.edition)))
        for index, (perk, move) in enumerate(zip(game.aside.row, game.choices, strict=True))
    )
    text = line(heading(f"{TWIST_ICON} Twist: {twist.title}. "), twist.sentence(ask.edition)) if twist else ()
    return Question(Scene(line(f"Pick a free perk for season {game.season}"), text, choices=choices, whole=True))


def _decks(edition: Edition, options: Mapping[str, Any]) -> list[Section]:
    decks = convert(options["decks"], Decks) if options.get("decks") else built_in_decks()
    in_play = partial(playable, edition=edition, buy_back=bool(options.get("buy_back")))
    return [
        (title, [Entry(strong(each.title), each.sentence(edition)) for each in in_play(deck)])
        for title, deck in (("The twists", decks.twists), ("The perks", decks.perks))
        if in_play(deck)
    ]


_TWISTS = HouseRuleWords(
    "gold",
    TWIST_ICON,
    ("Twists",),
    rule=lambda _: (
        "Each season has a twist, which applies to everyone. Before your first roll in it, you pick a perk of your "
        "own. The further behind you are, the more perks you pick from."
    ),
    sections=_decks,
    beats={
        events.TwistDrawn: _twist_drawn,
        events.PerkShown: _perk_shown,
        events.PerkTaken: _perk_taken,
    },
    payments={"free-deal": acquiring("Perk", "{seat} gets {what} for nothing, to sell for {value}.", "free_deal")},
    prompts={"perk": _perk},
    moves={"perk": "take the perk {card}"},
)

HOUSE_RULES: dict[str, HouseRuleWords] = {
    "two_dice": _TWO_DICE,
    "month_turns": _MONTH_TURNS,
    "buy_back": _BUY_BACK,
    "season": _SEASONS,
    "twists": _TWISTS,
}
