"""Why a table may say no."""

from bot.game.hand import Move
from bot.game.refusal import Refusal


class TableClosed(Refusal):
    pass


class TableBusy(Refusal):
    pass


class TooManyTables(Refusal):
    limit: int


class WrongChannel(Refusal):
    channels: tuple[int, ...]


class TableFull(Refusal):
    seats: int


class OldButton(Refusal):
    pass


class OutsideLimits(Refusal):
    least: int
    most: int


class SideBetTooBig(Refusal):
    most: int


class NoEarlierBet(Refusal):
    pass


class BetFirst(Refusal):
    pass


class NotSeated(Refusal):
    pass


class NotInRound(Refusal):
    pass


class NotYourTurn(Refusal):
    whose: int


class NothingToDecide(Refusal):
    pass


class MoveNotAllowed(Refusal):
    move: Move


class TooManyPhrases(Refusal):
    limit: int


class RoundUnderWay(Refusal):
    pass


class TournamentUnderWay(Refusal):
    pass


class OutOfTournament(Refusal):
    pass


class HostOnly(Refusal):
    host: int


class TooFewEntrants(Refusal):
    pass


class NoBuyInAtPractice(Refusal):
    pass


class TooBusy(Refusal):
    """Slow work, such as odds or a replay, has a full queue."""
