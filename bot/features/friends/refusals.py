"""Why a challenge or a duel may say no."""

from bot.refusal import Moment, Refusal, UserId
from bot.translatable import N_


class NeedsAnOpponent(Refusal):
    said = N_("A duel takes two people. Choose someone else who can see this channel.")


class TakesNoChallenges(Refusal):
    """It stands for a ban, a break and a deletion too, which are nobody else's business."""

    player: UserId
    said = N_("{player} isn't taking challenges.")


class OpponentIsBusy(Refusal):
    player: UserId
    said = N_("{player} has a challenge to answer or a duel to finish. Try again in a few minutes.")


class OneAtATime(Refusal):
    said = N_("You have a challenge or a duel open already. Finish or withdraw that one first.")


class ChallengedByThem(Refusal):
    player: UserId
    said = N_("{player} has challenged you already. Answer that challenge first.")


class RestFromPlayer(Refusal):
    player: UserId
    until: Moment
    said = N_("{player} didn't take up your last challenge, so you must wait before the next. They can challenge you.")


class RestFromChallenging(Refusal):
    until: Moment
    said = N_("Your latest challenges were not taken up, so you must wait before the next.")


class ForTheScoreAlone(Refusal):
    said = N_("Chips can't pass between players here, so a duel has no stake. It can be for the score alone.")


class StakeIsAGift(Refusal):
    cause: Refusal
    said = N_("A duel's stake counts as a gift. {cause}")


class ChallengerCannotPlay(Refusal):
    player: UserId
    said = N_("{player} can't play this duel right now. Nothing was staked.")


class NotYoursToAnswer(Refusal):
    player: UserId
    said = N_("That button is for {player}. `/duel` sends a challenge of your own.")


class NotInDuel(Refusal):
    said = N_("You aren't in this duel. `/duel` sends a challenge of your own.")


class ChallengeOver(Refusal):
    said = N_("That is no longer on offer. `/duel` sends a new challenge.")
