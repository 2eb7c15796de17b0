"""/fair, with the real shoe dealing."""

import hashlib
import json
import re

import pytest
from click.testing import CliRunner

from bot.cli.verify import verify
from bot.tables import dealing
from tests.support.casino import buttons, parts, raw_text, text
from tests.support.panels import downloaded, says


def hashes(said):
    return re.findall("[0-9a-f]{32,64}", said)


async def play_on(casino):
    """Ana bets, and lets her time run out. Returns the cards that the table showed."""
    await casino.slash(casino.ana, "blackjack", bet="10")
    await casino.wait(2)
    if "Deal" in buttons(casino.table()):
        await casino.press(casino.ana, "Deal")
    await casino.wait(55)
    assert "Rebet" in buttons(casino.table())
    return [
        rank[0].replace("1", "T") + "shdc"["♠♥♦♣".index(suit)]
        for rank, suit in re.findall(r"(\w+)([♠♥♦♣])", casino.text())
    ]


async def proof(casino, **options):
    content = downloaded(casino, await casino.slash(casino.ben, "fair", **options))
    assert CliRunner().invoke(verify, ["-"], input=content).exit_code == 0
    return json.loads(content)


async def test_the_hash_comes_before_the_first_card_and_the_seed_only_after_the_last(casino):
    await casino.slash(casino.ana, "blackjack")
    (promised,) = hashes(casino.text())
    seen = [await play_on(casino)]
    await casino.restart()
    seen += [await play_on(casino)]
    assert promised[:12] in casino.text()
    live = await casino.slash(casino.ben, "fair")
    assert promised in text(live)
    assert not live.response.attachments
    assert "No retired shoe" in await says(casino, casino.ben, "fair", shoe=promised)
    await casino.press(casino.ana, "Download my data", (await casino.slash(casino.ana, "privacy")).response)
    sent = casino.all_sent() + str(casino.env.backend.cdn._blobs)

    await casino.wait(300)
    shoe = await proof(casino)
    assert hashlib.sha256(bytes.fromhex(shoe["seed"])).hexdigest() == shoe["hash"]
    assert shoe["hash"].startswith(promised)
    assert shoe["seed"] not in sent
    assert [sorted(each["cards"].split()) for each in shoe["rounds"]] == [sorted(cards) for cards in seen]
    said = await says(casino, casino.ben, "fair")
    assert shoe["seed"] in said
    assert "knows the seed" in said


async def test_each_shoe_is_retired_at_its_cut_card_and_found_again_by_its_hash(casino):
    await casino.set_house(penetration=1)  # four cards, which every round reaches
    await casino.slash(casino.ana, "blackjack")
    promised = []
    for _ in range(3):
        promised += hashes(casino.text())
        await play_on(casino)
    assert len(set(promised)) == 3
    assert (await proof(casino))["hash"].startswith(promised[-1])
    assert (await proof(casino, shoe=f"`{promised[0][:12].upper()}`"))["hash"].startswith(promised[0])
    offered = await casino.ben.autocomplete(casino.channel, "fair", "shoe", "")
    assert [each["value"][:32] for each in offered] == promised[::-1]
    assert "first 8 characters" in await says(casino, casino.ben, "fair", shoe="%")


async def test_phrases_and_clicks_go_into_the_next_shoe_and_not_the_one_in_play(casino):
    await casino.set_house(penetration=0)
    bet = await casino.slash(casino.ana, "blackjack", bet="10")
    for who, phrase in [(casino.ben, "first"), (casino.cy, "سلام 🂡"), (casino.ben, "second")]:
        assert "next shoe" in await says(casino, who, "fair", phrase=phrase)
    casino.stack("T 9 T 9")
    deal = await casino.press(casino.ana, "Deal")
    await casino.slash(casino.ben, "fair", phrase="too late")
    await casino.wait(40)
    mix = json.loads(downloaded(casino, await casino.slash(casino.ben, "fair")))["mix"]
    assert mix == [str(bet._interaction.id), str(deal._interaction.id), "second", "سلام 🂡"]
    await play_on(casino)
    assert (await proof(casino))["mix"][1:] == ["too late"]


async def test_a_host_who_deals_other_cards_is_caught(casino, monkeypatch):
    await casino.deal("As As As As Ks Ks Ks Ks", casino.ana, casino.ben, casino.cy)
    await casino.slash(casino.admin, "casino close")
    monkeypatch.undo()
    checked = CliRunner().invoke(verify, ["-"], input=downloaded(casino, await casino.slash(casino.ben, "fair")))
    assert checked.exit_code == 1
    assert "but the shoe gives" in checked.output


async def test_a_phrase_needs_a_table_stays_text_and_has_a_limit(casino):
    assert "no open table" in await says(casino, casino.ana, "fair", phrase="hello")
    await play_on(casino)
    await casino.slash(casino.admin, "casino close")
    await casino.deal("T 9 T 9")
    for n in range(20):
        fullest = (await casino.slash(casino.member(f"p{n}"), "fair", phrase="`@everyone".ljust(64, "w"))).response
    assert "@everyone" not in text(fullest)
    assert len(hashes(text(fullest))) == 4
    assert len(raw_text(fullest)) <= 4000
    assert len(parts(fullest)) <= 40
    assert "can take: 20 phrases" in await says(casino, casino.ben, "fair", phrase="one more")


@pytest.mark.errors
async def test_a_table_that_fails_and_is_refunded_still_proves_the_rounds_that_it_finished(casino, monkeypatch):
    def fail(tx, table):
        raise RuntimeError("a bug")

    seen = await play_on(casino)
    monkeypatch.setattr(dealing, "pay", fail)
    await casino.slash(casino.ana, "blackjack", bet="10")
    await casino.wait(90)
    assert "couldn't go on" in casino.text()
    (only,) = (await proof(casino))["rounds"]
    assert sorted(only["cards"].split()) == sorted(seen)
