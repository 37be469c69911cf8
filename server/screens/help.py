"""How the lobby and its tables work."""

from paytable.session.words.pages import Entry, Section
from paytable.session.words.text import heading

TABLES: list[Section] = [
    ("Getting a game going", [
        Entry(heading("n"), "Set up a table. Each seat is yours, an AI's, or open for a friend. Start it with "
              "s once they have sat down."),
        Entry(heading("enter"), "Open a table in the list. Enter on an open seat sits you there; at a full "
              "table, you watch."),
        Entry(heading("j"), "Find a table by its code. A private table is reached only this way."),
    ]),
    ("At the table", [
        Entry(heading("t"), "Chat."),
        Entry(heading("k"), "The table's code and seats. Whoever set it up can give away the seat of someone "
              "who has gone, or open an AI's seat for a latecomer."),
        Entry(heading("o"), "Standing orders: have the game roll for you, always or while you are away."),
    ]),
    ("Coming and going", [
        "Leave whenever you like. Every move is saved, and the game waits for you unless the table has a timer. You "
        "can be at several tables at once: the lobby puts those that are waiting for you first.",
    ]),
]  # fmt: skip
