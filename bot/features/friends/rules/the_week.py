"""What a finished week comes to, and each step from an admin's choice to its post."""

from typing import NamedTuple

from bot.features import standings
from bot.features.friends.rules.highlights import notability
from bot.features.friends.rules.visibility import hidden_in
from bot.features.friends.store import champions, rivalries, week_hands, weekly_posts
from bot.features.friends.store.rivalries import WeeksRivalry
from bot.features.friends.store.weekly_posts import WeeklyPost
from bot.features.standings import WeekStats
from bot.game.record import Stakes
from bot.store import jobs
from bot.store.casinos import admin_log
from bot.store.casinos.admin_log import Admin, AdminAction
from bot.store.play.rounds import Play
from bot.store.transactions import Txn
from bot.tables.hooks import PaidSeat

GRADING_SECONDS = 180  # after a week turns, in which the side process can grade its last rounds
MIN_PLAYERS = 2  # for a week that is not quiet
MIN_DECISIONS = 20  # to have played best
PODIUM_RANKS = 3
MAX_ON_THE_PODIUM = 10  # as those who tie share a rank


class Placed(NamedTuple):
    rank: int
    user_id: int
    net: int


class Summary(NamedTuple):
    week: int
    players: int
    podium: list[Placed]  # only those who came out ahead
    best_played: WeekStats | None
    hand: Play | None
    rivalry: WeeksRivalry | None

    @property
    def winners(self) -> list[int]:
        return [each.user_id for each in self.podium if each.rank == 1]

    @property
    def people(self) -> list[int]:
        named = [each.user_id for each in (*self.podium, self.best_played, self.hand, self.rivalry) if each]
        return sorted({*named, self.rivalry.rival_id} if self.rivalry else set(named))


def note_hand(tx: Txn, paid: PaidSeat) -> None:
    """Enter a public round for chips for the hand of the week, on a server that posts its week."""
    if paid.is_private or paid.record.stakes is not Stakes.CHIPS:
        return
    guild_id = paid.wallet.guild_id
    if (score := notability(paid.record, paid.seat)) and weekly_posts.has_channel(tx, guild_id):
        week_hands.keep_if_best(tx, paid.wallet, standings.week_at(tx, guild_id, tx.now).number, score, paid.round)


def summarise(tx: Txn, guild_id: int, week: int) -> Summary | None:
    """Sum a week up among those who may be shown now, or return None if it was quiet."""
    hidden = hidden_in(tx, guild_id)
    leaders = standings.leaders_of_week(tx, guild_id, week, hidden, MAX_ON_THE_PODIUM)
    rivalry = rivalries.busiest(tx, guild_id, week, hidden)
    if len(leaders) < MIN_PLAYERS and not rivalry:
        return None
    ranked = (Placed(1 + sum(other.net > each.net for other in leaders), each.user_id, each.net) for each in leaders)
    return Summary(
        week,
        standings.players_of_week(tx, guild_id, week, hidden),
        [each for each in ranked if each.net > 0 and each.rank <= PODIUM_RANKS],
        standings.most_accurate_of_week(tx, guild_id, week, hidden, MIN_DECISIONS),
        week_hands.best(tx, guild_id, week, hidden),
        rivalry,
    )


def settings_of(tx: Txn, guild_id: int) -> WeeklyPost:
    """Return a server's choices. If it has made none, its first week is the one under way."""
    if (stored := weekly_posts.of(tx, guild_id)) and (stored.channel_id or stored.role_id):
        return stored
    return WeeklyPost(guild_id, standings.week_at(tx, guild_id, tx.now).number - 1)


def _to_change(tx: Txn, guild_id: int) -> WeeklyPost:
    jobs.refuse_if_paused(tx, guild_id)
    return settings_of(tx, guild_id)


def choose_channel(tx: Txn, admin: Admin, channel_id: int | None) -> None:
    """Choose where the week is posted, or nowhere. A week that is still waiting goes to the new channel."""
    if (post := _to_change(tx, admin.guild_id)).channel_id != channel_id:
        is_waiting = bool(post.is_waiting and channel_id)
        weekly_posts.save(tx, post._replace(channel_id=channel_id, is_waiting=is_waiting, tried_at=None))
        admin_log.add(tx, admin, AdminAction.WEEK_CHANNEL, channel_id=channel_id)


def choose_role(tx: Txn, admin: Admin, role_id: int | None) -> None:
    """Choose the role of the next champion, or none. Whoever was given the old one loses it."""
    if (post := _to_change(tx, admin.guild_id)).role_id != role_id:
        weekly_posts.save(tx, post._replace(role_id=role_id, told=post.told - {AdminAction.ROLE_NOT_MOVED}))
        champions.lapse_all(tx, admin.guild_id)
        admin_log.add(tx, admin, AdminAction.CHAMPIONS_ROLE, str(role_id or ""))


def to_close(tx: Txn) -> list[tuple[int, int]]:
    """List the servers whose week has turned, each with the week that has just ended. Any earlier one is too late."""
    moment = tx.now - GRADING_SECONDS
    ended = ((post, standings.week_at(tx, post.guild_id, moment).number - 1) for post in weekly_posts.in_use(tx))
    return [(post.guild_id, week) for post, week in ended if week > post.week]


def close(tx: Txn, guild_id: int, week: int, summary: Summary | None) -> None:
    """Crown a week's winners and queue its post, once. A week with no winner leaves the role where it is."""
    if (post := _to_change(tx, guild_id)).week >= week:
        return
    weekly_posts.save(tx, WeeklyPost(guild_id, week, post.channel_id, post.role_id, bool(summary and post.channel_id)))
    if summary and summary.winners and post.role_id:
        champions.crown(tx, guild_id, summary.winners, post.role_id)


def note_try(tx: Txn, waiting: WeeklyPost) -> bool:
    """Record that the week is about to be sent and return True, unless an admin has changed its channel meanwhile."""
    post = _to_change(tx, waiting.guild_id)
    if is_wanted := post.is_waiting and post.channel_id == waiting.channel_id:
        weekly_posts.save(tx, post._replace(tried_at=waiting.tried_at or tx.now))
    return is_wanted


def note_posted(tx: Txn, guild_id: int) -> None:
    post = _to_change(tx, guild_id)
    weekly_posts.save(tx, post._replace(is_waiting=False, told=post.told - {AdminAction.WEEK_NOT_POSTED}))


def give_up(tx: Txn, guild_id: int) -> None:
    """Leave it to an admin whether the week is sent again."""
    weekly_posts.save(tx, _to_change(tx, guild_id)._replace(is_waiting=False))
    tell_admins(tx, guild_id, AdminAction.WEEK_NOT_POSTED)


def was_given_up(post: WeeklyPost) -> bool:
    return bool(post.channel_id) and not post.is_waiting and AdminAction.WEEK_NOT_POSTED in post.told


def post_again(tx: Txn, admin: Admin) -> None:
    if was_given_up(post := _to_change(tx, admin.guild_id)):
        weekly_posts.save(tx, post._replace(is_waiting=True, tried_at=None))


def note_role_stuck(tx: Txn, guild_id: int) -> None:
    tell_admins(tx, guild_id, AdminAction.ROLE_NOT_MOVED)


def note_role_moved(tx: Txn, guild_id: int) -> None:
    if (post := weekly_posts.of(tx, guild_id)) and AdminAction.ROLE_NOT_MOVED in post.told:
        weekly_posts.save(tx, post._replace(told=post.told - {AdminAction.ROLE_NOT_MOVED}))


def tell_admins(tx: Txn, guild_id: int, trouble: AdminAction) -> None:
    """Put a trouble in the admins' log, unless it has been told of since the last week closed."""
    post = weekly_posts.of(tx, guild_id)
    if post and trouble not in post.told:
        jobs.refuse_if_paused(tx, guild_id)
        weekly_posts.save(tx, post._replace(told=post.told | {trouble}))
        admin_log.add(tx, Admin(guild_id, 0), trouble)


def sweep_some(tx: Txn) -> bool:
    """Delete some figures of weeks that can no longer be posted, and say whether there were any."""
    keys = {"week_hands": "guild_id, user_id, week", "rivalry_weeks": "guild_id, user_id, rival_id, week"}
    return any(standings.sweep_old_weeks(tx, table, key) for table, key in keys.items())
