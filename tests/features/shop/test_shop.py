"""/shop: buying and wearing its own goods."""

import json
from dataclasses import replace

import pytest

from bot.cli.additions import STEPS, STORED
from bot.features.privacy.store import pruning
from bot.features.shop.picture.backs import back_art
from bot.features.shop.picture.badges import badge_art
from bot.features.shop.picture.felts import felt_art
from bot.features.shop.picture.nameplates import nameplate_art
from bot.features.shop.rules import buying
from bot.features.shop.store import purchases
from bot.features.shop.store.goods import GOODS, CardBack, Felt, Nameplate, SeatBadge
from bot.picture.layout import arrange
from bot.picture.replay import motion
from bot.store import jobs
from bot.store.jobs import JobKind, LongJob
from bot.store.ledger import Account
from bot.store.outfits import Outfit
from bot.ui.table.frame import frame
from bot.ui.words import LANGUAGES, Words
from tests.support.casino import buttons, parts, private, text
from tests.support.panels import (
    LOSS,
    WIN,
    delete,
    downloaded,
    fill_in,
    other_server,
    play,
    rows_with,
    says,
    set_balance,
    set_economy,
)
from tests.support.shopping import buy, buy_button, click, enter, manage, pick, preview
from tests.ui.test_fullest_table import PLAYERS, STAGES, emojis, fullest, presenter


@pytest.fixture
def drawn(monkeypatch):
    """Every scene that a table or a preview has drawn."""
    scenes = []
    monkeypatch.setattr("bot.picture.table.arrange", lambda scene: scenes.append(scene) or arrange(scene))
    return scenes


def test_two_dozen_things_run_from_a_days_claim_to_a_seasons():
    prices = [buying.price_of(good, 20_000) for good in GOODS.values()]
    assert (len(prices), min(prices), max(prices)) == (24, 20_000, 1_000_000)


async def test_looking_is_private_and_stores_nothing(casino):
    panel = await enter(casino)
    assert panel.ephemeral and "**Walnut** · 400 chips" in text(panel) and "Manage" not in buttons(panel)
    await preview(casino, "crown")
    assert await rows_with(casino, casino.ana.id) == []


async def test_a_shelf_has_a_picture_and_a_preview_shows_the_thing_with_what_is_worn(casino, drawn):
    assert (await enter(casino)).attachments
    await buy(casino, "cherries")
    panel = await preview(casino, "galaxy")
    assert len(panel.attachments) == 1 and "Buy for 6,000" in buttons(panel, disabled=True)
    assert (drawn[-1].felt, drawn[-1].seats[0].badge) == (felt_art(Felt.GALAXY), badge_art(SeatBadge.CHERRIES))


async def test_where_discord_refuses_uploads_the_shop_works_without_pictures(casino):
    casino.env.inject_error("PATCH", "/webhooks/*", status=400, code=400001, times=None)
    panel = await enter(casino)
    await pick(casino, casino.ana, panel, "shop-preview", "walnut")
    assert "Buy for 400" in buttons(panel) and not panel.attachments


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fullest_table_has_room_for_everyones_badge(language):
    for view in (fullest(stage, event) for stage in STAGES for event in (False, True)):
        outfits = {player.id: Outfit(badge=SeatBadge.CROWN) for player in PLAYERS}
        waiting = tuple(each._replace(outfit=outfits[each.player.id]) for each in view.waiting)
        dressed = replace(view, round=view.round.dressed(outfits), waiting=waiting)
        made = parts({"components": frame(presenter(Words(language), dressed), emojis, False).view.to_components()})
        said = "".join(part.get("content", "") for part in made)
        assert len(said) <= 4000 and said.count("👑") >= 7


async def test_a_double_click_is_charged_once(casino):
    panel = await preview(casino, "walnut")
    clicks = [casino.emit_click(casino.ana, buy_button(panel), panel) for _ in range(2)]
    await casino.settle()
    assert "already bought" in private(clicks[1]) and "It is yours" in text(panel)
    assert await casino.balance(casino.ana) == 600
    assert "**−400** Shop" in await says(casino, casino.ana, "history", show="movements")


async def test_chips_that_went_since_the_preview_buy_nothing(casino):
    panel = await preview(casino, "walnut")
    await set_balance(casino, casino.ana, 399)
    assert "399" in private(await click(casino, casino.ana, buy_button(panel), panel))
    assert await casino.balance(casino.ana) == 399


async def test_a_top_up_is_not_for_shopping(casino):
    await set_economy(casino, "Amounts and currency", top_up="500")
    await set_balance(casino, casino.ana, 0)
    await casino.press(casino.ana, "Top me up", (await casino.slash(casino.ana, "solo")).response)
    panel = await preview(casino, "cherries")
    assert "not for shopping" in private(await click(casino, casino.ana, buy_button(panel), panel))


async def test_prices_follow_the_economy_and_one_that_changed_is_not_charged(casino):
    panel = await preview(casino, "cherries")
    await set_economy(casino, "Amounts and currency", daily="500")
    assert "changed to 500 chips" in private(await click(casino, casino.ana, buy_button(panel), panel))
    assert await casino.balance(casino.ana) == 1000
    await set_economy(casino, "Amounts and currency", daily="0", starting="1m")
    assert "It costs **200,000 chips**" in text(await preview(casino, "cherries"))


async def test_admins_set_the_prices_and_can_hand_them_back(casino):
    await fill_in(casino, panel := await manage(casino), "Prices", price="50k")
    assert "from 50,000 to 2,500,000 chips" in text(panel)
    assert "**Walnut** · 100,000 chips" in text(await enter(casino))
    await fill_in(casino, panel, "Prices", price="")
    assert "from 200 to 10,000 chips" in text(panel)
    assert "50,000" in await says(casino, casino.admin, "casino log")


async def test_a_closed_shop_sells_nothing_but_what_is_owned_can_be_worn(casino):
    await buy(casino, "walnut")
    waiting = await preview(casino, "cherries")
    await casino.press(casino.admin, "Close the shop", managing := await manage(casino))
    assert "closed" in private(await click(casino, casino.ana, buy_button(waiting), waiting))
    panel = await enter(casino)
    assert "Walnut" in text(panel) and "Ocean" not in text(panel)
    await pick(casino, casino.ana, panel, "shop-preview", "walnut")
    await casino.press(casino.ana, "Take off", panel)
    await casino.press(casino.admin, "Open the shop", managing)
    assert "Ocean" in text(await enter(casino))


async def test_players_can_neither_manage_nor_wear_what_they_do_not_own(casino):
    panel = await enter(casino)
    assert "Manage Server" in private(await click(casino, casino.ana, "bj:shop-close", panel))
    assert "don't own" in private(await click(casino, casino.ana, "bj:shop-wear:crown", panel))


async def test_a_paused_casino_sells_nothing(casino):
    panel, run = await preview(casino, "cherries"), casino.services.database.run
    await run(jobs.save, LongJob(casino.guild.id, JobKind.SEASON, 1, 0, 10))
    private(await click(casino, casino.ana, buy_button(panel), panel))
    await run(jobs.remove, casino.guild.id)
    assert await casino.balance(casino.ana) == 1000


async def test_a_badge_shows_in_the_text_at_once_and_through_a_restart_until_it_is_changed(casino):
    await casino.deal("T 9 9 T 9 9", casino.ana, casino.ben)
    await buy(casino, "cherries")
    await casino.wait(2)
    assert "🍒" in casino.hands(casino.ana)[0] and "🍒" not in casino.hands(casino.ben)[0]
    await casino.restart()
    panel = await buy(casino, "clover")
    await casino.wait(2)
    assert "🍀" in casino.text() and "🍒" not in casino.text()
    await casino.press(casino.ana, "Take off", panel)
    await casino.wait(2)
    assert "🍀" not in casino.text()
    await pick(casino, casino.ana, panel, "shop-preview", "cherries")
    await casino.press(casino.ana, "Use", panel)
    await casino.wait(2)
    assert "🍒" in casino.text()


async def test_a_table_looks_a_player_up_once_however_long_they_play(casino, monkeypatch):
    await buy(casino, "cherries")
    asked, outfits = [], purchases.outfits
    counted = STEPS._hooks._replace(outfits=(lambda *arguments: asked.append(1) or outfits(*arguments),))
    monkeypatch.setattr(STEPS, "_hooks", counted)
    for cards in (WIN, LOSS):
        await play(casino, cards)
    assert "🍒" in casino.text() and len(asked) == 1


async def test_felts_and_backs_are_for_the_solo_table_and_replays_show_them(casino, drawn, monkeypatch):
    for item in ("walnut", "harlequin", "sapphire"):
        await buy(casino, item)
    await set_balance(casino, casino.ana, 1000)
    await play(casino, WIN)
    assert (drawn[-1].felt, drawn[-1].back, drawn[-1].seats[0].nameplate) == (
        None,
        None,
        nameplate_art(Nameplate.WALNUT),
    )
    drawn.clear()
    casino.stack(WIN)
    table = (await casino.slash(casino.ana, "solo")).response
    assert (felt_art(Felt.SAPPHIRE), back_art(CardBack.HARLEQUIN)) in {(scene.felt, scene.back) for scene in drawn}
    await casino.press(casino.ana, "Stand", table)
    await casino.wait(3)
    replayed = []
    monkeypatch.setattr(motion, "draw_replay", lambda scenes: replayed.extend(scenes) or b"GIF")
    await casino.press(casino.ana, "Share replay", table)
    assert {(scene.felt, scene.seats[0].nameplate) for scene in replayed} == {
        (felt_art(Felt.SAPPHIRE), nameplate_art(Nameplate.WALNUT))
    }


async def test_each_casino_has_its_own_shop_and_the_personal_one_has_no_admins(casino):
    await buy(casino, "cherries")
    channel, ana, _admin = other_server(casino)
    assert "It costs" in text(await preview(casino, "cherries", ana, channel))
    channel, admin = casino.abroad(casino.admin)
    assert not {"Manage", "Roles"} & buttons(await enter(casino, admin, channel)).keys()
    await buy(casino, "cherries", admin, channel)
    assert (await casino.balance(admin, channel), await casino.balance(casino.admin)) == (800, 1000)
    assert "🍒" in text((await casino.slash(admin, "solo", channel)).response)


async def test_purchases_outlast_a_season(casino):
    await buy(casino, "cherries")
    panel = (await casino.slash(casino.admin, "casino season")).response
    await casino.press(casino.admin, next(label for label in buttons(panel) if label.startswith("Start")), panel)
    assert await casino.balance(casino.ana) == 1000
    assert "🍒" in text((await casino.slash(casino.ana, "solo")).response)


async def test_purchases_are_in_a_players_download_and_go_with_their_data(casino):
    await buy(casino, "cherries")
    await play(casino, WIN)
    panel = (await casino.slash(casino.ana, "privacy")).response
    file = downloaded(casino, await casino.press(casino.ana, "Download my data", panel))
    assert '"item": "cherries"' in json.dumps(json.loads(file))
    await delete(casino, casino.ana)
    await casino.wait(2)
    assert await rows_with(casino, casino.ana.id) == await rows_with(casino, "cherries") == []
    assert "🍒" not in casino.text()


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        ("UPDATE purchases SET price = 100", "has a purchase of 200, but should have 1"),
        ("DELETE FROM purchases", "the shop moved -200 for no purchase"),
        ("UPDATE entries SET key = NULL", "has a purchase of 0, but should have 200"),
        ("UPDATE purchases SET kind = 'role', state = 'refunded', refunded_at = at", "has a refund of 0"),
    ],
)
async def test_the_audit_covers_purchases(casino, damage, fault):
    await buy(casino, "cherries")

    def faults_after_damage(tx):
        tx.run("SAVEPOINT damage")
        tx.run(damage)
        found = list(STORED.faults(tx))
        tx.run("ROLLBACK TO damage")
        return found

    (found,) = await casino.services.database.run(faults_after_damage)
    assert fault in found


async def test_a_purchase_outlasts_its_entry_in_the_ledger(casino):
    await buy(casino, "cherries")
    run = casino.services.database.run
    await run(pruning.fold_entries, 0, casino.services.clock.now() + 1)
    assert await rows_with(casino, "shop:1:purchase") == []
    assert await run(purchases.owned, Account(casino.guild.id, casino.ana.id)) == {SeatBadge.CHERRIES}


async def test_history_names_what_was_bought_to_the_player_and_to_moderators(casino):
    await buy(casino, "walnut")
    await buy(casino, "harlequin")
    said = await says(casino, casino.ana, "history", show="movements")
    assert "−400** Shop · Walnut (nameplate)" in said and "−200** Shop · Harlequin (card back)" in said
    panel = (await casino.slash(casino.admin, "moderate", player=casino.ana)).response
    await casino.press(casino.admin, "Other movements", panel)
    assert "Walnut (nameplate)" in text(panel)


async def test_the_warning_before_a_deletion_names_purchases(casino):
    await casino.press(casino.ana, "Delete my data", panel := (await casino.slash(casino.ana, "privacy")).response)
    assert "shop purchases go for good, with no refund" in text(panel)
