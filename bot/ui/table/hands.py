"""A round in text: the dealer's line, then a line for each hand. It is the whole game, with or without a picture."""

from collections.abc import Iterator

from bot.game.cards import count, is_natural
from bot.game.hand import Hand, Move, legal_moves
from bot.game.payouts import Outcome
from bot.game.record import Stakes
from bot.tables.view import RoundView, SeatView
from bot.ui import names
from bot.ui.goods import badged_mention
from bot.ui.names import CardWriter
from bot.ui.words import Words


def dealer_outcome(shown: RoundView) -> Outcome | None:
    return Outcome.BLACKJACK if is_natural(shown.dealer) else Outcome.BUST if count(shown.dealer)[0] > 21 else None


def hand_outcome(shown: RoundView, seat: SeatView, index: int) -> Outcome | None:
    """The result or, before there is one, what the hand's own cards have settled."""
    hand = seat.seat.hands[index]
    if seat.payout:
        return seat.payout.outcomes[index]
    settled = {
        Outcome.EVEN_MONEY: seat.seat.even_money,
        Outcome.BLACKJACK: hand.is_blackjack,
        Outcome.BUST: hand.is_bust,
        Outcome.SURRENDER: hand.ended_by is Move.SURRENDER,
        Outcome.CHARLIE: hand.is_charlie(shown.rules),
    }
    return next((outcome for outcome, holds in settled.items() if holds), None)


def hand_total(shown: RoundView, seat: SeatView, hand: Hand) -> str:
    """A soft hand has two totals only while it can still take a card."""
    if len(hand.cards) < 2:
        return ""
    is_being_played = any(each.turn for each in shown.seats)
    return names.total(hand.cards, is_being_played and Move.HIT in legal_moves(hand, shown.rules, len(seat.seat.hands)))


def is_active(seat: SeatView, index: int) -> bool:
    return seat.turn is not None and seat.turn.hand == index


def dealer_line(_: Words, shown: RoundView | None, write: CardWriter) -> str:
    name = "**" + _("Dealer") + "**"
    if not shown:
        return f"{name} · " + _("no cards yet")
    line = f"{name}  {write([*shown.dealer, *[None] * shown.face_down])}"
    line += f" **{names.total(shown.dealer)}**" if len(shown.dealer) > 1 else ""
    return f"{line} · {_(names.OUTCOMES[outcome])}" if (outcome := dealer_outcome(shown)) else line


def _hand_line(_: Words, shown: RoundView, seat: SeatView, index: int, write: CardWriter) -> str:
    """Short enough for one line on a phone: once there is a result, it takes the stake's room."""
    hand, has_stakes = seat.seat.hands[index], shown.stakes is not Stakes.PRACTICE
    outcome = hand_outcome(shown, seat, index)
    badge = None if index else seat.outfit.badge
    who = ("▶ " if is_active(seat, index) else "") + badged_mention(_, seat.player.id, badge)
    stake = f"{_.number(hand.stake)} · " if has_stakes and not seat.payout else ""
    line = f"{who}  {stake}{write(hand.cards)}"
    if (total := hand_total(shown, seat, hand)) and outcome is not Outcome.BLACKJACK:
        line += f" **{total}**"
    if outcome:
        net = seat.payout.hand_nets[index] if seat.payout and has_stakes else 0
        return f"{line} · {_(names.OUTCOMES[outcome])}" + (f" **{_.signed(net)}**" if net else "")
    return f"{line} · " + _("doubled") if hand.ended_by is Move.DOUBLE else line


def _extras(_: Words, shown: RoundView, seat: SeatView) -> Iterator[str]:
    has_stakes = shown.stakes is not Stakes.PRACTICE
    if seat.payout and shown.stakes is Stakes.CHIPS:  # a tournament's standings need the room
        yield _("Staked {amount}", amount=_.number(sum(hand.stake for hand in seat.seat.hands)))
    if seat.seat.insurance:
        amount = _.signed(seat.payout.insurance_net) if seat.payout else _.number(seat.seat.insurance)
        yield _("Insurance") + (f" {amount}" if has_stakes else "")
    for side in seat.sides:
        win = f" ({_(names.SIDE_WINS[side.win])})" if side.win else ""
        yield f"{_(names.SIDE_BETS[side.bet])} {_.signed(side.net)}{win}"
    if seat.payout and has_stakes:
        if seat.seat.insurance or seat.sides or len(seat.seat.hands) > 1:
            yield _("Net {amount}", amount=_.signed(seat.net))
        if seat.holding:
            yield _("Balance {amount}", amount=_.number(seat.holding.balance))
        if seat.holding and seat.holding.on_tables:
            yield _("On tables {amount}", amount=_.number(seat.holding.on_tables))


def seat_lines(_: Words, shown: RoundView, seat: SeatView, write: CardWriter) -> list[str]:
    lines = [_hand_line(_, shown, seat, index, write) for index in range(len(seat.seat.hands))]
    return [*lines, f"-# {extras}"] if (extras := " · ".join(_extras(_, shown, seat))) else lines


def round_lines(_: Words, shown: RoundView | None, write: CardWriter) -> list[str]:
    seats = [line for seat in shown.seats for line in seat_lines(_, shown, seat, write)] if shown else []
    return [dealer_line(_, shown, write), *seats]
