"""Why daily chips, a top-up or a gift may be refused."""

from bot.refusal import Chips, Count, Moment, Offer, Refusal
from bot.store.refusals import GET_CHIPS
from bot.tables.refusals import FREE_HAND
from bot.translatable import N_, Nn_


class Broke(Refusal):
    """Too few chips for any bet, counting those on tables. `ways` says how this player can get more, and when."""

    has: Chips
    needs: Chips
    ways: tuple[Refusal, ...]
    said = N_("You're down to {has}, and the smallest bet here is {needs}.{ways}")
    offers = (FREE_HAND,)


class WaysToMore(Refusal):
    """How a player who is short of chips, but not broke, can come by more."""

    has: Chips
    ways: tuple[Refusal, ...]
    said = N_("You have {has}. More can be won at the tables.{ways}")


class TopUpWaiting(Refusal):
    top_up: Chips
    said = N_("The house will top you up to {top_up}, once an hour at most.")
    offers = (Offer(N_("Top me up"), "top-up"),)


class DailyWaiting(Refusal):
    said = N_("Today's `/daily` is waiting for you.")
    offers = (Offer(N_("Collect today's chips"), "daily"),)


class NotBroke(Refusal):
    worth: Chips
    said = N_("You still have {worth}, counting what is on tables. Top-ups are for players who are broke.")


class TopUpTooSoon(Refusal):
    next_at: Moment
    said = N_("You've had a top-up lately, and must wait for the next.")


class GaveChipsAway(Refusal):
    given: Chips
    said = N_(
        "You gave away {given} in the last day, counting stakes in duels and buy-ins to players' own tournaments, "
        "so the house won't top you up yet."
    )


class DailyClaimed(Refusal):
    next_at: Moment
    said = N_("You've had today's `/daily`. Another is on its way.")


class GiftToSelf(Refusal):
    said = N_("You can't give to yourself.")


class ReceiverIsBanned(Refusal):
    said = N_("That player is banned from this casino, so they can't be given chips.")


class BotsHoldNoChips(Refusal):
    said = N_("Bots don't play, so they have no balance.")


class NothingToMove(Refusal):
    said = N_("That comes to nothing.")


class GiftOverCap(Refusal):
    cap: Chips
    left: Chips
    said = N_("Gifts here are capped at {cap} in 24 hours. You can still give {left}.")


class TooFewRounds(Refusal):
    to_go: Count
    said = Nn_("Play {count} more round before you give.", "Play {count} more rounds before you give.")


class GiftOfTopUp(Refusal):
    free: Chips
    said = N_("A top-up from the house is for playing, not for giving away. You can give {free}.")
    offers = (GET_CHIPS,)


class AccountTooNew(Refusal):
    days: Count
    old_enough_at: Moment
    said = Nn_(
        "Gifts and daily chips here are for Discord accounts at least {count} day old.",
        "Gifts and daily chips here are for Discord accounts at least {count} days old.",
    )
