"""A finished round as an animation."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from bot.game.hand import Hand, Move, Seat
from bot.game.record import Logged, Record, Stakes
from bot.game.round import Turn
from bot.picture.art.outfits import ArtOf, no_art
from bot.store.casinos.house import House
from bot.store.casinos.players import Player
from bot.store.outfits import NO_OUTFIT, Outfit
from bot.tables.view import RoundView, SeatView, finished
from bot.ui.parts import Message, Picture, message, picture, text
from bot.ui.table.alt_text import alt_text
from bot.ui.table.scenes import at_own_table, bare_felt, round_scene
from bot.ui.words import Words


def _with(shown: RoundView, at: int, seat: Seat) -> RoundView:
    return shown._replace(seats=(*shown.seats[:at], shown.seats[at]._replace(seat=seat), *shown.seats[at + 1 :]))


def _card_by_card(shown: RoundView, at: int, goal: Seat) -> Iterator[RoundView]:
    """Yield the steps that bring a seat's hands up to the goal, which has the same number of them."""
    held = [len(hand.cards) for hand in shown.seats[at].seat.hands]
    for index, hand in enumerate(goal.hands):
        while held[index] < len(hand.cards):
            held[index] += 1
            hands = tuple(each._replace(cards=each.cards[:size]) for each, size in zip(goal.hands, held, strict=True))
            yield _with(shown, at, goal._replace(hands=hands))


def _lit(shown: RoundView, record: Record, seats: tuple[Seat, ...], next_up: Logged | None) -> RoundView:
    """Return the round with these seats, and with the hand that is about to play marked."""
    turn = Turn(next_up.seat, next_up.hand, ()) if next_up and not next_up.move.is_about_insurance else None
    return shown._replace(
        seats=tuple(
            each._replace(seat=seats[at], turn=turn if turn and turn.seat == at else None, sides=record.sides[at])
            for at, each in enumerate(shown.seats)
        )
    )


def steps(record: Record, players: list[Player]) -> Iterator[RoundView]:
    """Yield the round one change at a time, from its bets to its result."""
    positions = record.positions()
    empty = tuple(
        SeatView(who, Seat(seat.bet, (Hand((), seat.bet),)), is_free=at in record.free_seats)
        for at, (who, seat) in enumerate(zip(players, record.seats, strict=True))
    )
    yield (shown := RoundView(record.stakes, record.rules, (), False, empty, ()))
    for size in (1, 2):
        for at, seat in enumerate(positions[0]):
            yield (shown := _with(shown, at, Seat(seat.bet, (Hand(seat.hands[0].cards[:size], seat.bet),))))
        yield (shown := shown._replace(dealer=record.dealer[:1], face_down=size == 2 and record.rules.peek))
    for logged, (seats, afterwards) in zip(record.log, pairwise(positions), strict=True):
        yield (shown := _lit(shown, record, seats, logged))
        at, before = logged.seat, seats[logged.seat]
        if logged.move is Move.SPLIT:
            halves = (Hand((card,), before.bet, True) for card in before.hands[logged.hand].cards)
            parted = (*before.hands[: logged.hand], *halves, *before.hands[logged.hand + 1 :])
            yield (shown := _with(shown, at, before._replace(hands=parted)))
        yield from _card_by_card(shown, at, afterwards[at])
    yield (shown := _lit(shown, record, record.seats, None))
    for size in range(2, len(record.dealer) + 1):
        yield shown._replace(dealer=record.dealer[:size], face_down=False)
    yield finished(record, players)


def draw(
    _: Words,
    record: Record,
    players: list[Player],
    house: House,
    art_of: ArtOf,
    outfits: Mapping[int, Outfit] = {},
    is_solo: bool = False,
) -> bytes:
    """Draw a round as a GIF. It takes seconds, so it belongs on a thread."""
    from bot.picture.replay.motion import draw_replay

    felt = bare_felt(_, finished(record, players), house)
    if is_solo:
        felt = at_own_table(felt, art_of(outfits.get(players[0].id, NO_OUTFIT)))
    scenes = [round_scene(_, shown.dressed(outfits), felt, art_of) for shown in steps(record, players)]
    return draw_replay([scene for scene, before in zip(scenes, [None, *scenes], strict=False) if scene != before])


def replay_picture(_: Words, animation: bytes, record: Record, players: list[Player]) -> Picture:
    shown = finished(record, players)
    return picture("replay.gif", animation, alt_text(_, round_scene(_, shown, bare_felt(_, shown, House()), no_art)))


def replay_message(
    _: Words, animation: bytes, record: Record, players: list[Player], by: Player, number: int
) -> Message:
    title = _("{player} shared a replay of round {number}.", player=_.name(by.id, by.name), number=_.count(number))
    stacks = "-# " + _("A round of a tournament or a duel: bets and wins are from each player's stack.")
    return message(
        text(_, title, stacks if record.stakes is Stakes.TOURNAMENT else None),
        replay_picture(_, animation, record, players),
    )
