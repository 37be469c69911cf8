"""What Tab offers, where Click cannot tell from a parameter's type."""

import click
from click.shell_completion import CompletionItem, ZshComplete, add_completion_class

_START_COMPLETION = "(( $+functions[compdef] )) || { autoload -Uz compinit && compinit -i; }"


class _Zsh(ZshComplete):
    """Click's script needs zsh's completion system, which is off until someone starts it."""

    # After the first line, which zsh reads when the script is installed as a file.
    source_template = ZshComplete.source_template.replace("\n", f"\n{_START_COMPLETION}\n", 1)


def set_up_completion() -> None:
    add_completion_class(_Zsh)


def edition_names(context: click.Context, _parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    from paytable.saves.editions import available_editions  # here, as every command imports this module

    game = context.params.get("game")
    names = {
        name for each, editions in available_editions().editions.items() if game in (None, each) for name in editions
    }
    return [CompletionItem(name) for name in sorted(names) if name.startswith(typed)]


def editions_and_files(context: click.Context, parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    # Files first: on reaching them, bash forgets what came before.
    return [CompletionItem(typed, type="file"), *edition_names(context, parameter, typed)]
