"""What all the tables of one server share."""

from dataclasses import dataclass

from paytable.server.limits import Allowance, Limits
from paytable.server.notices.post import Post
from paytable.server.storage import Storage
from paytable.server.tables.clock import Clock
from paytable.server.tables.directory import Directory
from paytable.server.tables.notifier import Notifier
from paytable.server.tables.presence import Presence
from paytable.server.tables.thinkers import Thinkers
from paytable.server.tables.unread import Unread
from paytable.server.tasks import Tasks


@dataclass(frozen=True)
class Services:
    storage: Storage
    limits: Limits
    notifier: Notifier
    notices: Post
    tasks: Tasks
    thinkers: Thinkers
    presence: Presence
    directory: Directory
    clock: Clock
    unread: Unread
    chat_allowance: Allowance
    invitation_allowance: Allowance
    pair_allowance: Allowance
    """For what one player may ask of one other."""
