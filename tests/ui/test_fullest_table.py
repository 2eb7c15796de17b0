"""Discord's limits, at a table fuller than any that will be dealt."""

import pytest

from bot.features.shop.picture.outfits import art_of
from bot.features.tournaments.messages.final import FinalPresenter
from bot.features.tournaments.rules.overview import Overview
from bot.features.tournaments.rules.prizes import Standing
from bot.features.tournaments.seating.final import Final
from bot.features.tournaments.store.entrants import Counts
from bot.features.tournaments.store.tournaments import Plan, Progress, Tournament
from bot.game.cards import parse_cards
from bot.game.chips import MAX_CHIPS
from bot.game.hand import Hand, Move, Seat
from bot.game.payouts import Outcome, Payout
from bot.game.record import SideResult, Stakes
from bot.game.round import Turn
from bot.game.rules import Rules
from bot.game.side_bets import SideBet, SideWin
from bot.place import Place
from bot.store.casinos.house import MAX_ALLOWED_BET, House
from bot.store.casinos.players import Player
from bot.store.ledger import Holding
from bot.tables.hooks import Tally
from bot.tables.seatings.match import BETS
from bot.tables.seatings.shared import Shared
from bot.tables.stakes import terms_of
from bot.tables.state import News, Note, Outlet, Stage, Wager
from bot.tables.view import RoundView, SeatView, TableView, Waiting
from bot.ui.parts import picture
from bot.ui.table.alt_text import alt_text
from bot.ui.table.frame import frame
from bot.ui.table.scenes import scene_of
from bot.ui.table.seatings.shared import SharedPresenter
from bot.ui.words import LANGUAGES, Words
from tests.support.casino import parts

PLAYERS = [Player(9_000_000_000_000_000_000 + n, "*" * 32) for n in range(7)]
STAGES = Stage.PLAYING, Stage.BETTING, Stage.CLOSED
RULES = Rules(decks=8, hands=4, surrender="late")


def fullest(stage, in_tournament):
    bet, is_over = 50_000 if in_tournament else MAX_ALLOWED_BET - 100, not stage.is_in_round
    hands = (Hand(parse_cards("2s As As As 2h 2d 3c Th Td"), bet, True),) * 4
    wins = {SideBet.PERFECT_PAIRS: SideWin.COLOURED_PAIR, SideBet.TWENTY_ONE_THREE: SideWin.SUITED_TRIPS}
    sides = () if in_tournament else tuple(SideResult(side, bet, win, 100 * bet) for side, win in wins.items())
    seats = tuple(
        SeatView(
            player,
            Seat(bet, hands, bet // 2),
            sides,
            payout=Payout((Outcome.BUST,) * 4, (-bet,) * 4, -bet // 2),
            holding=Holding(MAX_CHIPS - 50, MAX_CHIPS - 50),
            tally=None if in_tournament else Tally("Evening", 50 - MAX_CHIPS, True),
        )
        if is_over
        else SeatView(player, Seat(bet, hands, bet // 2), sides, Turn(at, 3, tuple(Move)), (Move.DOUBLE, Move.SPLIT))
        for at, player in enumerate(PLAYERS)
    )
    stakes = Stakes.TOURNAMENT if in_tournament else Stakes.CHIPS
    plan = Plan(Place(1, 2), "en-US", RULES, bet, 30, 500, False, False)
    progress = Progress.PAID if stage is Stage.CLOSED else Progress.FINAL
    event = Tournament(2**62, 1, 2**62, PLAYERS[0].id, plan, progress, bet, 2e9, True, False, None, None, False)
    listed = [Standing(1, player, 10 * bet + 50, False, (MAX_CHIPS - 50) * event.has_ended) for player in PLAYERS]
    shown = Overview(event, PLAYERS[0], Counts(500, 500, 500, 0, 64), (*listed, *listed[: 3 * event.has_ended]))
    house = House(RULES, max_bet=bet, together=True)
    wager = Wager(bet, {side.bet: bet for side in sides})
    return TableView(
        id=2**62,
        place=Place(1, 2),
        seating=Final(rounds=30, played=29) if in_tournament else Shared(regulars=[1]),
        outlet=Outlet.CHANNEL,
        locale="en-US",
        house=house,
        terms=terms_of(stakes, house, BETS),
        stage=stage,
        deadline=2e9,
        number=1_000_000,
        button_number=10**12,
        round=RoundView(
            stakes, RULES, parse_cards("2s 2s 2s 2s 2s 2s As As As As As"), False, seats, (), is_over or None
        ),
        waiting=tuple(Waiting(player, True, wager) for player in PLAYERS),
        notes=tuple(Note(News.TIMED_OUT, player.id) for player in PLAYERS),
        shoe_hash=None,
        next_hash="f" * 64,
        shoe_left=0.5,
        details=shown if in_tournament else None,
    )


def presenter(_, view):
    return (FinalPresenter if isinstance(view.seating, Final) else SharedPresenter)(_, view, view.seating, art_of)


def emojis(cards):
    return " ".join("<:queen_of_diamonds_blue:9000000000000000000>" for _ in cards)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fullest_table_fits_and_still_has_a_line_for_every_hand(language):
    _ = Words(language)
    for view in (fullest(stage, event) for stage in STAGES for event in (False, True)):
        drawn = picture("table.jpg", b"jpeg", alt_text(_, scene_of(_, view)))
        made = parts({"components": frame(presenter(_, view), emojis, False).headed_by(drawn).view.to_components()})
        said = "".join(part.get("content", "") for part in made)
        assert len(said) <= 4000
        assert sum("<@" in line and "♠" in line for line in said.splitlines()) == 28
        assert len(made) <= 40
        assert all(len(part.get("label", "")) <= 80 and len(part.get("custom_id", "")) <= 100 for part in made)
        assert all(len(item["description"]) <= 1024 for part in made for item in part.get("items", ()))
