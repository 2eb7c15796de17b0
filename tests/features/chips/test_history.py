"""/history."""

import re

from bot.game.cards import parse_cards
from bot.game.hand import Move
from bot.game.record import Logged, Record, SideResult, Stakes
from bot.game.round import Decision, Round
from bot.game.rules import Rules
from bot.game.side_bets import SideBet, SideWin, side_net
from bot.place import Place
from bot.store.casinos.house import MAX_ALLOWED_BET
from bot.store.ledger import TableRound
from bot.store.play import rounds
from tests.support.casino import buttons, parts, private, raw_text, text
from tests.support.panels import LOSS, WIN, play, says


def amounts(said):
    return [int(each.replace("−", "-").replace(",", "")) for each in re.findall(r"\*\*([+−][\d,]+)\*\*", said)]


async def test_a_round_is_listed_with_its_cards_moves_and_payouts(casino):
    assert "None yet" in await says(casino, casino.ana, "history")
    await play(casino, "8s 9h 8d Tc 3s Kh 9c", "Split, Double, Stand")
    said = await says(casino, casino.ana, "history")
    for fact in ("`9♥` `10♣`", "`8♠` `3♠` `K♥`", "`8♦` `9♣`", "Split, Double, Stand", "Balance 1,100"):
        assert fact in said
    assert amounts(said) == [200, -100]
    assert "None yet" in await says(casino, casino.ben, "history")


async def test_a_hand_in_play_shows_only_as_chips_on_a_table_and_a_timeout_as_automatic(casino):
    await casino.deal("T 9 6 Qh")
    said = await says(casino, casino.ana, "history")
    assert "100 chips" in said
    assert "Q♥" not in said
    await casino.wait(35)
    assert "Stand (automatic)" in await says(casino, casino.ana, "history")


async def test_rounds_are_paged_newest_first(casino):
    for bet in range(11, 16):
        await play(casino, WIN, bet=str(bet))
    shown = (await casino.slash(casino.ana, "history")).response
    first = amounts(text(shown))
    await casino.press(casino.ana, "Next", shown)
    assert first + amounts(text(shown)) == [15, 14, 13, 12, 11]
    assert "Next" not in buttons(shown)


async def test_rounds_and_other_movements_add_up_to_the_balance(casino):
    ana, ben = casino.ana, casino.ben
    await casino.slash(ana, "daily")
    await casino.slash(ana, "give", player=ben, amount="70")
    await casino.slash(ben, "give", player=ana, amount="5")
    await casino.slash(casino.admin, "casino take", player=ana, amount="30", reason="spilt a drink")
    await play(casino, LOSS)
    await casino.slash(ana, "tournament", buy_in="40")
    await casino.press(ana, "Cancel")
    shown = (await casino.slash(ana, "history")).response
    played = amounts(text(shown))
    await casino.press(ana, "Other movements", shown)
    assert amounts(text(shown)) == [40, -40, -30, 5, -70, 200, 1000]
    for fact in ("to ben", "from ben", "spilt a drink", "buy-in"):
        assert fact in text(shown)
    assert sum(played + amounts(text(shown))) == await casino.balance(ana)


async def test_nobody_reviews_a_round_that_they_did_not_play(casino):
    await play(casino, WIN)
    assert "isn't in your history" in private(await casino.press(casino.ben, "Review"))


def longest_round():
    """Four hands of the smallest cards that eight decks hold, at the highest bet, with everything on the side."""
    cards = parse_cards("2s As 2s 2h 2d 2c " + ("Ah " * 8 + "2h " * 5 + "Th ") * 4 + "2h " * 20)
    game, log = Round(Rules(decks=8, hands=4), [MAX_ALLOWED_BET], cards.__getitem__), []
    while game.turns:
        (turn,) = game.turns
        move = next(move for move in (Move.INSURE, Move.SPLIT, Move.HIT) if move in turn.moves)
        log.append(Logged(turn.seat, turn.hand, move))
        game.decide(Decision(turn.seat, turn.hand, move))
    wins = {SideBet.PERFECT_PAIRS: SideWin.PERFECT_PAIR, SideBet.TWENTY_ONE_THREE: SideWin.SUITED_TRIPS}
    sides = tuple(
        SideResult(bet, MAX_ALLOWED_BET, win, side_net(bet, win, MAX_ALLOWED_BET)) for bet, win in wins.items()
    )
    seats, payouts = tuple(game.seats), tuple(game.payouts())
    return Record(
        Stakes.CHIPS, game.rules, False, cards[: game.drawn], tuple(log), game.dealer, seats, payouts, (sides,)
    )


async def test_the_fullest_pages_and_review_fit_in_a_message(casino):
    ana, record = casino.ana, longest_round()
    assert len(record.seats[0].hands) == 4
    for _ in range(11):
        await casino.slash(casino.admin, "casino grant", player=ana, amount="1000000m", reason="w" * 150)
    for number in range(1_000_000, 1_000_005):
        await casino.services.database.run(
            rounds.add, Place(casino.guild.id, casino.channel.id), TableRound(1, number), record, [(ana.id, 10**15)]
        )
    played = (await casino.slash(ana, "history")).response
    review = casino.emit_click(ana, buttons(played)["Review"], played)
    await casino.settle()
    moved = (await casino.slash(ana, "history", show="movements")).response
    for shown in (played, review.response, moved):
        assert 1000 < len(raw_text(shown)) <= 4000
        assert len(parts(shown)) <= 40


async def test_history_reviews_and_replays_need_no_engine(casino, monkeypatch):
    await play(casino, "8s 9h 8d Tc 3s Kh 9c", "Split, Double, Stand")
    monkeypatch.setattr(Round, "__init__", None)
    assert "Split, Double, Stand" in await says(casino, casino.ana, "history")
    assert private(await casino.press(casino.ana, "Review")).count("✓") == 3
    assert (await casino.press(casino.ana, "Share replay")).response.attachments
