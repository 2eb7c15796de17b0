import json

import pytest
from click.testing import CliRunner

from bot.cli.verify import verify
from bot.features.fairness.rules import MAX_BYTES, DealtRound, Proof
from bot.game.shoe import METHOD, Shoe, commitment

SHOE = Shoe(bytes(range(32)).hex(), 1, ("12", "café"))
ROUNDS = tuple(
    DealtRound(number, tuple(SHOE.card(start, nth) for nth in range(size)))
    for number, start, size in [(7, 0, 20), (8, 20, 20), (9, 40, 20)]  # the last runs the shoe dry
)
FILE = Proof(METHOD, commitment(SHOE.seed), SHOE, ROUNDS).to_json()
PROOF = json.loads(FILE)


def run(content):
    return CliRunner().invoke(verify, ["-"], input=content)


def reason(content):
    result = run(content)
    assert (result.exit_code, type(result.exception), result.stdout) == (1, SystemExit, "")
    (line,) = result.stderr.splitlines()
    assert len(line) < 300
    return line


def changed(**changes):
    return json.dumps(PROOF | changes).encode()


def test_a_true_proof_holds_and_names_the_hash_to_compare(tmp_path):
    (path := tmp_path / "shoe.json").write_bytes(FILE)
    result = CliRunner().invoke(verify, [str(path)])
    assert result.exit_code == 0
    for fact in ("60 cards", "7 to 9", PROOF["hash"]):
        assert fact in result.stdout


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_it_still_holds_once_an_editor_has_saved_it(encoding):
    text = json.dumps(PROOF | {"seed": PROOF["seed"].upper()}, ensure_ascii=False, indent="\t", sort_keys=True)
    assert run(text.replace("\n", "\r\n").encode(encoding)).exit_code == 0


def test_every_changed_card_is_found():
    for at, each in enumerate(PROOF["rounds"]):
        for nth, card in enumerate(cards := each["cards"].split()):
            forged = [*cards[:nth], card[0] + ("h" if card[1] == "s" else "s"), *cards[nth + 1 :]]
            rounds = [*PROOF["rounds"][:at], each | {"cards": " ".join(forged)}, *PROOF["rounds"][at + 1 :]]
            said = reason(changed(rounds=rounds))
            assert f"card {nth + 1} of round {each['round']} is {forged[nth]}, but the shoe gives {card}" in said


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"seed": "1" + PROOF["seed"][1:]}, "does not match the hash"),
        ({"hash": "0" * 64}, "does not match the hash"),
        ({"seed": "0" * 64, "hash": commitment("0" * 64)}, "the shoe gives"),
        ({"mix": ["12", "cafe"]}, "the shoe gives"),
        ({"decks": 2}, "the shoe gives"),
        ({"rounds": PROOF["rounds"][1:]}, "the shoe gives"),
        ({"rounds": [*PROOF["rounds"], {"round": 10, "cards": "As"}]}, "after the shoe has run out"),
        ({"rounds": [each | {"round": n} for each, n in zip(PROOF["rounds"], (7, 8, 90), strict=True)]}, "90 follows"),
        ({"rounds": []}, "no rounds"),
        ({"rounds": [{"round": 1, "cards": ""}]}, "0 cards"),
        ({"rounds": [{"round": 1, "cards": "As " * 9999}]}, "no round can have"),
        ({"rounds": [{"round": 1, "cards": "Joker" * 999}]}, "not a card"),
        ({"rounds": ["As"]}, '"round" is missing'),
        ({"seed": "abc"}, "64 hexadecimal digits"),
        ({"seed": None}, '"seed" is missing'),
        ({"decks": 10**9}, "1 to 8"),
        ({"decks": True}, '"decks"'),
        ({"mix": [12]}, "list of texts"),
        ({"mix": ["\ud800"]}, "list of texts"),
        ({"method": 2}, "method 2"),
    ],
)
def test_a_changed_proof_fails_with_its_reason(changes, said):
    assert said in reason(changed(**changes))


@pytest.mark.parametrize(
    "content",
    [b"", b"[]", b"{}", b"\x89PNG\r\n", FILE[:200], b"[" * 100_000, b"9" * 9999, FILE + b" " * MAX_BYTES],
    ids=len,
)
def test_a_file_that_is_no_proof_says_so(content):
    assert "not a proof" in reason(content)


def test_a_missing_file_is_bad_usage(tmp_path):
    assert CliRunner().invoke(verify, [str(tmp_path / "none.json")]).exit_code == 2
