"""What a player is told in private on coming to a table, or leaving it."""

from bot.game.record import Stakes
from bot.store.play.rounds import Play
from bot.tables.betting import Placed, Sides
from bot.tables.leaving import Departure, HandLeft
from bot.tables.view import TableView
from bot.translatable import N_
from bot.ui import names
from bot.ui.parts import Message, notice
from bot.ui.past_round import play_lines
from bot.ui.words import Words

_HANDS = {
    HandLeft.STILL_TO_PLAY: N_("Your hand stands when its turn comes, unless you press **Join** first."),
    HandLeft.STANDS: N_("Your hand stands as it is."),
    HandLeft.SURRENDERED: N_("You had surrendered your hand already."),
    HandLeft.BUST: N_("Your hand was bust already."),
}
_SIDES = {
    Sides.WENT_BACK: N_("A side bet that you left out this time is back in your balance."),
    Sides.LEFT_OUT: N_("Unlike your last bet, this one has no side bet. **Bet…** places one."),
}


def sides_message(_: Words, sides: Sides) -> Message:
    return notice(_, _(_SIDES[sides]))


def just_above_message(_: Words) -> Message:
    return notice(_, _("The table is just above."))


def seated_message(_: Words, view: TableView, user_id: int, placed: Placed | None) -> Message:
    if placed is None:
        return just_above_message(_)
    if view.terms.stakes is Stakes.PRACTICE:
        return notice(_, _("You're in. This is a practice table, so nothing is bet."))
    if (wager := placed.wager).is_free:
        return notice(_, _("You're in with a free hand, which wins and loses nothing."))
    sides = " · ".join(f"{_(names.SIDE_BETS[bet])}: {_.number(stake)}" for bet, stake in wager.sides.items())
    is_dealt = view.round and any(seat.player.id == user_id for seat in view.round.seats)
    if view.is_in_round and (not is_dealt or any(each.has_bet and each.player.id == user_id for each in view.waiting)):
        said = _("Your bet of {amount} is in for the next round.", amount=_.chips(wager.main))
    else:
        said = _("Your bet of {amount} is in.", amount=_.chips(wager.main))
    dropped = _(_SIDES[placed.sides]) if placed.sides is Sides.WENT_BACK else None
    return notice(_, said, dropped, f"-# {sides}" if sides else None)


def left_message(_: Words, left: Departure) -> Message:
    said = [_("You've left the tournament.") if left.stakes is Stakes.TOURNAMENT else _("You've left the table.")]
    returned = _.chips(left.returned)
    if left.hand in _HANDS:
        said.append(_(_HANDS[left.hand]))
    if left.hand.is_live:
        said.append(_("I'll tell you how it ends, and `/history` will have it."))
    if left.returned and left.stakes is Stakes.TOURNAMENT:
        said.append(_("Your buy-in of {amount} is back in your balance.", amount=returned))
    elif left.returned:
        said.append(_("Your bet of {amount} on the next round is back in your balance.", amount=returned))
    return notice(_, " ".join(said))


def hand_ended_message(_: Words, play: Play) -> Message:
    return notice(_, "### " + _("The hand that you left"), *play_lines(_, play))
