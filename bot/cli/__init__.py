"""The command line: one module a subcommand, imported only when it is asked for."""

import importlib
import sys

import click

from bot import __version__

COMMANDS = (
    *("run", "container", "demo", "status", "doctor", "audit", "backup", "restore"),
    *("replay", "odds", "simulate", "verify"),
)


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return getattr(importlib.import_module(f"bot.cli.{cmd_name}"), cmd_name) if cmd_name in COMMANDS else None


@click.group(cls=Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__)
@click.pass_context
def blackjack_bot(context: click.Context) -> None:
    """A shared blackjack table for Discord. With no command, it runs the bot."""
    if context.invoked_subcommand is None:
        from bot.cli.run import run

        context.invoke(run)


def main() -> None:
    try:
        sys.exit(blackjack_bot.main(prog_name="blackjack-bot", standalone_mode=False))
    except click.ClickException as error:
        click.echo(f"blackjack-bot: {error.format_message()}", err=True)
        sys.exit(error.exit_code)
    except click.Abort:
        sys.exit(130)
