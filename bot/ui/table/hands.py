"""A round in text: the dealer's line, then a line for each hand. It is the whole game, with or without a picture."""

from collections.abc import Iterator, Sequence

from bot.game.cards import Card, count, is_natural
from bot.game.hand import Hand, Move, legal_moves
from bot.game.payouts import Outcome
from bot.game.record import Stakes
from bot.tables.view import RoundView, SeatView
from bot.ui import names
from bot.ui.goods import badged_mention
from bot.ui.names import CardWriter
from bot.ui.table.widths import fits_a_phone
from bot.ui.words import Words

_LONG_HAND = 4  # cards


def dealer_cards(shown: RoundView) -> tuple[Card | None, ...]:
    """None lies face down."""
    return (*shown.dealer, *[None] * shown.face_down)


def dealer_outcome(shown: RoundView) -> Outcome | None:
    return Outcome.BLACKJACK if is_natural(shown.dealer) else Outcome.BUST if count(shown.dealer)[0] > 21 else None


def hand_outcome(shown: RoundView, seat: SeatView, index: int) -> Outcome | None:
    """The result or, before there is one, what the hand's own cards have settled."""
    hand = seat.seat.hands[index]
    if seat.payout:
        return seat.payout.outcomes[index]
    if seat.seat.even_money:
        return Outcome.EVEN_MONEY
    if hand.is_blackjack:
        return Outcome.BLACKJACK
    if hand.is_bust:
        return Outcome.BUST
    if hand.ended_by is Move.SURRENDER:
        return Outcome.SURRENDER
    return Outcome.CHARLIE if hand.is_charlie(shown.rules) else None


def hand_total(shown: RoundView, seat: SeatView, hand: Hand) -> str:
    """A soft hand has two totals only while it can still take a card."""
    if len(hand.cards) < 2:
        return ""
    is_being_played = any(each.turn for each in shown.seats)
    return names.total(hand.cards, is_being_played and Move.HIT in legal_moves(hand, shown.rules, len(seat.seat.hands)))


def is_active(seat: SeatView, index: int) -> bool:
    return seat.turn is not None and seat.turn.hand == index


def hand_line(before: str, cards: Sequence[Card | None], after: str, write: CardWriter, name: str = "") -> str:
    """Rather than wrap, a long hand's cards share one tile, and then close up in it. `name` is its mention's."""
    tiles = write(cards)
    if len(cards) < _LONG_HAND:
        return before + tiles + after
    lines = [before + tiles.replace("` `", between) + after for between in ("` `", " ", "")]
    return next((line for line in lines if fits_a_phone(line, name)), lines[-1])


def dealer_line(_: Words, shown: RoundView | None, write: CardWriter) -> str:
    name = "**" + _("Dealer") + "**"
    if not shown:
        return f"{name} · " + _("no cards yet")
    total = f" **{names.total(shown.dealer)}**" if len(shown.dealer) > 1 else ""
    note = f" · {_(names.OUTCOMES[outcome])}" if (outcome := dealer_outcome(shown)) else ""
    return hand_line(f"{name}  ", dealer_cards(shown), total + note, write)


def _bold_total(shown: RoundView, seat: SeatView, index: int) -> str:
    total = hand_total(shown, seat, seat.seat.hands[index])
    return f" **{total}**" if total and hand_outcome(shown, seat, index) is not Outcome.BLACKJACK else ""


def _line(_: Words, seat: SeatView, index: int, write: CardWriter, after: str, stake: str = "") -> str:
    badge = None if index else seat.outfit.badge
    who = ("▶ " if is_active(seat, index) else "") + badged_mention(_, seat.player.id, badge)
    return hand_line(f"{who}  {stake}", seat.seat.hands[index].cards, after, write, seat.player.name)


def _line_in_play(_: Words, shown: RoundView, seat: SeatView, index: int, write: CardWriter) -> str:
    """A hand that is already settled gives up its stake, if its line would wrap."""
    hand, outcome = seat.seat.hands[index], hand_outcome(shown, seat, index)
    note = _(names.OUTCOMES[outcome]) if outcome else _("doubled") if hand.ended_by is Move.DOUBLE else ""
    after = _bold_total(shown, seat, index) + (f" · {note}" if note else "")
    staked = _line(_, seat, index, write, after, f"{_.number(hand.stake)} · ")
    if shown.stakes is Stakes.PRACTICE or (outcome and not fits_a_phone(staked, seat.player.name)):
        return _line(_, seat, index, write, after)
    return staked


def _side_notes(_: Words, shown: RoundView, seat: SeatView) -> Iterator[str]:
    has_stakes = shown.stakes is not Stakes.PRACTICE
    if seat.seat.insurance:
        amount = _.signed(seat.payout.insurance_net) if seat.payout else _.number(seat.seat.insurance)
        yield _("Insurance") + (f" {amount}" if has_stakes else "")
    for side in seat.sides:
        win = f" ({_(names.SIDE_WINS[side.win])})" if side.win else ""
        yield f"{_(names.SIDE_BETS[side.bet])} {_.signed(side.net)}{win}"
    if seat.payout and has_stakes and (seat.seat.insurance or seat.sides or len(seat.seat.hands) > 1):
        yield _("Net {amount}", amount=_.signed(seat.net))


def _holdings(_: Words, shown: RoundView, seat: SeatView) -> Iterator[str]:
    if seat.holding and shown.stakes is not Stakes.PRACTICE:
        yield _("Balance {amount}", amount=_.number(seat.holding.balance))
        if seat.holding.on_tables:
            yield _("On tables {amount}", amount=_.number(seat.holding.on_tables))


def _small_print(*notes: str) -> list[str]:
    return ["-# " + " · ".join(notes)] if notes else []


def _paid_hand(_: Words, shown: RoundView, seat: SeatView, index: int, write: CardWriter) -> list[str]:
    """One line or, rather than wrap wherever it must, the cards and then the result."""
    assert seat.payout
    net = 0 if shown.stakes is Stakes.PRACTICE else seat.payout.hand_nets[index]
    result = _(names.OUTCOMES[seat.payout.outcomes[index]]) + (f" **{_.signed(net)}**" if net else "")
    total = _bold_total(shown, seat, index)
    if fits_a_phone(line := _line(_, seat, index, write, f"{total} · {result}"), seat.player.name):
        return [line]
    if fits_a_phone(line := _line(_, seat, index, write, total), seat.player.name) or not total:
        return [line, result]
    return [_line(_, seat, index, write, ""), f"{total.lstrip()} · {result}"]


def _paid_lines(_: Words, shown: RoundView, seat: SeatView, write: CardWriter) -> list[str]:
    lines = [line for index in range(len(seat.seat.hands)) for line in _paid_hand(_, shown, seat, index, write)]
    notes, holdings = [*_side_notes(_, shown, seat)], [*_holdings(_, shown, seat)]
    # A lone result under its cards takes the place of the small print, so the seat is no taller for it.
    if len(lines) == 2 and holdings and not notes and fits_a_phone(joined := " · ".join([lines[1], *holdings])):
        return [lines[0], joined]
    if shown.stakes is Stakes.CHIPS:  # a tournament's standings need the room
        notes.insert(0, _("Staked {amount}", amount=_.number(sum(hand.stake for hand in seat.seat.hands))))
    return [*lines, *_small_print(*notes, *holdings)]


def seat_lines(_: Words, shown: RoundView, seat: SeatView, write: CardWriter) -> list[str]:
    if seat.payout:
        return _paid_lines(_, shown, seat, write)
    lines = [_line_in_play(_, shown, seat, index, write) for index in range(len(seat.seat.hands))]
    return [*lines, *_small_print(*_side_notes(_, shown, seat))]


def round_lines(_: Words, shown: RoundView | None, write: CardWriter) -> list[str]:
    seats = [line for seat in shown.seats for line in seat_lines(_, shown, seat, write)] if shown else []
    return [dealer_line(_, shown, write), *seats]
