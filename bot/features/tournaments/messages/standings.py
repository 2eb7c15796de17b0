"""A tournament's standings, its end and one entrant's place, as each of its tables shows them."""

from collections.abc import Iterator
from itertools import takewhile

from discord import ButtonStyle

from bot.features.tournaments.rules import pool
from bot.features.tournaments.rules.overview import Overview, Position
from bot.features.tournaments.rules.pool import TITLE_FIELD, TITLE_ROUNDS
from bot.features.tournaments.rules.prizes import FINALISTS, Standing, standing
from bot.features.tournaments.store.entrants import NO_SCORE
from bot.features.tournaments.store.tournaments import Progress, Tournament
from bot.picture.scene import PodiumPlace, PodiumScene
from bot.ui.parts import Item, button, route, row
from bot.ui.table.scenes import names_of, players_caption
from bot.ui.words import Words, when

PODIUM_PLACES = 3


def play_button(_: Words, event: Tournament) -> Item:
    return button(_("Play"), route("qualify", event.id), ButtonStyle.success)


def place_button(_: Words, event: Tournament) -> Item:
    return button(_("My place"), route("my-place", event.id))


def line(_: Words, each: Standing) -> str:
    parts = [
        f"**#{each.rank}** {_.name(each.player.id, each.player.name)}",
        _("out") if each.is_out else _("didn't play") if each.stack == NO_SCORE else _.number(each.stack),
    ]
    if each.prize:
        parts.append("**" + _("wins {amount}", amount=_.number(each.prize)) + "**")
    elif each.is_absent:
        parts.append(_("left the server"))
    return " · ".join(parts)


def ending(_: Words, shown: Overview | None) -> Iterator[str]:
    if not shown or shown.event.progress is Progress.CANCELLED:
        yield _("The tournament is cancelled, and any buy-ins have gone back.")
        return
    yield "### " + _("Final standings")
    listed = shown.listed
    if shown.event.has_qualifier:  # its scores don't compare with the final's stacks
        listed = tuple(takewhile(lambda each: each.is_finalist, listed)) or listed
    yield from (("🏆 " if each.rank == 1 else "") + line(_, each) for each in listed)
    if more := shown.counts.with_prizes - sum(bool(each.prize) for each in listed):
        yield _.ngettext("{count} more player wins a prize.", "{count} more players win a prize.", more)
    if pool.withheld(shown.event, shown.counts.have_played):
        yield "-# " + _("The house's chips are paid only if at least two play.")
    if shown.event.gave_title:
        yield _("First place earns a title, in a field of {field}.", field=_.count(shown.counts.field))
    elif not shown.event.plan.is_practice:
        yield "-# " + title_rule(_)


def title_rule(_: Words) -> str:
    return _(
        "A title takes at least {players} players and {rounds} rounds. Players' own tournaments give one a day.",
        players=TITLE_FIELD,
        rounds=TITLE_ROUNDS,
    )


def podium(_: Words, shown: Overview | None) -> PodiumScene | None:
    if not shown or shown.event.progress is not Progress.PAID or len(shown.listed) < 2:
        return None
    places = tuple(
        PodiumPlace(
            each.rank,
            names_of(each.player),
            _.number(max(0, each.stack)),
            _.signed(each.prize) if each.prize else "",
        )
        for each in shown.listed[:PODIUM_PLACES]
    )
    return PodiumScene(players_caption(_, shown.counts.field), places)


def deadline(_: Words, event: Tournament) -> str:
    return f"{_('End of the qualifier')} · {when(event.due_at)}"


def _not_played(_: Words, position: Position) -> Iterator[str]:
    if position.event.progress is Progress.QUALIFYING:
        yield _("Your first round gives you a place. The best {places} play the final.", places=FINALISTS)
        yield deadline(_, position.event)
        return
    yield _("You played no round of the qualifier.")
    if position.entrant.prize:
        yield _("You won **{amount}**.", amount=_.number(position.entrant.prize))


def own_place(_: Words, position: Position) -> Iterator[str]:
    event, entrant, rank, cut = position.event, position.entrant, position.rank, position.cut
    if event.progress is Progress.SIGNING_UP:
        yield _("You're signed up.")
        return
    if entrant.score == NO_SCORE:
        yield from _not_played(_, position)
        return
    facts = {"rank": _.count(rank), "players": _.count(position.field)}
    yield _("You are **#{rank}** of {players}, with {value}.", **facts, value=_.number(standing(entrant, rank).stack))
    if entrant.prize:
        yield _("You won **{amount}**.", amount=_.number(entrant.prize))
    if event.progress is Progress.QUALIFYING and not entrant.is_done:
        unplayed = event.plan.rounds - entrant.played
        yield "-# " + _.ngettext(
            "That is your stack of {stack}, less the smallest bet for {count} unplayed round.",
            "That is your stack of {stack}, less the smallest bet for each of {count} unplayed rounds.",
            unplayed,
            stack=_.number(entrant.stack),
        )
    if event.progress in (Progress.QUALIFYING, Progress.CUTTING):
        yield _("The best {places} play the final. The cut is now **{cut}**.", places=FINALISTS, cut=_.number(cut))
        yield deadline(_, event)
    elif event.has_qualifier and entrant.final_stack is None:
        yield _("The cut for the final was {cut}.", cut=_.number(cut))
    elif event.progress is Progress.FINAL:
        yield _("You're in the final, in {channel}.", channel=f"<#{event.plan.place.channel_id}>")
    if event.has_qualifier and rank > FINALISTS and entrant.score == cut and entrant.final_stack is None:
        yield _("In a tie, whoever got there first goes through.")


def own_place_row(_: Words, position: Position) -> Item | None:
    can_play = position.event.progress is Progress.QUALIFYING and not position.entrant.is_done
    return row(play_button(_, position.event) if can_play else None, place_button(_, position.event))
