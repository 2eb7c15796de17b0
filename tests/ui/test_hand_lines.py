"""A hand and its result, on a screen of 390 pixels."""

import pytest

from bot.game.cards import parse_cards
from bot.game.chips import chips
from bot.game.hand import Hand, Seat
from bot.game.payouts import Outcome, Payout
from bot.game.record import Stakes
from bot.game.rules import Rules
from bot.store.casinos.players import Player
from bot.store.chips.ledger import Holding
from bot.tables.view import RoundView, SeatView
from bot.ui.names import card_tiles
from bot.ui.table.hands import seat_lines
from bot.ui.table.widths import fits_a_phone
from bot.ui.words import LANGUAGES, Words
from tests.casino import INVISIBLE

BET, HOLDING = chips(100), Holding(chips(1100), 0)
FIVE, SIX = "2d 4s 3c Th As", "2s 3h 2c 4d Ah 8s"


def won(cards, name="Ana", language="en-US", holding=HOLDING):
    seat = Seat(BET, (Hand(parse_cards(cards), BET),))
    shown = SeatView(Player(1, name), seat, payout=Payout((Outcome.WIN,), (BET,), 0), holding=holding)
    round_ = RoundView(Stakes.CHIPS, Rules(), parse_cards("Ts 7h"), False, (shown,), (), 1)
    return [line.translate(INVISIBLE) for line in seat_lines(Words(language), round_, shown, card_tiles)]


def test_a_short_hand_has_its_result_beside_it():
    assert won("Ks Qh") == ["<@1>  `K♠` `Q♥` **20** · Win **+100**", "-# Staked 100 · Balance 1,100"]


def test_a_long_hands_result_joins_the_balance():
    assert won(SIX) == ["<@1>  `2♠3♥2♣4♦A♥8♠` **20**", "Win **+100** · Balance 1,100"]


def test_after_a_long_name_the_total_goes_with_the_result():
    assert won(FIVE, "Christopher") == ["<@1>  `2♦4♠3♣10♥A♠`", "**20** · Win **+100** · Balance 1,100"]


def test_a_round_from_history_keeps_its_stake():
    assert won(SIX, holding=None)[-1] == "-# Staked 100"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["Ana", "Екатерина"])
@pytest.mark.parametrize("cards", ["Ks Qh", "Ks 4h 6d", "Ks 4h 2d 4c", FIVE, SIX])
def test_no_line_wraps_and_only_the_first_has_the_mention_or_a_card(cards, name, language):
    first, *others = lines = won(cards, name, language)
    assert all(fits_a_phone(line, name) for line in lines if not line.startswith("-# "))
    assert all(part in first for part in ("<@1>", *map(str, parse_cards(cards))))
    assert not any("<@" in line or "`" in line for line in others)
