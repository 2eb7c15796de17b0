"""The last 30 days, at the head of /casino economy."""

import io
import re
from dataclasses import replace

import pytest
from PIL import Image

from bot.game.chips import MAX_CHIPS
from bot.store import ledger
from bot.store.casinos.members import enrol
from bot.store.casinos.players import Player
from bot.store.ledger import Reason
from tests.features.tournaments.test_tournament import bet, sign_up, stack_round
from tests.support.casino import alt_text, text
from tests.support.panels import (
    DAY,
    LOSS,
    WIN,
    delete,
    downloaded,
    play,
    rows_with,
    says,
    set_balance,
    set_economy,
    skip,
)


async def figures(casino):
    return (await says(casino, casino.admin, "casino economy")).partition("### This server's economy")[0]


def changes(said):
    return dict(re.findall(r"^- (.+): (\S+)$", said, re.MULTILINE))


async def two_days(casino):
    await casino.slash(casino.ana, "daily")
    await casino.slash(casino.ana, "give", player=casino.ben, amount="50")
    await play(casino, LOSS, bet="300")
    await skip(casino, DAY)
    await play(casino, WIN)
    await set_balance(casino, casino.cy, 5)


async def test_the_figures_add_up_and_the_chart_is_a_picture(casino):
    await two_days(casino)
    said = await figures(casino)
    for fact in ("circulation: **2,005** (+2,005)", "Active players: **1** of 3", "Broke now: **1** of 3", "day: 0–1"):
        assert fact in said
    came, went = map(changes, said.split("Where chips went"))
    assert came == {"Starting balance": "+3,000", "Daily claim": "+200"}
    assert went == {"Changed by an admin": "−995", "Play against the house": "−200"}
    shown = await casino.slash(casino.admin, "casino economy")
    assert Image.open(io.BytesIO(downloaded(casino, shown))).format == "JPEG"
    assert "Chips in circulation: 0–2,005" in alt_text(shown)
    assert "▁" not in said


@pytest.mark.no_pictures
class TestWithoutPictures:
    async def test_the_chart_is_text(self, casino):
        await two_days(casino)
        assert re.findall("`(.+)`", await figures(casino)) == ["▁" * 28 + "██"] * 2

    async def test_a_new_server_has_nothing_to_show_and_a_form_keeps_the_figures(self, casino):
        assert "circulation: **0** (0)" in await figures(casino)
        assert "Active players: **0** of 0" in text(await set_economy(casino, "Amounts and currency", starting="700"))

    async def test_chips_on_a_table_are_neither_lost_nor_make_their_owner_broke(self, casino):
        await casino.deal(WIN, bet="all")
        said = await figures(casino)
        assert "circulation: **1,000**" in said and "Broke now: **0** of 1" in said
        assert changes(said) == {"Starting balance": "+1,000"}

    async def test_older_days_drop_out(self, casino):
        await two_days(casino)
        await skip(casino, 29 * DAY)
        said = await figures(casino)
        assert "**2,005** (+105)" in said and "Active players: **1**" in said
        await skip(casino, DAY)
        said = await figures(casino)
        assert "**2,005** (0)" in said and "Active players: **0**" in said and not changes(said)

    async def test_pruning_changes_nothing(self, casino):
        await two_days(casino)
        await casino.wait(61)
        await skip(casino, 10 * DAY)
        await casino.wait(61)
        before, upkeep = await figures(casino), casino.bot.get_cog("Upkeep")
        upkeep.services = replace(upkeep.services, rounds_kept_days=7)
        await skip(casino, DAY / 4)
        await casino.wait(61)
        assert await rows_with(casino, "carried forward") and not await rows_with(casino, 'INTO "plays"')
        assert await figures(casino) == before

    async def test_a_season_and_a_deletion_are_accounted_for(self, casino):
        await two_days(casino)
        question = (await casino.slash(casino.admin, "casino season")).response
        await casino.press(casino.admin, "Start the new season", question)
        await delete(casino, casino.ben)
        said = await figures(casino)
        assert "**2,000** (+2,000)" in said and "Active players: **1** of 2" in said
        assert (changes(said)["New season"], changes(said)["Players who deleted their data"]) == ("+995", "−1,000")

    async def test_a_total_too_large_for_sqlite_is_exact(self, casino):
        def enrich(tx):
            for user_id in (1, 2, 3):
                ledger.post(tx, enrol(tx, casino.guild.id, Player(user_id)), 40_000 * MAX_CHIPS, Reason.ADMIN)

        await casino.services.database.run(enrich)
        assert "**120,000,000,000,003,000**" in await figures(casino)

    async def test_the_audit_finds_a_wrong_total(self, casino):
        await casino.slash(casino.ana, "daily")
        shift = "UPDATE flows SET rest = rest + ? WHERE reason = 'daily'"
        await casino.services.database.run(lambda tx: tx.run(shift, 100).rowcount)
        (fault,) = await casino.audit()
        assert "daily totals add up to 1201" in fault
        await casino.services.database.run(lambda tx: tx.run(shift, -100).rowcount)


async def test_an_entrant_for_whom_the_table_plays_is_not_active(casino):
    assert "Players each day: 0\n" in await figures(casino)
    ana, _absent = await sign_up(casino, 2)
    stack_round(casino, "wl")
    await bet(casino, {ana: 10})
    await casino.until("Stand")
    await casino.press(ana, "Stand")
    await casino.wait(100)
    said = await figures(casino)
    assert "Active players: **1** of 2" in said and "day: 0–1" in said
