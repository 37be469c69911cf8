"""A table's stored terms name accounts by ID, and a recovery that merges two servers' files gives some a new one."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from paytable.saves.stored_game import Seating

_LISTS_OF_ACCOUNTS = ("declined", "turned_away", "former")
_LISTS_OF_BOOKINGS = ("invitations", "requests")


def renumbered(hosting: str, seating: Seating, ids: Mapping[int, int]) -> str:
    """`hosting` with each account under its ID in `ids`. A seat whose account is gone becomes open."""
    terms = json.loads(hosting)
    terms |= {"creator": ids.get(seating.creator or 0), "holders": [ids.get(each or 0) for each in seating.holders]}
    with suppress(TypeError, KeyError, ValueError, AttributeError):  # garbled, which the server will report
        terms |= _other_accounts(terms, ids)
    return json.dumps(terms, separators=(",", ":"))


def _other_accounts(terms: dict[str, Any], ids: Mapping[int, int]) -> dict[str, Any]:
    def now(account: int) -> int:
        return ids.get(account, account)

    changes: dict[str, Any] = {key: list(map(now, terms[key])) for key in _LISTS_OF_ACCOUNTS if key in terms}
    for key in terms.keys() & _LISTS_OF_BOOKINGS:
        changes[key] = [each | {"account": now(each["account"])} for each in terms[key]]
    if "chat_from" in terms:
        changes["chat_from"] = {now(int(account)): time for account, time in terms["chat_from"].items()}
    if proposal := terms.get("proposal"):
        changes["proposal"] = proposal | {"accepted": list(map(now, proposal["accepted"]))}
    if sitting := terms.get("sitting"):
        changes["sitting"] = sitting | {"account": now(sitting["account"])}
    return changes
