"""The `scorekeeper` command. Each subcommand is a module in `commands`."""

import io
import pkgutil
import re
import sys
from collections.abc import Sequence
from importlib import import_module

import click

from . import commands
from .rules.errors import CribbageError

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f]")


class _Commands(click.Group):
    """Imports a command only when it runs, so that counting a hand never loads the web stack."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [module.name for module in pkgutil.iter_modules(commands.__path__)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{commands.__name__}.{cmd_name}").command
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="cribbage-scorekeeper")
def group() -> None:
    """Keeps score for cribbage played with real cards. With no command, starts the app."""


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "serve")
    for stream in (sys.stdout, sys.stderr):
        # A terminal that cannot show a name's letters is no reason to fail.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        status = group.main(words, prog_name="scorekeeper", standalone_mode=False)
    except CribbageError as refusal:
        return _fail(refusal.message, 2)
    except click.ClickException as failure:
        return _fail(failure.format_message(), failure.exit_code)
    except click.Abort:
        return 130
    return status if isinstance(status, int) else 0


def _fail(message: str, status: int) -> int:
    # A message may quote what was typed or read, which must not steer the terminal.
    click.echo(_CONTROLS.sub("?", " ".join(message.split())), err=True)
    return status
