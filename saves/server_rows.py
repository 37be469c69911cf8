"""The rows of the server's tables, as a recovery copies them. Older files lack the fields that have defaults."""

from typing import NamedTuple


class AccountRow(NamedTuple):
    id: int
    name: str
    folded_name: str
    password: str
    banned: int
    settings: str
    seen_at: float
    removed: int = 0
    notices: str = "{}"
    holiday_until: float | None = None
    practice: str = "{}"


class KeyRow(NamedTuple):
    fingerprint: str
    account_id: int
    added_at: float | None = None
    used_at: float | None = None


class InviteRow(NamedTuple):
    code: str


class HostedRow(NamedTuple):
    game_id: int
    hosting: str
    closed_by_host: int = 0
    undo_before_sharing: int = 0


class ChatRow(NamedTuple):
    id: int | None
    game_id: int
    at: int
    name: str
    text: str
    sent_at: float | None = None


class VisitRow(NamedTuple):
    game_id: int
    account_id: int
    moves_seen: int
    chat_seen: float


class OutboxRow(NamedTuple):
    id: int
    account_id: int
    game_id: int | None
    kind: str
    channel: str
    payload: str
    due_at: float
    attempts: int


class ServerRow(NamedTuple):
    id: int
    notice: str
    uptime: float | None
    web_address: str
