"""Going back to a backup brings nobody back, and gives no old button a new meaning."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli import blackjack_bot
from bot.cli.additions import STEPS, STORED
from bot.hosting import restoring
from bot.store import upgrades
from bot.store.casinos import erased
from bot.store.disk import files
from bot.store.transactions import Txn
from tests.support.casino import buttons, private
from tests.support.panels import delete, play, rows_with

pytestmark = pytest.mark.no_pictures


def back_up(casino, name="backup.db"):
    path = casino.services.database.path
    files.copy(path, backup := path.with_name(name))
    return backup


async def go_back(casino, backup, mishap=lambda path: None):
    await casino.bot.stop_services()
    mishap(path := casino.services.database.path)
    restored = restoring.restore(path, backup, casino.services.clock.now(), STORED, STEPS)
    await casino.restart()
    await casino.wait(2)
    return restored


async def test_join_on_a_lost_tournament_enters_no_new_one(casino):
    backup, lounge = back_up(casino), casino.guild.create_text_channel("lounge")
    await casino.slash(casino.ana, "tournament")
    free = casino.table()
    await go_back(casino, backup)
    await casino.slash(casino.ben, "tournament", lounge, buy_in="1000")
    assert private(await casino.press(casino.cy, "Join", free))
    assert await casino.balance(casino.cy) == 1000


async def test_a_move_of_a_lost_round_is_not_made_in_the_round_that_takes_its_number(casino):
    await play(casino, "T 9 T 9")
    backup = back_up(casino)
    ids = []
    for _ in range(3):
        casino.stack("6 9 5 9 T")
        await casino.press(casino.ana, "Rebet")
        await casino.until("Double")
        assert "Round 2" in casino.text()
        for old in ids:
            click = casino.emit_click(casino.ana, old)
            await casino.wait(1)
            assert private(click) and "Double" in buttons(casino.table())
        ids.append(buttons(casino.table())["Double"])
        await go_back(casino, backup)
    assert len(set(ids)) == 3


async def test_every_id_that_a_button_carries_skips_ahead(casino):
    await go_back(casino, back_up(casino))
    ahead = await casino.services.database.run(
        Txn.rows, "SELECT name FROM sqlite_sequence WHERE seq >= ?", restoring.MIN_SKIP
    )
    carried = {"tables", "tournaments", "rounds", "imports", "purchases", "entries", "roles_for_sale"}
    assert {name for (name,) in ahead} >= carried


def lose_the_backups(path):
    shutil.rmtree(files.backup_folder(path))


def ruin_the_database(path):
    path.write_bytes(b"not a database")


@pytest.mark.parametrize("mishap", [lose_the_backups, ruin_the_database])
async def test_a_player_who_has_since_deleted_their_data_stays_deleted(casino, mishap):
    zelda = casino.member("zelda")
    await play(casino, "T 9 T 9", who=zelda)
    await casino.slash(zelda, "give", player=casino.ben, amount="10")
    backup = back_up(casino)
    await delete(casino, zelda)
    await casino.slash(zelda, "daily")  # coming back removes the mark that bars free chips, but not the request

    assert (await go_back(casino, backup, mishap)).deleted_again == 1
    assert await rows_with(casino, zelda.id) == await rows_with(casino, "zelda") == []
    assert await casino.balance(casino.ben) == 1010


async def test_one_who_was_in_a_hand_in_the_backup_is_deleted_when_it_ends(casino):
    await casino.deal("T 9 T 9", zelda := casino.member("zelda"))
    backup = back_up(casino)
    await casino.press(zelda, "Stand")
    await casino.finish()
    await delete(casino, zelda, "Delete everywhere")
    await go_back(casino, backup)
    for _ in range(3):
        await casino.wait(60)
    assert await rows_with(casino, zelda.id) == []


async def test_one_who_was_only_in_an_imports_preview_is_deleted_again(casino):
    zelda = casino.member("zelda")
    await casino.slash(casino.admin, "casino import", file=("old.csv", f"user_id,balance\n{zelda.id},5".encode()))
    backup = back_up(casino)
    await casino.slash(zelda, "daily")
    await delete(casino, zelda)
    assert (await go_back(casino, backup)).deleted_again == 1
    assert await rows_with(casino, zelda.id) == []


async def test_one_who_came_back_before_the_backup_is_kept(casino):
    await casino.slash(casino.ana, "daily")
    await delete(casino, casino.ana)
    await casino.slash(casino.admin, "casino grant", player=casino.ana, amount="70", reason="welcome back")
    assert (await go_back(casino, back_up(casino))).deleted_again == 0
    assert await casino.balance(casino.ana) == 70


async def test_the_command_says_how_old_the_backup_is(casino, tmp_path, monkeypatch):
    backup = back_up(casino, "blackjack-daily-2001-09-06-014640.db")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("os.environ", {})
    with monkeypatch.context() as later:
        later.setattr("time.time", lambda: 1_000_000_000)
        said = CliRunner().invoke(blackjack_bot, ["restore", str(backup)]).output
    assert "The backup is 3 days old: all play since 2001-09-06 01:46 UTC is undone" in said


def test_a_deletion_made_before_format_10_is_repeated_too(tmp_path):
    sample = Path(__file__).parents[1] / "store/formats/9.db"
    backup, path = shutil.copy(sample, tmp_path / "backup.db"), shutil.copy(sample, tmp_path / "blackjack.db")
    with closing(files.connect(path)) as connection:
        tx = Txn(connection, 0)
        guild_id, user_id = tx.row("SELECT guild_id, user_id FROM players WHERE name = 'dee'")
        mark = erased.mark_of(tx, guild_id, user_id)
        tx.run("INSERT INTO erased (guild_id, mark, top_up_from) VALUES (?, ?, 0)", guild_id, mark)
    upgrades.bring_up_to_date(path, STORED.faults)

    assert restoring.restore(path, backup, 0, STORED, STEPS).deleted_again == 1
    with closing(files.read_only(path)) as connection:
        assert not Txn(connection, 0).rows("SELECT 1 FROM players WHERE user_id = ? AND NOT erasing", user_id)
