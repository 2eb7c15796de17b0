"""A finished round as it is stored. These field names are part of the format, and none is the engine's to change."""

from typing import Any

from msgspec import Struct, json

from bot.game.cards import Card, notation
from bot.game.hand import Hand, Move, Seat
from bot.game.payouts import Outcome, Payout
from bot.game.record import Logged, Record, SideResult, Stakes
from bot.game.rules import CHOICES, Rules


class _Hand(Struct, omit_defaults=True):
    cards: str
    stake: int
    outcome: Outcome
    net: int
    ended_by: Move | None = None


class _Seat(Struct, omit_defaults=True):
    bet: int
    hands: list[_Hand]
    insurance: int = 0
    insurance_net: int = 0
    even_money: bool = False
    sides: tuple[SideResult, ...] = ()
    free: bool = False


class _Round(Struct, omit_defaults=True):
    stakes: Stakes
    rules: dict[str, Any]  # not checked against the values that a table may have today
    cards: str
    dealer: str
    seats: list[_Seat]
    log: tuple[Logged, ...] = ()
    together: bool = False
    discards: tuple[int, ...] | None = None


_ROUND = json.Decoder(_Round)


def _cards(codes: str) -> tuple[Card, ...]:
    return tuple([Card(code[0], code[1:]) for code in codes.split()])


def _stored_seat(seat: Seat, payout: Payout, sides: tuple[SideResult, ...]) -> _Seat:
    hands = [
        _Hand(notation(hand.cards), hand.stake, outcome, net, hand.ended_by)
        for hand, outcome, net in zip(seat.hands, payout.outcomes, payout.hand_nets, strict=True)
    ]
    return _Seat(seat.bet, hands, seat.insurance, payout.insurance_net, seat.even_money, sides)


def write(record: Record) -> str:
    rules = {name: getattr(record.rules, name) for name in CHOICES}
    seats = list(map(_stored_seat, record.seats, record.payouts, record.sides))
    for at in record.free_seats:
        seats[at].free = True
    cards, dealer = notation(record.cards), notation(record.dealer)
    stored = _Round(record.stakes, rules, cards, dealer, seats, record.log, record.together, record.discards)
    return json.encode(stored).decode()


def _seat(stored: _Seat) -> Seat:
    was_split = len(stored.hands) > 1
    hands = tuple([Hand(_cards(hand.cards), hand.stake, was_split, hand.ended_by) for hand in stored.hands])
    return Seat(stored.bet, hands, stored.insurance, stored.even_money)


def _payout(stored: _Seat) -> Payout:
    outcomes, nets = zip(*[(hand.outcome, hand.net) for hand in stored.hands], strict=True)
    return Payout(outcomes, nets, stored.insurance_net)


def read(text: str) -> Record:
    stored = _ROUND.decode(text)
    return Record(
        stakes=stored.stakes,
        rules=Rules(**stored.rules),
        together=stored.together,
        cards=_cards(stored.cards),
        log=stored.log,
        dealer=_cards(stored.dealer),
        seats=tuple(map(_seat, stored.seats)),
        payouts=tuple(map(_payout, stored.seats)),
        sides=tuple(seat.sides for seat in stored.seats),
        discards=stored.discards,
        free_seats=frozenset(at for at, seat in enumerate(stored.seats) if seat.free),
    )
