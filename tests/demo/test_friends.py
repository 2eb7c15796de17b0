from random import Random

import pytest

from bot.demo.channel import TOKEN_SECONDS
from bot.demo.reading import Hand, Label, cards_to_play, read
from bot.demo.strategy import Style, preferred_moves
from bot.ui.words import LANGUAGES, Words
from tests.support.casino import buttons, text

# Ana, Milo, Noor, the upcard; again, the hole card; then draws. Ana has 20, Milo 11 and Noor 15 against a 10.
ROUND = "T 6 T T T 5 5 8 9 4"


async def bet_and_deal(evening, bet="100"):
    await evening.casino.slash(evening.ana, "blackjack", bet=bet)
    await evening.wait(2)
    await evening.casino.press(evening.ana, "Deal")


async def stand_and_finish(evening, within=12):
    """Any sooner than a timer, which shows that no friend let one run out."""
    await evening.until(lambda: evening.may_act(evening.ana), within=5)
    await evening.casino.press(evening.ana, "Stand")
    await evening.until(lambda: evening.offers("Rebet"), within)


def all_were_dealt_in(evening):
    return all(evening.casino.hands(each) for each in (evening.ana, *evening.friends))


async def test_friends_wait_for_the_newcomers_bet_in_every_round(evening, casino, stacker):
    stacker(ROUND, ROUND)
    empty = casino.text()
    await evening.wait(60)
    assert casino.text() == empty
    await bet_and_deal(evening)
    await stand_and_finish(evening)
    assert [await casino.balance(each) for each in (evening.ana, *evening.friends)] == [1100, 1100, 1010]
    result = casino.text()
    await evening.wait(60)
    assert casino.text() == result
    await casino.press(evening.ana, "Rebet")
    await evening.until(lambda: evening.may_act(evening.ana), within=4)
    assert all_were_dealt_in(evening)


@pytest.mark.parametrize("friends", [0])
async def test_with_no_friends_the_newcomer_plays_alone(evening, casino, stacker):
    stacker("T T T 8")
    await bet_and_deal(evening)
    await stand_and_finish(evening)
    assert {message.author_id for message in evening.channel.messages(evening.ana)} == {casino.bot.user.id}
    assert await casino.balance(evening.ana) == 1100


async def test_friends_who_miss_the_deal_join_the_next_round(evening, casino, stacker):
    stacker("T T T 8", ROUND)
    await casino.press(evening.ana, "Bet 100")
    await casino.press(evening.ana, "Deal")
    await stand_and_finish(evening)
    await casino.press(evening.ana, "Rebet")
    await evening.until(lambda: evening.may_act(evening.ana), within=6)
    assert all_were_dealt_in(evening)


async def test_friends_decline_insurance_and_split(evening, casino, stacker):
    stacker("T 8 T A T 8 9 7 T T")
    await bet_and_deal(evening)
    await evening.until(lambda: evening.offers("No insurance"), within=3)
    await casino.press(evening.ana, "No insurance")
    await stand_and_finish(evening)
    assert len(casino.hands(evening.friends[0])) == 2


@pytest.mark.parametrize(
    "rules",
    [{"together": "yes"}, {"compact": "yes"}, {"min_bet": 600_00}, {"practice": "yes"}, {"peek": "no", "hands": 1}],
    ids=lambda rules: ",".join(rules),
)
async def test_friends_play_under_other_rules(evening, casino, stacker, rules):
    stacker(ROUND)
    await casino.set_house(**rules)
    await bet_and_deal(evening, bet="600")
    await evening.until(lambda: evening.may_act(evening.ana), within=5)
    await evening.wait(1)
    await casino.press(evening.ana, "Stand")
    await evening.until(lambda: not {"Stand"} & {*buttons(casino.table()), *buttons(casino.table(), True)}, within=12)
    assert all_were_dealt_in(evening)


@pytest.mark.parametrize("language", [each for each in LANGUAGES if each != "en"])
async def test_friends_play_in_every_language(evening, casino, stacker, language):
    stacker(ROUND)
    words = Words(language)
    await casino.set_house(language=language)
    await casino.slash(evening.ana, "blackjack", bet="100")
    await evening.wait(2)
    await casino.press(evening.ana, words("Deal"))
    await evening.until(lambda: evening.may_act(evening.ana), within=5)
    await casino.press(evening.ana, words("Stand"))
    await evening.until(lambda: evening.offers(words("Rebet")), within=12)
    await casino.set_house(language="en")  # `balance` reads English numbers
    assert [await casino.balance(each) for each in evening.friends] == [1100, 1010]


async def test_a_friend_who_cannot_pay_leaves_rather_than_hold_up_the_table(evening, casino, stacker):
    stacker(ROUND, "T T T T T 8")
    milo, noor = evening.friends
    await bet_and_deal(evening)
    await stand_and_finish(evening)
    await casino.slash(milo, "daily")
    await casino.slash(evening.ana, "casino set", player=milo, amount="0", reason="a test")
    await casino.press(evening.ana, "Rebet")
    await evening.until(lambda: evening.may_act(evening.ana), within=6)
    assert (bool(casino.hands(milo)), bool(casino.hands(noor))) == (False, True)


async def test_friends_sign_up_for_a_tournament_and_play_it(evening, casino, stacker):
    stacker(*["T T T T T T T 8"] * 2)
    await casino.slash(evening.ana, "tournament", buy_in="100", rounds=2, players=5)
    await evening.wait(2)
    await casino.press(evening.ana, "Start")
    for _ in range(2):
        await evening.until(lambda: evening.offers("Bet 10"), within=12)
        await casino.press(evening.ana, "Bet 10")
        await evening.until(lambda: evening.may_act(evening.ana), within=8)
        await casino.press(evening.ana, "Stand")
    await evening.wait(12)
    assert [await casino.balance(each) for each in (evening.ana, *evening.friends)] == [900, 1200, 900]


async def test_a_solo_table_does_not_change_what_friends_bet(evening, casino, stacker):
    stacker("T T T 8", "T T T 8")
    await casino.slash(evening.ben, "solo", bet="800")
    await casino.press(evening.ben, "Stand")
    await evening.until(lambda: evening.offers("Rebet"), within=5)
    (shared,) = (each for each in casino.messages() if "Bet 10" in buttons(each))
    await casino.press(evening.ana, "Bet 100", on=shared)
    (shared,) = (each for each in casino.messages() if "Deal" in buttons(each))
    await casino.press(evening.ana, "Deal", on=shared)
    await evening.wait(3)
    assert [await casino.balance(each) for each in evening.friends] == [990, 990]


@pytest.mark.parametrize("friends", [6])
async def test_friends_leave_a_seat_for_each_person(evening, casino):
    for player in (evening.ana, evening.ben, evening.cleo):
        await casino.slash(player, "blackjack", bet="100")
        await evening.wait(3)
    (table,) = (text(each) for each in casino.messages() if "Deal" in buttons(each))
    assert all(each.mention in table for each in (evening.ana, evening.ben, evening.cleo, *evening.friends[:4]))


async def test_friends_also_sit_at_a_second_table(evening, casino):
    await casino.set_house(seats=3)
    for player in (evening.ana, evening.ben):
        await casino.slash(player, "blackjack", bet="100")
        await evening.wait(2)
    tables = [text(each) for each in casino.messages() if "Deal" in buttons(each)]
    assert [all(friend.mention in table for friend in evening.friends) for table in tables] == [True, True]


async def test_a_friend_with_no_seat_dismisses_the_refusal(evening, casino):
    await casino.set_house(seats=2)
    await casino.slash(evening.ana, "blackjack", bet="100")
    await evening.wait(3)
    last = evening.friends[-1]
    assert last.mention not in casino.text()
    assert not any(each.is_ephemeral for each in evening.channel.messages(last))


async def test_a_dismissed_message_is_forgotten_once_the_bot_cannot_reach_it(evening, casino):
    reply = (await casino.slash(evening.ana, "balance")).response
    stored = casino.env.backend.messages[casino.channel.id]
    evening.channel.dismiss(stored[reply.id])
    await evening.wait(1)
    assert reply.id in stored
    await casino.wait(TOKEN_SECONDS)
    await evening.wait(1)
    assert reply.id not in stored


def test_a_crowds_table_and_a_players_own_hand_are_read():
    said = {"type": 10, "content": "**Dealer** `6♠` `??`\nCrowd `10♦` `A♥` · 3 players\nEnds <t:90:R>"}
    labels = ["Stand", "My hand", "Play solo", "Bet…"]
    table = read([said, *({"type": 2, "label": label, "custom_id": label} for label in labels)])
    assert (table.is_crowd, table.dealer, table.hands) == (True, (6,), (Hand(None, (10, 1), False),))
    assert [button.label for button in table.buttons] == [Label.STAND, Label.MY_HAND, Label.TYPED_BET]
    assert cards_to_play([{"type": 10, "content": "Dealer `6♠` `??`\n<@1> `8♦` `K♣`\n▶ <@1> `8♥` `3♣`"}]) == (8, 3)


@pytest.mark.parametrize(
    ("cards", "upcard", "move"),
    [((10, 6), 10, "Hit"), ((10, 3), 6, "Stand"), ((1, 6), 5, "Hit"), ((1, 8), 10, "Stand"), ((6, 5), 9, "Double")],
)
def test_a_friends_first_choice(cards, upcard, move):
    moves = preferred_moves(Style.BY_THE_BOOK, cards, (upcard,), Random(0))
    assert next(each.value for each in moves if each is not Label.DECLINE) == move
