"""The admins' panel for the week's post and the champion's role."""

from collections.abc import Iterator
from typing import NamedTuple

from discord import ChannelType

from bot.features.friends.rules.the_week import was_given_up
from bot.features.friends.store.weekly_posts import WeeklyPost
from bot.refusal import Refusal
from bot.store.casinos.admin_log import AdminAction
from bot.ui.parts import GOLD, Message, button, channel_menu, message, role_menu, route, row, text
from bot.ui.refusals import explain
from bot.ui.words import Words, timed

_MAX_STUCK = 5


class Troubles(NamedTuple):
    """What Discord, as it is now, keeps the bot from doing."""

    channel: Refusal | None
    role: Refusal | None
    stuck_role_ids: list[int]  # that cannot be taken back
    link: str | None  # that grants Manage Roles, if the bot needs and lacks it
    channels_opened: list[int]  # by the role


def _about_the_post(_: Words, post: WeeklyPost, trouble: Refusal | None) -> Iterator[str]:
    yield "**" + _("Channel for the post") + "**"
    if trouble:
        yield "⚠️ " + explain(_, trouble)
    if post.is_waiting:
        yield "-# " + _("Last week is waiting to be posted.")
    elif was_given_up(post):
        yield "⚠️ " + _("Discord refused last week's post, or never confirmed it.")


def _about_the_role(_: Words, post: WeeklyPost, troubles: Troubles) -> Iterator[str]:
    yield "**" + _("Champion's role") + "**"
    yield "-# " + _("It moves to each week's winner, and stays until somebody else wins.")
    if troubles.role:
        yield "⚠️ " + explain(_, troubles.role)
    if stuck := " ".join(f"<@&{role_id}>" for role_id in troubles.stuck_role_ids[:_MAX_STUCK]):
        yield "⚠️ " + _("I can't take back {roles}. I need Manage Roles, and a higher role of my own.", roles=stuck)
    if AdminAction.ROLE_NOT_MOVED in post.told and not (troubles.role or stuck):
        yield "⚠️ " + _("The role has not moved yet. I'll keep trying.")
    if opened := " ".join(f"<#{channel_id}>" for channel_id in troubles.channels_opened):
        yield "⚠️ " + _("The champion can see {channels}.", channels=opened)
    if troubles.link:
        yield f"[{_('Grant Manage Roles')}]({troubles.link})"


def panel_message(_: Words, post: WeeklyPost, troubles: Troubles, turns_at: float) -> Message:
    about = _(
        "When the week turns, I can post its podium, who played best, the hand of the week and the busiest rivalry. "
        "A quiet week posts nothing."
    )
    kinds, channel = [ChannelType.text, ChannelType.news], [post.channel_id] if post.channel_id else []
    return message(
        text(_, "### " + _("The week at the tables"), about, "-# " + timed(_("This week"), turns_at)),
        text(_, *_about_the_post(_, post, troubles.channel)),
        row(channel_menu(route("week-channel"), kinds, channel, _("No channel"), most=1)),
        row(button(_("Post last week"), route("week-again")) if was_given_up(post) else None),
        text(_, *_about_the_role(_, post, troubles)),
        row(role_menu(route("week-role"), post.role_id, _("No role"))),
        colour=GOLD,
    )
