"""The best copy of every game and player, out of a database and its backups."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from paytable.saves.contents import Contents
from paytable.saves.losses import living_games, shows_deleted
from paytable.saves.server_rows import AccountRow, KeyRow
from paytable.saves.stored_game import StoredGame


@dataclass
class Pick:
    """The copy of a game that goes into the recovered database."""

    game: StoredGame
    source: Contents
    id: int
    seen_in: list[Contents] = field(default_factory=list)


class Games:
    def __init__(self, live: Contents, backups: Sequence[Contents]) -> None:
        """`backups` are newest first."""
        self.picks = [Pick(game, live, game.id) for game in live.games.values() if not game.fault]
        self.deleted: list[tuple[Contents, StoredGame]] = []
        self._by_id = {pick.id: [pick] for pick in self.picks}
        for age, backup in enumerate(backups):
            for game in living_games(backup):
                if any(shows_deleted(newer, backup, game.id) for newer in (live, *backups[:age])):
                    self.deleted.append((backup, game))
                else:
                    self._consider(game, backup)
        orphans = [game for game in live.games.values() if game.id not in self._by_id]
        whole = [replace(game, count=len(game.made_moves)) for game in orphans if game.count is None]
        self.relisted = {game.id: game for game in whole if not game.fault}
        """In no backup, and lacking only their entry in the list of games."""
        self.beyond_help = [
            game for game in orphans if game.id not in self.relisted and (game.setup or game.count is not None)
        ]
        """In no backup, and unreadable."""
        ids = [*self._by_id, *self.relisted, *(game.id for game in self.beyond_help)]
        self.last_id = max([*ids, *(each.last_game for each in (live, *backups))])
        for pick in self.picks:
            if pick is not self._by_id[pick.id][0]:
                pick.id = self.last_id = self.last_id + 1
            elif pick.source is not live and pick.id in live.games:
                pick.game = _brought_up_to_date(pick.game, live.games[pick.id])
        self.picks += [Pick(game, live, game.id) for game in self.relisted.values()]

    def _consider(self, game: StoredGame, backup: Contents) -> None:
        """Two different games with one ID are both kept."""
        pick = next((each for each in self._by_id.get(game.id, ()) if each.game.is_same_game(game)), None)
        if pick is None:
            if game.fault:
                return
            pick = Pick(game, backup, game.id)
            self.picks.append(pick)
            self._by_id.setdefault(game.id, []).append(pick)
        elif game.progress > pick.game.progress and not game.fault:
            pick.game, pick.source = game, backup
        pick.seen_in.append(backup)


def _brought_up_to_date(copy: StoredGame, damaged: StoredGame) -> StoredGame:
    """A backup's copy, with the later moves, undos and changes that the damaged game still shows."""
    if damaged.identity not in (None, copy.identity) or not damaged.fault:
        return copy
    old, new = copy.made_moves, damaged.made_moves
    if undone := damaged.undos[len(copy.undos) :]:
        attempts = [copy.with_moves(new, damaged.undos)] if len(new) == damaged.count else []
        attempts.append(copy.with_moves(old[: min(undone)], damaged.undos))
    elif damaged.moves.startswith(copy.moves):
        attempts = [copy.with_moves(new, copy.undos)]
    elif copy.allows_undo and damaged.identity is None and len(new) == damaged.count:
        # The list of undos went with the set-up, but the moves show where the game turned back.
        shared = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(old, new, strict=False)))
        attempts = [copy.with_moves(new, (*copy.undos, shared))]
    else:
        attempts = []
    best = next((each for each in attempts if not each.fault), copy)
    if damaged.count is None:
        return best
    latest = replace(best, title=damaged.title, played_at=damaged.played_at)
    if damaged.seating:
        latest = replace(
            latest, table=damaged.table, chat=damaged.chat or copy.chat, visits=damaged.visits or copy.visits
        )
    return best if latest.fault else latest


class Players:
    """Each account and its keys come from the newest file that can give them, so bans and revocations stay."""

    def __init__(self, sources: Sequence[Contents]) -> None:
        """`sources` are newest first."""
        self.accounts: dict[str, AccountRow] = {}
        self.last_id = max(each.last_account for each in sources)
        for source in sources:
            for account in source.accounts or ():
                if account.folded_name not in self.accounts:
                    taken = any(account.id == other.id for other in self.accounts.values())
                    self.last_id = max(self.last_id, account.id) + taken
                    self.accounts[account.folded_name] = account._replace(id=self.last_id) if taken else account
        self.removed_again = self._keep_removals(sources)
        """Those that the newest file which has them shows as present, although another shows their removal."""
        self.keys: dict[str, KeyRow] = {}
        settled = {account.id for account in self.accounts.values() if account.removed}
        for source in sources:
            if source.keys is not None:
                ids = self.ids_in(source)
                for key in source.keys:
                    if key.account_id in ids and ids[key.account_id] not in settled:
                        self.keys.setdefault(key.fingerprint, key._replace(account_id=ids[key.account_id]))
                settled.update(ids.values())
        self.invite = next((source.invite for source in sources if source.invite is not None), [])
        self.server = next((source.server for source in sources if source.server), [])
        # Never from a backup, whose notices will have been sent since.
        ids = self.present_ids_in(sources[0])
        waiting = (row for row in sources[0].outbox or () if row.account_id in ids)
        self.outbox = [row._replace(account_id=ids[row.account_id]) for row in waiting]

    def _keep_removals(self, sources: Sequence[Contents]) -> list[str]:
        """Nothing undoes a removal, so any file's word for it is good."""
        again = []
        for source in sources:
            for gone in (account for account in source.accounts or () if account.removed):
                kept = self.accounts[gone.folded_name]
                # Not a later player of the same name, and not just one flipped bit.
                if not kept.removed and kept.id == gone.id and kept.seen_at <= gone.seen_at and not gone.password:
                    self.accounts[gone.folded_name] = gone
                    again.append(gone.name)
        return again

    def present_ids_in(self, source: Contents) -> dict[int, int]:
        """As `ids_in`, without the accounts that have been removed."""
        removed = {account.id for account in self.accounts.values() if account.removed}
        return {then: now for then, now in self.ids_in(source).items() if now not in removed}

    def ids_in(self, source: Contents) -> dict[int, int]:
        """For each account's ID in `source`, its ID now."""
        if source.accounts is None:
            return {account.id: account.id for account in self.accounts.values()}
        return {account.id: self.accounts[account.folded_name].id for account in source.accounts}
