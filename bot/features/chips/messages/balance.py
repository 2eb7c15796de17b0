"""The answers to /balance, /daily, /give and a top-up."""

from bot.features.chips.rules import Daily, Holdings, RoleBonus, days_to_milestone
from bot.place import Place
from bot.store.casinos.players import Player
from bot.ui.honours import earned_lines
from bot.ui.parts import Message, notice
from bot.ui.words import Words, timed


def _streak_line(_: Words, streak: int) -> str:
    days = _.ngettext("Daily streak: **{count} day**", "Daily streak: **{count} days**", streak)
    until = _.ngettext("{count} day to a milestone", "{count} days to a milestone", days_to_milestone(streak))
    return f"🔥 {days} · {until}"


def balance_message(_: Words, held: Holdings, place: Place, now: float) -> Message:
    lines = ["### " + _("You have {amount}", amount=_.chips(held.balance))]
    if held.on_tables:
        lines.append(_("On tables besides: {amount}.", amount=_.chips(held.on_tables)))
    if held.owed:
        lines.append(_("Owed for gifts that were taken back: {amount}.", amount=_.chips(held.owed)))
    if held.daily_streak and held.daily_at is not None:
        lines.append(_streak_line(_, held.daily_streak))
    if place.is_personal:
        lines.append("-# " + _("These are your personal chips, for DMs and for servers that haven't added me."))
    else:
        lines.append("-# " + _("These are your chips on this server."))
    if held.daily_at is not None and held.daily_at <= now:
        lines.append("-# " + _("Today's `/daily` is waiting for you."))
    elif held.daily_at is not None:
        lines.append("-# " + timed(_("Your next `/daily` is on its way."), held.daily_at))
    return notice(_, *lines)


def _role_line(_: Words, bonus: RoleBonus) -> str:
    return _("Your role {role} adds **{amount}**.", role=f"<@&{bonus.role_id}>", amount=_.number(bonus.amount))


def daily_message(_: Words, daily: Daily) -> Message:
    streak = _.ngettext(
        "{count} day in a row earned a bonus of {bonus}.",
        "{count} days in a row earned a bonus of {bonus}.",
        daily.streak,
        bonus=_.number(daily.bonus),
    )
    return notice(
        _,
        "### " + _("You collect {amount}", amount=_.chips(daily.amount)),
        streak if daily.bonus else _("Come back tomorrow for a streak bonus."),
        "🎉 " + _("A milestone! It adds **{amount}**.", amount=_.number(daily.milestone)) if daily.milestone else None,
        _role_line(_, daily.of_role) if daily.of_role else None,
        *earned_lines(_, daily.earned),
        _streak_line(_, daily.streak),
        _("Balance {amount}", amount=_.number(daily.balance)),
        "-# " + timed(_("Your next `/daily` is on its way."), daily.next_at),
    )


def top_up_message(_: Words, balance: int) -> Message:
    return notice(_, _("The house has topped you up. You have {amount}. Good luck!", amount=_.chips(balance)))


def gift_message(_: Words, giver: Player, receiver: Player, amount: int) -> Message:
    people = {
        "giver": _.name_and_mention(giver.id, giver.name),
        "receiver": _.name_and_mention(receiver.id, receiver.name),
    }
    return notice(_, _("{giver} gave {receiver} **{amount}**.", **people, amount=_.chips(amount)))
