"""Why a table may say no."""

from bot.game.hand import Move
from bot.refusal import ChannelIds, Chips, Count, Refusal, UserId


class TableClosed(Refusal):
    pass


class TableBusy(Refusal):
    pass


class TooManyTables(Refusal):
    limit: Count


class TooManyOfYours(Refusal):
    limit: Count


class EveryTableFull(Refusal):
    pass


class EveryPersonalTableFull(Refusal):
    pass


class NotYourTable(Refusal):
    pass


class SoloIsPrivate(Refusal):
    pass


class SoloIsOff(Refusal):
    pass


class WrongChannel(Refusal):
    channels: ChannelIds


class TableFull(Refusal):
    pass


class OldButton(Refusal):
    pass


class OutsideLimits(Refusal):
    least: Chips
    most: Chips


class SideBetTooBig(Refusal):
    side: Chips
    main: Chips


class NoEarlierBet(Refusal):
    pass


class BetFirst(Refusal):
    pass


class NotSeated(Refusal):
    pass


class NotInRound(Refusal):
    pass


class NotYourTurn(Refusal):
    whose: UserId


class NothingToDecide(Refusal):
    pass


class MoveNotAllowed(Refusal):
    move: Move


class TooManyPhrases(Refusal):
    limit: Count


class RoundUnderWay(Refusal):
    pass


class CrowdFull(Refusal):
    limit: Count


class AlreadyChosen(Refusal):
    move: Move


class ChoseTooLate(Refusal):
    pass


class InsuranceClosed(Refusal):
    pass
