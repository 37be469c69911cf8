"""How the lobby and its tables work."""

from paytable.session.words.pages import Entry, Section
from paytable.session.words.text import heading

TABLES: list[Section] = [
    ("Getting a game going", [
        Entry(heading("n"), "Set up a table, live or by post. Each seat is yours, an AI's, or open for a friend. "
              "Invite people by name with i, or by a link with l, and start it with s once they have sat down."),
        Entry(heading("enter"), "Open a table in the list. Enter on an open seat sits you there; at a full "
              "table, you watch."),
        Entry(heading("j"), "Find a table by its code. A private table is reached only this way."),
        Entry(heading("f"), "Go to the next table that waits for your move or your answer. It works at a table too."),
    ]),
    ("At the table", [
        Entry(heading("t"), "Chat."),
        Entry(heading("k"), "The table's code and seats. There, g gives up your seat to an AI. Whoever set it up can "
              "invite someone (i), change its name and terms (e), and give away the seat of someone who has gone."),
        Entry(heading("n"), "Nudge whoever the table is waiting for, once a day."),
        Entry(heading("o"), "Standing orders: have the game roll for you, always or while you are away."),
    ]),
    ("By post", [
        "Signing in takes you to the table that waits for you. Play until it says that you are done, and leave. If "
        "the table has a clock and yours runs out, an AI plays that sitting, and the seat stays yours.",
        Entry(heading("p"), "Your account, from the lobby: be told when it is your turn, or declare a holiday, which "
              "stops your clocks."),
    ]),
    ("Coming and going", [
        "Leave whenever you like. Every move is saved, and the game waits for you unless the table has a timer or a "
        "clock. You can be at several tables at once: the lobby puts those that are waiting for you first.",
    ]),
]  # fmt: skip
