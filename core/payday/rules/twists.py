"""Drawing a season's twist, and each seat's perk. What they change is in terms.py."""

from msgspec.structs import replace

from paytable.core.payday.rules import deals
from paytable.core.payday.rules.events import NothingHappened, PerkShown, PerkTaken, Reshuffled, TwistDrawn
from paytable.core.payday.rules.specials import Special, adds_to, terms_of
from paytable.core.payday.rules.state import Stages, State
from paytable.core.payday.rules.turn import ask_roll


def begin_season(game: State) -> None:
    if len(game.aside.twists_seen) == len(game.rules.twists):
        game.aside = replace(game.aside, twists_seen=())
    if left := tuple(f"twist {twist.id}" for twist in game.rules.twists if twist not in game.aside.twists_seen):
        game.ask(None, "twist", left)
    else:
        begin_turn(game)


def begin_turn(game: State) -> None:
    if game.lander.perk is None:
        _fill_row(game)
    else:
        ask_roll(game)


def row_length(game: State, seat: int) -> int:
    """Places go by nest eggs, so that they do not depend on who has already played this season."""
    assert game.options.decks is not None
    rows, own = game.options.decks.rows, game.households[seat].nest_egg
    return rows[min(sum(other.nest_egg > own for other in game.households), len(rows) - 1)]


def _named(specials: tuple[Special, ...], move: str) -> Special:
    return next(special for special in specials if special.id == move.partition(" ")[2])


def _draw_twist(game: State, move: str) -> None:
    twist = _named(game.rules.twists, move)
    game.aside = replace(game.aside, twist=twist, twists_seen=(*game.aside.twists_seen, twist))
    for household in game.households:
        household.terms = terms_of(twist)
    game.events.append(TwistDrawn(game.season, twist))
    begin_turn(game)


def _fill_row(game: State) -> None:
    row, twist = game.aside.row, game.aside.twist
    wanted = game.rules.perks if len(row) < row_length(game, game.turn) else ()
    if left := tuple(f"row {perk.id}" for perk in wanted if perk not in row and adds_to(perk, twist)):
        game.ask(None, "row", left)
    elif row:
        game.ask(game.turn, "perk", tuple(f"perk {perk.id}" for perk in row))
    else:
        ask_roll(game)


def _show_perk(game: State, move: str) -> None:
    perk = _named(game.rules.perks, move)
    game.aside = replace(game.aside, row=(*game.aside.row, perk))
    game.events.append(PerkShown(game.turn, perk))
    _fill_row(game)


def _take_perk(game: State, move: str) -> None:
    household, perk = game.lander, _named(game.aside.row, move)
    household.perk, household.terms = perk, terms_of(game.aside.twist, perk)
    game.aside = replace(game.aside, row=())
    game.events.append(PerkTaken(game.turn, perk))
    if household.terms.free_deal:
        _find_free_deal(game)
    else:
        ask_roll(game)


def _find_free_deal(game: State) -> None:
    deck, most = game.deals, game.edition.salary * game.lander.terms.free_deal // 100
    cheap = {move for move, deal in deck.cards.items() if deal.cost <= most}
    # Under month_turns, the seats before this one may have been through most of the pile.
    if cheap.isdisjoint(deck.pile) and not cheap.isdisjoint(deck.discards):
        deck.reshuffle()
        game.events.append(Reshuffled("deal"))
    if left := tuple(move for move in deck.pile if move in cheap):
        game.ask(None, "free-card", left)
    else:
        game.events.append(NothingHappened(game.turn, "no-deals"))
        ask_roll(game)


def _give_deal(game: State, move: str) -> None:
    deals.acquire(game, game.deals.draw(move), 0, "free-deal")
    ask_roll(game)


STAGES: Stages = {"twist": _draw_twist, "row": _show_perk, "perk": _take_perk, "free-card": _give_deal}
