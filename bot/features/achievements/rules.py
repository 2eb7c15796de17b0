"""Which achievements a round, or a streak of some length, has earned."""

from collections.abc import Iterator, Mapping

from bot.features.achievements.catalogue import Achievement
from bot.game.cards import Card, count
from bot.game.hand import Hand, Move
from bot.game.record import Record

MIN_SEATS_TO_SWEEP = 3
_THE_ORIGINAL = {Card("A", "s"), Card("J", "s")}


def _of_a_winning_hand(hand: Hand, dealer: tuple[Card, ...]) -> dict[Achievement, bool]:
    ranks, was_doubled = sorted(card.rank for card in hand.cards), hand.ended_by is Move.DOUBLE
    drew_to_21 = hand.total == 21 and len(hand.cards) > 2
    return {
        Achievement.NATURAL: hand.is_blackjack,
        Achievement.ACE_AND_JACK_OF_SPADES: hand.is_blackjack and set(hand.cards) == _THE_ORIGINAL,
        Achievement.THREE_SEVENS: ranks == ["7", "7", "7"],
        Achievement.SIX_SEVEN_EIGHT: ranks == ["6", "7", "8"],
        Achievement.FIVE_CARD_21: drew_to_21 and len(hand.cards) == 5,
        Achievement.SIX_CARD_WIN: len(hand.cards) >= 6,
        Achievement.DOUBLE_AFTER_SPLIT: was_doubled and hand.from_split,
        Achievement.DOUBLE_TO_21: was_doubled and drew_to_21,
        Achievement.SOFT_DOUBLE: was_doubled and count(hand.cards[:2])[1],
        Achievement.SIXTEEN_TO_21: drew_to_21 and not was_doubled and count(hand.cards[:-1]) == (16, False),
        Achievement.BEAT_20: drew_to_21 and count(dealer)[0] == 20,
    }


def in_round(record: Record, seat: int) -> Iterator[Achievement]:
    """Yield the feats of the cards in one seat's round. Each needs a round that the player won."""
    hands, payout = record.seats[seat].hands, record.payouts[seat]
    if payout.net <= 0:
        return
    won = [hand for hand, net in zip(hands, payout.hand_nets, strict=True) if net > 0]
    for hand in won:
        yield from (feat for feat, is_done in _of_a_winning_hand(hand, record.dealer).items() if is_done)
    if 1 < len(hands) == len(won):
        yield Achievement.SPLIT_SWEPT
    if sum(hand.from_split and hand.cards[0].rank == "A" and hand.total == 21 for hand in won) >= 2:
        yield Achievement.SPLIT_ACES_TO_21
    counted = [each for at, each in enumerate(record.payouts) if at not in record.free_seats]
    if len(counted) >= MIN_SEATS_TO_SWEEP and all(each.net > 0 for each in counted):
        yield Achievement.TABLE_SWEPT


def _reached(length: int, marks: Mapping[int, Achievement]) -> list[Achievement]:
    return [achievement for mark, achievement in marks.items() if length >= mark]


def of_wins(length: int) -> list[Achievement]:
    return _reached(length, {5: Achievement.FIVE_WINS, 10: Achievement.TEN_WINS})


def of_right_decisions(length: int) -> list[Achievement]:
    return _reached(length, {25: Achievement.RUN_OF_25, 100: Achievement.RUN_OF_100})


def of_dailies(length: int) -> list[Achievement]:
    return _reached(length, {7: Achievement.WEEK_OF_DAILIES, 30: Achievement.MONTH_OF_DAILIES})


def of_todays_tens(length: int) -> list[Achievement]:
    return _reached(length, {7: Achievement.WEEK_OF_TENS})
