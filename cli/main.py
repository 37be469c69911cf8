"""The `paytable` command. Each command imports Textual or asyncssh only if it needs them."""

import gc
import io
import os
import pkgutil
import sys
from contextlib import suppress
from typing import TextIO

import click

from paytable.cli.completion import set_up_completion
from paytable.cli.directory import pin_home
from paytable.core.errors import PaytableError
from paytable.core.text.checks import strip_unsafe

_EXAMPLES = """\b
Examples:
  paytable
  paytable play payday --seat Fox --seat Owl:normal --months 3
  paytable play payout --seat Fox --seat Hare --seat Owl:normal --knockout
  paytable resume

\b
Shell completion (or zsh_source, fish_source):
  eval "$(_PAYTABLE_COMPLETE=bash_source paytable)"
"""
_COMMANDS = {
    "play": "playing:play",
    "resume": "playing:resume",
    "replay": "playing:replay",
    "saves": "records:saves",
    "stats": "stats:stats",
    "show": "show:show",
    "export": "records:export",
    "import": "records:import_",
    "backup": "records:backup",
    "recover": "records:recover",
    "review": "review:review",
    "statements": "statements:statements",
    "simulate": "simulate:simulate",
    "edition": "editions:edition",
    "serve": "serve:serve",
    "host": "host:host",
}
_OPEN_THE_APP = (None, "play", "resume", "replay")


class _Commands(click.Group):
    """Imports a command's module only when it is wanted, so that the home screen waits for none of the others."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return pkgutil.resolve_name(f"paytable.cli.{_COMMANDS[cmd_name]}") if cmd_name in _COMMANDS else None


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    epilog=_EXAMPLES,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="paytable", message="paytable %(version)s")
@click.option("--plain", is_flag=True, help="Lines of text, for screen readers and pipes.")
@click.pass_context
def paytable(context: click.Context, plain: bool = False) -> None:
    """Pay Day and Payout!, two money board games for the terminal. With no command, opens the home screen."""
    if context.invoked_subcommand not in _OPEN_THE_APP:
        gc.enable()
    if context.invoked_subcommand is None:
        from paytable.cli.playing import home

        home(plain)


def main() -> None:
    """Run a command. A mistake gets one message on stderr and a non-zero exit."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name must not crash a listing in an ASCII locale
    set_up_completion()
    try:
        pin_home()
        code = paytable.main(prog_name="paytable", standalone_mode=False)
        if sys.stdout:
            sys.stdout.flush()
        sys.exit(code)
    except click.exceptions.NoArgsIsHelpError as error:
        with suppress(OSError):
            error.show()
        sys.exit(error.exit_code)
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "paytable"
        _fail(f"{error.format_message()} (see `{command} --help`)", error.exit_code)
    except PaytableError as error:
        _fail(str(error), 1)
    except click.Abort:
        _fail("stopped", 130)
    except BrokenPipeError:
        sys.exit(1)  # the reader has gone, as `head` does, and wants no message
    except OSError as error:
        # Commands explain the failures of their own files, which leaves standard output.
        _fail(f"{error.filename or 'cannot write the output'}: {error.strerror or error}", 1)
    finally:
        for stream in (sys.stdout, sys.stderr):
            _drop_unwritable(stream)


def _fail(message: str, code: int) -> None:
    with suppress(OSError):
        click.echo(f"paytable: {strip_unsafe(' '.join(message.split()))}", err=True)
    sys.exit(code)


def _drop_unwritable(stream: TextIO | None) -> None:
    """Python would try the rest again at exit, and print its own complaint."""
    if stream:
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
