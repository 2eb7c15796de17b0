"""A checker that follows docs/fairness.md and imports nothing from the bot, run on the page and on real proofs."""

import hashlib
import hmac
import json
import re
from itertools import chain, count, islice
from pathlib import Path

import pytest

from tests.support.panels import downloaded

PAGE = (Path(__file__).parents[2] / "docs" / "fairness.md").read_text(encoding="utf-8")
EXAMPLE, VECTORS, REJECTION = map(json.loads, re.findall(r"```json\n(.*?)```", PAGE, re.DOTALL))


def u32(number):
    return number.to_bytes(4, "big")


def digest(mix):
    return hashlib.sha256(b"".join(u32(len(text.encode())) + text.encode() for text in mix)).digest()


def stream(seed, mix):
    for number in count():
        block = hmac.new(bytes.fromhex(seed), digest(mix) + u32(number), hashlib.sha256).digest()
        yield from (int.from_bytes(block[at : at + 4], "big") for at in range(0, 32, 4))


def shuffle(items, words):
    items = list(items)
    for n in range(len(items), 1, -1):
        other = next(word for word in words if word < 2**32 - 2**32 % n) % n
        items[n - 1], items[other] = items[other], items[n - 1]
    return items


def round_cards(seed, mix, decks, dealt):
    """The endless cards of a round that begins with this many dealt."""
    words, pack = stream(seed, mix), [rank + suit for suit in "shdc" for rank in "A23456789TJQK"] * decks
    shoe = shuffle(pack, words)
    yield from shoe[dealt:]
    yield from shuffle(shoe[:dealt], words)
    yield from chain.from_iterable(shuffle(pack, words) for _ in count())


def holds(proof):
    if (proof["format"], proof["method"]) != ("blackjack-bot proof", 1) or not proof["rounds"]:
        return False
    dealt = 0
    for number, each in enumerate(proof["rounds"], proof["rounds"][0]["round"]):
        cards = each["cards"].split()
        due = round_cards(proof["seed"], proof["mix"], proof["decks"], dealt)
        if each["round"] != number or dealt >= 52 * proof["decks"] or cards != list(islice(due, len(cards))):
            return False
        dealt += len(cards)
    return hashlib.sha256(bytes.fromhex(proof["seed"])).hexdigest() == proof["hash"]


@pytest.mark.parametrize("vector", VECTORS)
def test_the_pages_vectors(vector):
    seed, mix, decks = EXAMPLE["seed"], vector["mix"], vector["decks"]
    assert digest(mix).hex() == vector["digest"]
    assert list(islice(stream(seed, mix), len(vector["words"]))) == vector["words"]
    for dealt, cards in [(0, vector["first_cards"].split()), (52 * decks - 2, vector["dry"].split())]:
        assert list(islice(round_cards(seed, mix, decks, dealt), len(cards))) == cards


def test_the_pages_rejected_word():
    assert shuffle(REJECTION["items"], iter(REJECTION["words"])) == REJECTION["shuffled"]


def test_the_pages_example_holds_until_it_is_changed():
    assert holds(EXAMPLE)
    changes = {"hash": "0" * 64, "seed": "0" * 64, "decks": 5, "mix": [], "rounds": EXAMPLE["rounds"][1:]}
    assert [key for key, value in changes.items() if holds(EXAMPLE | {key: value})] == []


async def test_a_real_proof_holds_even_from_a_shoe_that_ran_dry(casino, monkeypatch):
    monkeypatch.setattr("secrets.token_hex", lambda size: EXAMPLE["seed"])
    monkeypatch.setattr("bot.tables.shuffling.add_click", lambda table, click: None)  # so that the cards never vary
    await casino.set_house(decks=1, penetration=85, together="yes")
    await casino.bot.remove_cog("Upkeep")  # grading under new rules takes seconds
    seven = [casino.member(f"p{n}") for n in range(7)]
    await casino.slash(casino.ana, "blackjack")
    await casino.slash(casino.ana, "fair", phrase="naïve 幸运 🂡")
    for _ in range(3):
        for who in seven:
            await casino.slash(who, "blackjack", bet="10")
        await casino.wait(70)
    proof = json.loads(downloaded(casino, await casino.slash(casino.ana, "fair")))
    assert sum(len(each["cards"].split()) for each in proof["rounds"]) > 52
    assert holds(proof)
    assert not holds(proof | {"mix": []})


async def test_a_real_proof_holds_with_a_secret_seed_and_clicks_mixed_in(casino):
    await casino.slash(casino.ana, "blackjack", bet="10")
    await casino.press(casino.ana, "Deal")
    await casino.slash(casino.admin, "casino close")
    proof = json.loads(downloaded(casino, await casino.slash(casino.ana, "fair")))
    assert len(proof["mix"]) == 2
    assert holds(proof)
