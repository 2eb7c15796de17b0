"""A solo table shows, stakes and stores only what its player asked for."""

import pytest

from bot.place import Place
from bot.store import jobs
from bot.store.casinos import economy, house
from bot.store.stored_data import StoredData
from bot.ui.requests.reply import Reply
from tests.cogs.tables.test_solo import solo, stand
from tests.cogs.test_long_changes import preview, stop_after
from tests.support.casino import buttons, private, text
from tests.support.panels import WIN, delete, rows_with, says


def lose_next_answer(casino):
    casino.env.inject_error("POST", "/interactions/*/callback", status=404, code=10062, times=1)


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_private_hand_whose_answer_is_lost_never_reaches_the_public_message(casino, restarts):
    await stand(casino, await solo(casino, WIN, bet="10"))
    lose_next_answer(casino)
    casino.stack(WIN)
    await casino.ana.slash(casino.channel, "solo", bet="777", private=True)
    if restarts:
        await casino.restart()
    await casino.wait(5)
    assert casino.messages() == []
    table = (await casino.slash(casino.ana, "solo")).response
    assert table.ephemeral and "777" in text(table)


async def test_going_private_while_the_public_table_is_on_its_way_takes_it_down(casino, monkeypatch):
    post = Reply.post

    async def slow_in_public(self, message, public=True):
        await casino.services.clock.sleep(0.8 * public)
        return await post(self, message, public)

    monkeypatch.setattr(Reply, "post", slow_in_public)
    casino.stack(WIN)
    casino.emit_slash(casino.ana, "solo", {"bet": "10"})
    await casino.settle()
    options = [{"name": "private", "type": 5, "value": True}]
    second = casino.emit(casino.ana, 2, {"id": "1", "name": "solo", "type": 1, "options": options})
    await casino.wait(2)
    await casino.restart()
    await stand(casino, second.response)
    assert "Win" in private(second) and casino.messages() == []


async def test_a_practice_hand_is_never_repeated_for_chips(casino):
    practice = casino.guild.create_text_channel("practice")
    await casino.services.database.run(house.change, Place(casino.guild.id, practice.id), {"practice": "yes"})
    await stand(casino, await solo(casino, WIN, channel=practice))
    await casino.wait(310)
    await solo(casino, WIN)
    assert await casino.balance(casino.ana) == 990


async def test_a_command_that_was_shown_as_failed_and_is_sent_again_bets_once(casino):
    lose_next_answer(casino)
    casino.stack("9 K 9 A")
    await casino.ana.slash(casino.channel, "solo", bet="400")
    await casino.wait(5)
    assert "Rebet" in buttons(await solo(casino, WIN, bet="400"))
    assert await casino.balance(casino.ana) == 600


async def test_a_refused_command_stores_nothing(casino):
    await casino.slash(casino.ana, "daily")
    await delete(casino, casino.ana)
    assert "0 chips" in await says(casino, casino.ana, "solo", private=True)
    assert await rows_with(casino, casino.ana.id) == []


async def test_a_hand_fetched_where_tables_do_not_belong_is_private_and_the_last(casino):
    general = casino.guild.create_text_channel("general")
    await casino.services.database.run(economy.change, casino.guild.id, channels=(casino.channel.id,))
    await solo(casino, WIN)
    table = (await casino.slash(casino.ana, "solo", general)).response
    await stand(casino, table)
    assert f"<#{casino.channel.id}>" in private(await casino.press(casino.ana, "Rebet", table))
    assert casino.messages(general) == [] and await casino.balance(casino.ana) == 1010


async def test_no_table_opens_while_they_are_closed_for_a_new_season(casino, monkeypatch):
    people = [casino.member(f"player{number}") for number in range(6)]
    for who in people:
        await solo(casino, WIN, who)
    close, late = casino.services.tables.close, []

    async def close_and_ask_again(*arguments):
        await close(*arguments)
        late.append(casino.emit_slash(people[0], "solo", {"bet": "10"}) if len(late) == 1 else None)

    monkeypatch.setattr(casino.services.tables, "close", close_and_ask_again)
    question = (await casino.slash(casino.admin, "casino season")).response
    await casino.press(casino.admin, "Start the new season", question)
    assert "Season 2 has begun" in text(question) and "paused" in private(late[1])


async def test_deletion_covers_someone_who_only_opened_a_table(casino):
    await casino.slash(casino.ana, "blackjack")
    assert "has been deleted" in await delete(casino, casino.ana, "Delete everywhere")
    assert await rows_with(casino, casino.ana.id) == []
    assert await casino.balance(casino.ana) == 1000


async def test_a_player_who_is_being_deleted_can_fetch_their_hand_and_play_it_out(casino):
    await solo(casino, WIN, private=True)
    assert "play it out" in await delete(casino, casino.ana)
    await stand(casino, (await casino.slash(casino.ana, "solo")).response)
    await casino.wait(125)
    assert await rows_with(casino, casino.ana.id) == []


async def test_deletion_in_a_paused_casino_says_what_it_waits_for(casino, monkeypatch):
    monkeypatch.setattr(jobs, "SLICE", 2)
    await casino.slash(casino.ana, "daily")
    question = await preview(casino, 7)
    stop_after(monkeypatch, StoredData, "continue_job", 0)
    await casino.press(casino.admin, "Import", question)
    assert "paused" in await delete(casino, casino.ana)


async def test_the_hash_can_be_seen_and_a_phrase_added_before_the_first_hand(casino):
    table = (await casino.press(casino.ana, "Play solo", (await casino.slash(casino.ana, "fair")).response)).response
    promised = (await says(casino, casino.ana, "fair", phrase="my words")).split("`")[-4]
    casino.stack(WIN)
    await casino.press(casino.ana, "Bet 10", table)
    assert f"The shoe in play**\n`{promised}`" in await says(casino, casino.ana, "fair")
    assert "take turns" not in await says(casino, casino.ana, "rules")


async def test_no_line_but_a_hands_has_both_a_mention_and_a_card(casino):
    await casino.deal("T 6 9 T 2 K", casino.ana)
    for _ in range(80):
        await casino.wait(0.5)
        assert len([line for line in casino.text().splitlines() if "<@" in line and set(line) & set("♠♥♦♣")]) == 1
    assert "Rebet" in buttons(casino.table())
