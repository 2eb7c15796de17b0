"""The part of /stats that sets two players against each other."""

from collections.abc import Iterator

from bot.features.friends.rules.rivalries import Rivals
from bot.store.casinos.players import Player
from bot.ui.parts import Item, Message, message, text
from bot.ui.words import Words


def _name(_: Words, player: Player) -> str:
    return _.name(player.id, player.name)


def score(_: Words, won: int, lost: int) -> str:
    """Write a score. It is spaced, so that in a language that reads from the right each figure keeps to its name."""
    return f"**{_.count(won)}\N{NO-BREAK SPACE}–\N{NO-BREAK SPACE}{_.count(lost)}**"


def _record(_: Words, rivals: Rivals) -> Iterator[str]:
    one, other, record = rivals
    if record.evenings_won or record.evenings_lost:
        yield _("Evenings finished ahead {score}", score=score(_, record.evenings_won, record.evenings_lost))
    if record.duels_won or record.duels_lost:
        yield _("Duels won {score}", score=score(_, record.duels_won, record.duels_lost))
    if record.ties:
        yield _("Ties **{count}**", count=_.count(record.ties))
    leader = _name(_, one if record.run > 0 else other)
    if abs(record.run) == 1:
        yield _("The latest win went to {player}", player=leader)
    elif record.run:
        yield "🔥 " + _.ngettext(
            "{player} has won {count} in a row", "{player} has won {count} in a row", abs(record.run), player=leader
        )


def rivals_part(_: Words, rivals: Rivals, is_closest: bool) -> Item:
    pair = _("{one} against {other}", one=_name(_, rivals.one), other=_name(_, rivals.other))
    closest = _("Closest rival: {player}", player=_name(_, rivals.other))
    heading = (f"**⚔️ {closest}**", f"-# {pair}") if is_closest else (f"**⚔️ {pair}**",)  # whose figure comes first
    return text(_, *heading, *_record(_, rivals))


def rivals_message(_: Words, rivals: Rivals) -> Message:
    return message(rivals_part(_, rivals, is_closest=False))
