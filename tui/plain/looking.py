"""The position in words: money, the board, what lies ahead and the standings."""

from paytable.core.errors import PaytableError
from paytable.core.payday.rules.game import PayDay
from paytable.core.payday.rules.household import Household
from paytable.core.text.words import count
from paytable.session.narrator import Moment, Narrator
from paytable.session.payday.finances import Finances
from paytable.session.payday.tiles import Calendar
from paytable.session.payout.board import Spiral, Vault
from paytable.session.words.text import Line, Part, joined, line, plain, say
from paytable.tui.plain.figures import listing_lines, ranking, sheet_lines
from paytable.tui.plain.menus import whole_number
from paytable.tui.plain.speech import stopped

_ALL = "all"
_FACES = 6


class Looking:
    """At one moment, from one seat. Each method is given whatever was typed after its word."""

    def __init__(self, narrator: Narrator, moment: Moment, seat: int) -> None:
        self._narrator, self._moment, self._seat = narrator, moment, seat
        self._game, self._name = moment.game, narrator.name
        self._board = narrator.board(moment.game)
        self._seats = range(len(narrator.history.setup.seats))
        self._unit = "day" if isinstance(self._board, Calendar) else "space"

    def money(self, rest: str) -> list[Part]:
        whose = rest.casefold().removeprefix(_ALL) if rest.casefold().split()[:1] == [_ALL] else rest.casefold()
        seat, in_full = self._seat_called(whose.strip()), whose != rest.casefold()
        panels = self._narrator.panels(self._moment, seat)
        if not (isinstance(self._game, PayDay) and isinstance(panels, Finances)):
            return [
                say("{} has {}.", self._name(seat), self._narrator.money(self._game.scores()[seat])),
                self._vaults(),
            ]
        cash = say("{} has {} in cash.", self._name(seat), panels.cash)
        if not in_full:
            return [cash, *_holdings(panels, self._game.households[seat]), f"For every entry, type money all {whose}."]
        lines: list[Part] = [cash]
        for listing in self._narrator.details(self._moment, seat):
            lines += [stopped(line(listing.title, ": ", listing.total)), *listing_lines(listing)]
        return lines

    def board(self, rest: str) -> list[Part]:
        last = self._last_space()
        if rest.casefold() == _ALL:
            return [line(f"{self._unit.title()} {space}: ", self._space(space)) for space in range(1, last + 1)]
        if rest:
            space = whole_number(rest)
            if space is None or not 1 <= space <= last:
                raise PaytableError(f"type board, board all, or board and a {self._unit} from 1 to {last}")
            return [self._narrator.explain(self._game, space)]
        places: dict[str, list[int]] = {}
        for seat in self._seats:
            places.setdefault(self._where(seat), []).append(seat)
        pawns = joined((line(self._name.several(seats), " ", where) for where, seats in places.items()), "; ")
        stakes = f"The jackpot is {self._board.jackpot}." if isinstance(self._board, Calendar) else self._vaults()
        more = f"Type board all for the {last} {self._unit}s, or board and a number for what one does."
        return [stopped(pawns), stakes, more]

    def ahead(self, _rest: str) -> list[Part]:
        here, name = self._narrator.space_of(self._game, self._seat), self._name(self._seat)
        if here is None:
            return [say("{} is in a vault, and moves no more.", name)]
        spaces = range(here + 1, min(here + _FACES, self._last_space()) + 1)
        steps = (line(f"{space - here} ahead: ", self._space(space)) for space in spaces)
        return [say("{} is {}.", name, self._where(self._seat)), *steps]

    def standings(self, _rest: str) -> list[Part]:
        narrator, game = self._narrator, self._game
        holdings = () if game.over else narrator.holdings(game)
        if len(set(game.scores())) == 1 and not any(holdings):
            return [f"{narrator.progress(game)}. Everyone has {narrator.money(game.scores()[0])}."]
        return [f"{narrator.progress(game)}. {narrator.score_title}:", *ranking(narrator, game.scores(), holdings)]

    def statement(self, rest: str) -> list[Part]:
        narrator, moves = self._narrator, self._moment.moves
        month = narrator.history.chapter_at(moves)
        wanted = whole_number(rest) if rest else month if self._game.over else max(1, month - 1)
        if wanted is None or not 1 <= wanted <= month:
            raise PaytableError(f"type statement, or statement and a month from 1 to {month}")
        seasons_before = (wanted - 1) // narrator.season_length if narrator.season_length else 0
        sheet = narrator.statements(moves)[wanted - 1 + seasons_before]()
        return [*sheet_lines(sheet), "" if rest or month == 1 else "For another month, type statement and its number."]

    def seasons(self, _rest: str) -> list[Part]:
        if seasons := self._narrator.seasons(self._moment.moves):
            return [stopped(seasons.title), *listing_lines(seasons)]
        return ["No season has ended yet."]

    def _seat_called(self, typed: str) -> int:
        names = [plain(self._name(seat)).casefold() for seat in self._seats]
        found = [n for n in self._seats if names[n] == typed] or [n for n in self._seats if names[n].startswith(typed)]
        if typed and len(found) != 1:
            raise PaytableError(f"type money, money all, or money and one of {plain(self._name.several(self._seats))}")
        return found[0] if typed else self._seat

    def _last_space(self) -> int:
        return max(self._narrator.grid())

    def _where(self, seat: int) -> str:
        space = self._narrator.space_of(self._game, seat)
        return "in a vault" if space is None else f"on {self._unit} {space}" if space else "on Start"

    def _space(self, space: int) -> Line:
        there = [seat for seat in self._seats if self._narrator.space_of(self._game, seat) == space]
        pawns = say("; {} {} there", self._name.several(there), "is" if len(there) == 1 else "are") if there else ()
        if isinstance(self._board, Calendar):
            tile = self._board.tiles[space]
            return line(joined(filter(None, tile.labels[0])), pawns)
        assert isinstance(self._board, Spiral)
        vault = self._board.track.spaces[space - 1].vault
        return line("the center" if vault is None else _holds(self._every_vault()[vault]), pawns)

    def _every_vault(self) -> tuple[Vault, ...]:
        vaults = self._narrator.panels(self._moment, self._seat)
        assert isinstance(vaults, tuple)
        return vaults

    def _vaults(self) -> Line:
        return say("Vaults: {}.", joined(map(_holds, self._every_vault()), "; "))


def _holds(vault: Vault) -> Line:
    return line(
        vault.name, ", ", say("rent to {}", vault.owner) if vault.owner else vault.total if vault.cents else "empty"
    )


def _holdings(panels: Finances, household: Household) -> list[Part]:
    deals, ledger = panels.hand.deals, panels.ledger
    lines: list[Part] = [
        line(count(len(household.bills), "bill"), ", ", panels.mailbox.total) if household.bills else "",
        line("To sell: ", joined(f"{deal.title} {deal.amount}" for deal in deals)) if deals else "",
        line("Loan: " if household.loan else "Savings: ", ledger.total) if ledger.in_use else "",
        line("Insured: ", joined(policy.cover for policy in household.insurance)) if household.insurance else "",
        count(len(household.tickets), "lottery ticket") if household.tickets else "",
        *(line(each.title, ": ", each.sentence) for each in panels.specials),
    ]
    return [stopped(each) for each in lines if each] or ["No bills, deals or loan."]
