"""The parts of the server that every connection shares."""

import sys
from dataclasses import dataclass, field
from functools import cached_property
from typing import TextIO

from paytable.server.accounts.admission import Admission
from paytable.server.accounts.links import Links
from paytable.server.accounts.records import Records
from paytable.server.connections.host_notice import HostNotice
from paytable.server.limits import Limits
from paytable.server.storage import Storage
from paytable.server.tables.lobby import Lobby


@dataclass(frozen=True)
class Services:
    limits: Limits
    storage: Storage
    admission: Admission
    lobby: Lobby
    host_notice: HostNotice = field(default_factory=HostNotice)
    streams: tuple[TextIO, TextIO] = field(default_factory=lambda: (sys.stdout, sys.stderr))

    @cached_property
    def links(self) -> Links:
        return Links(self.admission, self.lobby)

    @cached_property
    def records(self) -> Records:
        return Records(self.lobby)

    def restore_streams(self) -> None:
        """Each app redirects these for the whole process, and puts back whatever it found, often another app's."""
        sys.stdout, sys.stderr = self.streams
