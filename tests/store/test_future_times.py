"""What a clock that was 30 days ahead has stored, once the date is right again."""

import pytest

from bot.features.chips import refusals, rules
from bot.game.chips import chips
from bot.store import facts, future_times, ledger
from bot.store.casinos import bans
from bot.store.casinos.players import Player
from bot.store.days import DAY
from bot.store.disk import backup_names, files
from bot.store.ledger import Account
from bot.store.transactions import Txn

ANA, BEN = Player(2, "Ana"), Player(3, "Ben")
NOT_TIMES = {"mistakes", "expected", "luck", "cost"}
# A ban's end moves with its start. Staff can cancel a tournament. The other two block nothing.
LEFT_ALONE = {("bans", "until"), ("tournaments", "due_at"), ("achievements", "told_until"), ("deletions", "at")}
LEFT_ALONE |= {("players", "daily_from"), ("erased", "daily_from")}  # which move with the claim
LEFT_ALONE |= {("breaks", "until")}  # which moves with the start
LEFT_ALONE |= {("role_terms", "ends_at")}  # which moves with the start of its term

pytestmark = pytest.mark.no_pictures


@pytest.fixture
def database(casino):
    return casino.services.database


async def a_month_ahead(database, job, *arguments):
    return await database.run(lambda tx: job(Txn(tx.connection, tx.now + 30 * DAY), *arguments))


async def test_a_daily_claim_counts_as_todays(casino, database):
    await a_month_ahead(database, rules.claim_daily, casino.guild.id, ANA)
    assert await future_times.bring_back(database)
    with pytest.raises(refusals.DailyClaimed):
        await database.run(rules.claim_daily, casino.guild.id, ANA)
    tomorrows = await database.run(lambda tx: rules.claim_daily(Txn(tx.connection, tx.now + DAY), casino.guild.id, ANA))
    assert tomorrows.streak == 2


async def test_a_gift_bars_a_top_up_for_its_day_and_no_longer(casino, database):
    await a_month_ahead(database, rules.give, casino.guild.id, ANA, BEN, chips(100))
    await future_times.bring_back(database)
    now, account = casino.services.clock.now(), Account(casino.guild.id, ANA.id)
    assert await database.run(ledger.given_since, account, now - 1) == chips(100)
    assert await database.run(ledger.given_since, account, now + 1) == 0


async def test_a_ban_keeps_its_length(casino, database):
    now = casino.services.clock.now()
    sound = bans.Ban(4, now - 1, now + 90 * DAY, "")
    for ban in (bans.Ban(2, now + 30 * DAY, now + 31 * DAY, ""), bans.Ban(3, now + 30 * DAY, None, ""), sound):
        await database.run(bans.save, casino.guild.id, ban)
    assert await future_times.bring_back(database) == 2
    in_force = await database.run(bans.in_force, casino.guild.id)
    assert {ban.user_id: ban.until for ban in in_force} == {2: pytest.approx(now + DAY, abs=1), 3: None, 4: sound.until}


async def test_an_alert_is_not_silenced_and_other_facts_are_not_times(casino, database):
    now = casino.services.clock.now()
    await database.run(facts.write, "alerted: disk", str(now + 30 * DAY))
    await database.run(facts.write, "a hash", "9999999999999")
    assert await future_times.bring_back(database) == 1
    assert float(await database.run(facts.read, "alerted: disk")) == pytest.approx(now + DAY, abs=1)


async def test_nothing_that_a_sound_clock_stored_is_moved(casino, database):
    await casino.slash(casino.ana, "daily")
    await casino.deal("A 9 K 8")
    await casino.finish()
    assert await future_times.bring_back(database) == 0


async def test_every_stored_time_is_covered(database):
    sql = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE c.type = 'REAL'"
    times = {(table, name) for table, name in await database.run(lambda tx: tx.rows(sql)) if name not in NOT_TIMES}
    assert times - {column[:2] for column in future_times.COLUMNS} <= LEFT_ALONE


def test_backups_from_the_future_become_yesterdays(tmp_path):
    path, now = tmp_path / "casino.db", 1_800_000_000  # 2027-01-15
    (folder := files.backup_folder(path)).mkdir()
    for name in ("daily-2027-01-13-000100", "daily-2027-02-14-000100", "daily-2027-02-15-000100"):
        (folder / f"casino-{name}.db.gz").write_text(name)
    assert backup_names.bring_back_from_the_future(path, now) == 2
    assert [each.read_text()[6:16] for each in backup_names.dailies(path)] == ["2027-01-13", "2027-02-14", "2027-02-15"]
    assert backup_names.newest(path).name == "casino-daily-2027-01-14-235959-002.db.gz"
    assert not backup_names.has_todays(path, now)
    assert backup_names.bring_back_from_the_future(path, now) == 0
