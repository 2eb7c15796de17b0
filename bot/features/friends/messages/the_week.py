"""The post that sums a week up."""

from collections.abc import Iterator

from bot.features.friends.messages.recap import OF_THE_WEEK
from bot.features.friends.messages.rivalries import score
from bot.features.friends.rules.the_week import PODIUM_RANKS, Summary
from bot.features.friends.store.rivalries import WeeksRivalry
from bot.features.friends.store.weekly_posts import WeeklyPost
from bot.features.standings import Board, WeekStats
from bot.picture.scene import Caption, PodiumPlace, PodiumScene
from bot.store.casinos.admin_log import AdminAction
from bot.store.casinos.players import NOBODY
from bot.store.play.rounds import Play
from bot.tables.view import finished
from bot.ui import names
from bot.ui.connection.people import Names
from bot.ui.honours import MEDALS
from bot.ui.names import CardWriter
from bot.ui.parts import GOLD, Message, button, message, picture, route, row, text
from bot.ui.table.hands import dealer_line, hand_line, hand_total, outcome_mark
from bot.ui.words import Words


def mark_of(week: int) -> str:
    """Return the custom id that a week's post has and no other message does, by which it is found after a kill."""
    return route("show-board", Board.WEEK, week)


def podium_scene(_: Words, summary: Summary, people: Names) -> PodiumScene | None:
    places = tuple(
        PodiumPlace(rank, (people.get(user_id) or "",), _.signed(net), "")
        for rank, user_id, net in summary.podium[:PODIUM_RANKS]
    )
    field = Caption(_.ngettext("{count} player", "{count} players", summary.players), _.count(summary.players))
    return PodiumScene(field, places) if places else None


def _podium(_: Words, summary: Summary, people: Names, role_id: int | None) -> Iterator[str]:
    for rank, user_id, net in summary.podium:
        crown = f" · <@&{role_id}>" if role_id and rank == 1 else ""
        yield f"{MEDALS[rank]} {_.name(user_id, people.get(user_id))} · **{_.signed(net)}**{crown}"
    if not summary.podium:
        yield _("Nobody beat the house this time.")


def _best_played(_: Words, best: WeekStats, people: Names) -> Iterator[str]:
    yield f"**🎯 {_('Best played')}** · {_.name(best.user_id, people.get(best.user_id))}"
    counts = {"correct": _.count(best.correct), "decisions": _.count(best.decisions)}
    yield _(
        "Accuracy **{part}** ({correct} of {decisions})", part=_.percent(best.correct / best.decisions, 1), **counts
    )


def _hand(_: Words, play: Play, people: Names, write: CardWriter) -> Iterator[str]:
    shown = finished(play.record, [NOBODY] * len(play.record.seats))
    seat, net = shown.seats[play.seat], _.signed(play.record.net(play.seat))
    yield f"**⭐ {_('Hand of the week')}** · {_.name(play.user_id, people.get(play.user_id))} · **{net}**"
    for hand, outcome in zip(seat.seat.hands, play.record.payouts[play.seat].outcomes, strict=True):
        ending = f"{outcome_mark(outcome)} {_(names.OUTCOMES[outcome])}"
        yield hand_line("", write(hand.cards), hand_total(shown, seat, hand), ending)
    yield dealer_line(_, shown, write)
    yield from (f"-# {_(names.SIDE_BETS[side.bet])}: {_(names.SIDE_WINS[side.win])}" for side in seat.sides if side.win)


def _rivalry(_: Words, pair: WeeksRivalry, people: Names) -> Iterator[str]:
    one, other = (_.name(user_id, people.get(user_id)) for user_id in (pair.user_id, pair.rival_id))
    met = _.ngettext("{count} evening or duel", "{count} evenings and duels", pair.won + pair.lost + pair.ties)
    yield f"**⚔️ {_('Busiest rivalry')}** · {met}"
    yield f"{one} {score(_, pair.won, pair.lost)} {other}"


def week_message(
    _: Words, post: WeeklyPost, summary: Summary, people: Names, write: CardWriter, drawn: bytes | None, can_draw: bool
) -> Message:
    is_stuck = AdminAction.ROLE_NOT_MOVED in post.told
    stuck = "-# ⚠️ " + _("I couldn't move the champion's role. `/casino week` tells admins why.")
    hand = summary.hand if can_draw else None
    watch = button(_("Watch the hand"), route("watch", hand.user_id, hand.round_id, OF_THE_WEEK)) if hand else None
    return message(
        text(_, "### " + _("The week at the tables")),
        picture("podium.jpg", drawn, _("The winners' podium.")) if drawn else None,
        text(_, *_podium(_, summary, people, None if is_stuck else post.role_id), stuck if is_stuck else None),
        text(_, *_best_played(_, summary.best_played, people)) if summary.best_played else None,
        text(_, *_hand(_, summary.hand, people, write)) if summary.hand else None,
        text(_, *_rivalry(_, summary.rivalry, people)) if summary.rivalry else None,
        row(watch, button(_("This week"), mark_of(summary.week))),
        colour=GOLD,
    )
