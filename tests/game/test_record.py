"""A finished round says how it went, with no engine."""

import random

from hypothesis import given
from hypothesis import strategies as st

from bot.game.cards import parse_cards
from bot.game.hand import Move
from bot.game.record import Logged, Record, Stakes
from bot.game.round import Decision, Round
from bot.game.rules import Rules
from bot.store.play import records

PAIRS = parse_cards("8s 8h 8d As Ah 2c 3d Tc")
rules = st.builds(
    Rules, hands=st.integers(1, 4), resplit_aces=st.booleans(), peek=st.booleans(), surrender=st.just("late")
)


@given(rules, st.integers(1, 4), st.booleans(), st.integers(0, 10**6))
def test_a_stored_round_gives_back_every_position_that_the_engine_went_through(rules, seats, together, seed):
    chance = random.Random(seed)
    cards = tuple(chance.choices(PAIRS, k=200))
    game, log = Round(rules, [1500] * seats, cards.__getitem__, together), []
    positions = [tuple(game.seats)]
    while game.turns:
        turn = chance.choice(game.turns)
        move = Move.SPLIT if Move.SPLIT in turn.moves else chance.choice(turn.moves)
        game.decide(Decision(turn.seat, turn.hand, move))
        log.append(Logged(turn.seat, turn.hand, move, hinted=chance.random() < 0.2))
        positions.append(tuple(game.seats))
    ending = game.dealer, tuple(game.seats), tuple(game.payouts()), ((),) * seats
    record = Record(Stakes.CHIPS, rules, together, cards[: game.drawn], tuple(log), *ending)

    assert records.read(records.write(record)) == record
    assert record.positions() == positions
