"""The bot dies, or its disk does, and no hand or chip is lost."""

import re
from decimal import Decimal

import pytest

from bot.cli.additions import STEPS, STORED
from bot.hosting import restoring
from bot.store import database
from bot.store.disk import files
from bot.store.refusals import StorageFailed
from bot.tables import dealing
from tests.support.casino import buttons, private

# Under an ace: the first seat insures, splits and doubles; the second doubles; the third has a blackjack.
CARDS = "8s 6h As Ad 8h 5c Kd 5d  3s 9h Th  9c  Kh 3c"
BALANCES = [Decimal("1007.5"), 1030, 1015]


async def play_from_what_is_on_show(casino, channel, players):
    """One click or pause, chosen as people would choose it. False once the round is paid."""
    first, second, _ = players
    table = casino.table(channel)
    offered = buttons(table) if table else {}
    if "Rebet" in offered:
        return False
    if not table or "Bet…" in offered:
        if waiting := [who for who in players if not table or who.mention not in casino.text(channel)]:
            await casino.slash(waiting[0], "blackjack", channel, bet="15")
        else:
            await casino.press(first, "Deal", table)
    for who in players:
        if line := table and next((line for line in casino.hands(who, channel) if "▶" in line), None):
            if "No insurance" in offered:
                move = "No insurance" if who is second else next(each for each in offered if each.startswith("Insur"))
            else:
                move = "Split" if "Split" in offered else "Double" if "**11**" in line else "Stand"
            await casino.press(who, move, table)
            break
    await casino.wait(1.1)
    return True


async def test_a_round_cut_after_every_single_commit_is_paid_once(casino, monkeypatch):
    commit, left = database.commit, None

    def commit_then_die(connection, jobs, now):
        nonlocal left
        if left != 0:
            changes = connection.total_changes
            endings = commit(connection, jobs, now)
            left = left and left - (connection.total_changes != changes)
        if left == 0:
            raise StorageFailed("killed")  # neither this result nor any later one is ever seen
        return endings

    monkeypatch.setattr(database, "commit", commit_then_die)
    for cut in range(1, 40):
        channel = casino.guild.create_text_channel(f"cut-{cut}")
        players = [casino.member(f"{name}{cut}") for name in "abc"]
        casino.stack(CARDS)
        left, was_cut, began = cut, False, casino.services.clock.now()
        while await play_from_what_is_on_show(casino, channel, players) or left == 0:
            assert casino.services.clock.now() < began + 30, (cut, casino.text(channel))
            if left == 0:
                left, was_cut = None, True
                await casino.restart()
                await casino.wait(0.1)
        left = None
        assert [await casino.balance(who) for who in players] == BALANCES, cut
        assert "`A♦` `5♦` `K♥` `3♣` **19**" in casino.text(channel)
        assert len(casino.messages(channel)) == 1
        await casino.slash(casino.admin, "casino close", channel)
        await casino.wait(2)
        if not was_cut:
            break
    assert 15 < cut < 39


async def test_a_table_comes_back_on_its_message_with_the_same_cards_and_a_fresh_timer(casino):
    await casino.deal("T 9 6 9 5")
    await casino.wait(25)
    message, hands = casino.table().id, casino.hands(casino.ana)
    await casino.restart()
    await casino.wait(25)
    assert (casino.table().id, casino.hands(casino.ana)) == (message, hands)
    await casino.press(casino.ana, "Hit")
    await casino.finish()
    await casino.restart()
    await casino.press(casino.ana, "Rebet")
    assert await casino.balance(casino.ana) == 1000


async def fill_the_disk(casino):
    """SQLite's own "database or disk is full", for every write."""

    def fill(tx):
        tx.run("CREATE TABLE filler (bytes)")
        overflow = "BEGIN INSERT INTO filler VALUES (zeroblob(1e5)); END"
        for event in ("INSERT", "UPDATE"):
            tx.run(f"CREATE TEMP TRIGGER {event}s AFTER {event} ON tables {overflow}")
        tx.run("PRAGMA max_page_count = 1")

    await casino.services.database.run(fill)
    return lambda: casino.services.database.run(lambda tx: tx.rows("PRAGMA max_page_count = 100000"))


async def test_a_full_disk_refuses_the_move_and_play_goes_on_when_there_is_room(casino):
    await casino.deal("6 9 5 9 T")
    before = casino.hands(casino.ana)
    make_room = await fill_the_disk(casino)
    assert "nothing has changed" in private(await casino.press(casino.ana, "Double"))
    await casino.wait(45)
    assert casino.hands(casino.ana) == before
    assert await casino.balance(casino.ana) == 900

    await make_room()
    await casino.wait(5)
    await casino.press(casino.ana, "Double")
    await casino.finish()
    assert await casino.balance(casino.ana) == 1200


@pytest.mark.errors
async def test_a_round_that_cannot_be_resumed_is_refunded_and_touches_no_other_table(casino, caplog):
    other = casino.guild.create_text_channel("other")
    await casino.deal("8 9 8 9 2")
    await casino.press(casino.ana, "Split")
    await casino.deal("T 9 T 9", casino.ben, channel=other)
    await casino.services.database.run(
        lambda tx: tx.run("UPDATE tables SET state = '{' WHERE channel_id = ?", casino.channel.id)
    )
    await casino.restart()
    await casino.wait(10)

    assert "every stake on it has gone back" in casino.text()
    assert re.search(f"channel={casino.channel.id} .* cannot go on", caplog.text)
    assert await casino.balance(casino.ana) == 1000
    await casino.press(casino.ben, "Stand", casino.table(other))
    await casino.finish(other)
    await casino.deal("A 9 K 9")
    await casino.finish()
    assert [await casino.balance(who) for who in (casino.ana, casino.ben)] == [1150, 1100]


@pytest.mark.errors
async def test_a_bug_in_a_move_changes_nothing_and_the_table_goes_on(casino, monkeypatch):
    await casino.deal("6 9 5 9 T")
    with monkeypatch.context() as broken:
        broken.setattr(dealing, "_journal", lambda *_: 1 / 0)
        assert "Your chips are safe" in private(await casino.press(casino.ana, "Double"))
    assert await casino.balance(casino.ana) == 900
    await casino.press(casino.ana, "Double")
    await casino.finish()
    assert await casino.balance(casino.ana) == 1200


async def test_a_restored_backup_finishes_its_round_and_deals_no_more_from_its_seeds(casino, tmp_path):
    await casino.deal("T 9 T 9")
    hashes = set(re.findall("[0-9a-f]{64}", private(await casino.slash(casino.ana, "fair"))))
    files.copy(casino.services.database.path, tmp_path / "backup.db")
    await casino.bot.stop_services()
    restoring.restore(casino.services.database.path, tmp_path / "backup.db", 0, STORED, STEPS)
    await casino.restart()
    await casino.press(casino.ana, "Stand")
    await casino.finish()
    (upcoming,) = re.findall("Next shoe `([0-9a-f]{32})`", casino.text())
    assert len(hashes) == 2 and upcoming not in str(hashes)
    assert await casino.balance(casino.ana) == 1100
