"""Joining and signing in, a line at a time."""

from paytable.core.errors import BadSetup, PaytableError
from paytable.core.text.checks import NAME_CELLS, check_new_name
from paytable.saves.accounts import Account
from paytable.server.accounts.admission import WrongCode
from paytable.server.connections.identity import Identity
from paytable.server.plain.asking import SHOWN, new_password
from paytable.tui.plain.menus import Option, choose, confirm
from paytable.tui.plain.talk import Quit, Talk


async def let_in(talk: Talk, identity: Identity, *, piped: bool) -> Account:
    """Raises EOFError. In each form, an empty answer goes back to the first menu."""
    talk.say("This is Paytable, in the plain mode. Type a number, and then Enter.")
    if invitation := identity.invitation:
        talk.say(f'{invitation.name} invites you to "{invitation.title}".')
    if piped:
        talk.say(SHOWN)
    need = "with the host's invite code" if identity.needs_code else "pick a name and a password"
    options = [
        Option("I am new here", _join, need),
        Option("Sign in", _sign_in, "with your name and password"),
        Option("Quit", _quit),
    ]
    while True:
        way = await choose(talk, "Have you played here before?", options, default=None)
        try:
            if account := await way(talk, identity):
                identity.sign_in(account)
                return account
        except PaytableError as error:
            talk.refuse(error)


async def _quit(talk: Talk, identity: Identity) -> Account | None:
    raise Quit


async def _join(talk: Talk, identity: Identity) -> Account | None:
    code = ""
    if identity.needs_code and not (code := await talk.ask("Invite code")):
        return None
    if not (name := await _new_name(talk)):
        return None
    if identity.key:
        talk.say("Next time, your SSH key takes you straight in. The password is a spare.")
    password = await new_password(talk)
    while password:
        try:
            return await identity.join(code, name, password)
        except WrongCode as error:
            talk.refuse(error)
            if not (code := await talk.ask("Invite code")):
                break
        except BadSetup as error:
            talk.refuse(error)
            if not (name := await _new_name(talk)):
                break
    return None


async def _new_name(talk: Talk) -> str:
    while name := await talk.ask(f"The name that others will see, up to {NAME_CELLS} characters"):
        try:
            return check_new_name(name)
        except PaytableError as error:
            talk.refuse(error)
    return ""


async def _sign_in(talk: Talk, identity: Identity) -> Account | None:
    if not ((name := await talk.ask("Name")) and (password := await talk.ask("Password", secret=True))):
        return None
    question = "Let this SSH key take you straight in next time? Say no on a computer that you share."
    remember = bool(identity.key) and await confirm(talk, question, default=True)
    return await identity.by_password(name, password, remember_key=remember)
