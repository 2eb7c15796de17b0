import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.features.imports.files import json_stream, limits, read_balances, refusals, sorted_rows
from bot.features.imports.files.notes import Note
from bot.features.imports.files.writing import EXPORT_HEADER, export_lines
from bot.features.imports.store import Exported
from bot.game.chips import MAX_CHIPS
from bot.refusal import Refusal
from bot.ui.refusals import explain
from bot.ui.typed.amounts import AbsurdAmount, AmbiguousAmount
from bot.ui.words import Words

ANA, BEN, HERE, AWAY = 123456789012345678, 1234567890123456789, 305129477627969547, 297910194841583617


def opened(text, encoding="utf-8"):
    for name, value in {"ANA": ANA, "BEN": BEN, "HERE": HERE, "AWAY": AWAY}.items():
        text = text.replace(name, str(value))
    return read_balances(text.encode(encoding), HERE)


def balances(file):
    return dict(zip(file.balances.user_ids, file.balances.amounts, strict=True))


def read(text, encoding="utf-8"):
    return balances(opened(text, encoding))


def bad_rows(text):
    with pytest.raises(refusals.BadRows) as refused:
        opened(text)
    rows = [(row.number, type(row.cause)) for row in refused.value.rows]
    assert len(rows) == refused.value.count
    return rows


@pytest.mark.parametrize(
    "text",
    [
        "user_id,balance\nANA,1234.5\nBEN,12000",
        "\ufeffuser_id,balance\r\nANA,1234.50\r\nBEN,12000.00\r\n",
        "user_id,balance\rANA,1234.5\rBEN,12000\r",
        "sep=;\nUser ID;BALANCE\nANA;1.234,5\nBEN;12.000",
        "user_id;balance\nANA;1\u00a0234,50 €\nBEN;12\u202f000",
        "user_id;balance\nANA;1'234.50\nBEN;12'000",
        "user_id;balance\nANA;1,234.5\nBEN;12,000",
        'user_id,balance\nANA,"$1,234.50"\nBEN,"12,000"',
        'user_id,balance\nANA,"1.234,50"\nBEN,12.000',
        "user_id\tbalance\nANA\t1,234.5\nBEN\t12,000",
        '"Balances, December",,\n,,\nuser_id,balance,\n\nANA,1234.5,\n,,\nBEN,12000,\n,,\n',
        'Rank, Chips ,Name,Discord ID,id\n1, 1234.5 ,"a,\nb", ANA ,1\n2,12000,c;d,BEN,2',
        "Player (Discord id),Balance (chips)\nANA,1234.5\nBEN,12000",
        'member,coins\n<@ANA>,1234.5\n"=""BEN""",12000',
        "id,points\n'ANA,1234.5\n<@!BEN>,12000",
        "user_id,balance\nANA,1.2345E+03\nBEN,1.200E+04",
        "user_id;balance\nANA;1,2345E+03\nBEN;1,2e4",
        "user_id,balance\nANA.0,1234.5000000000002\nBEN.0,12000.0",
        "user_id,balance\nANA,1234.5\nuser_id,balance\nBEN,12000",
        "[Our server] balances\nuser_id,balance\n,(chips)\nANA,1234.5\nBEN,12000\n# the end",
        "id,user,balance\n1,ANA,1234.5\n2,BEN,12000",
        "guild_id,user_id,balance\nAWAY,ANA,1234.5\nAWAY,BEN,12000",
        "guild_id,user_id,balance\nAWAY,ANA,7\nHERE,ANA,1234.5\nHERE,BEN,12000",
    ],
)
def test_a_file_as_spreadsheets_and_other_bots_save_it(text):
    assert read(text) == {ANA: 123_450, BEN: 1_200_000}


SHAPES = {
    "UnbelievaBoat": """[{"rank": "1", "user_id": "ANA", "cash": -0.5, "bank": 1235, "total": 1234.5},
        {"rank": "2", "user_id": "BEN", "cash": 0, "bank": 12000, "total": 12000}]""",
    "a page": """{"total": 2, "users": [{"id": ANA, "coins": 1234.500}, {"id": BEN, "coins": "12,000"}], "page": 1}""",
    "Red": """{"384734293238749": {"GLOBAL": {"schema_version": 1}, "GUILD": {"HERE": {"currency": "credits"}},
        "MEMBER": {"AWAY": {"ANA": {"balance": 7}}, "HERE": {"ANA": {"name": "a", "balance": 1234.5, "created_at": 1},
        "BEN": {"name": "b", "balance": 12000}}}}}""",
    "Red, global": """{"384734293238749": {"USER": {"ANA": {"balance": 1234.5}, "BEN": {"balance": 12000}}}}""",
    "a map": """\ufeff{"ANA": 1234.5, "BEN": 1.2e4}""",
    "wallets": """{"ANA": {"wallet": 234.5, "bank": 1000, "bag": [{"id": "pc", "amount": 2}]},
        "BEN": {"bank": 12000}}""",
    "nested": """{"ANA": {"bal": {"wallet": 34.5, "bank": 1200}, "stats": {"total": 3}},
        "BEN": {"bal": {"bank": 12000}}}""",
    "maps apart": """{"wallet": {"ANA": -0.5, "BEN": 12000}, "bank": {"ANA": 1235}, "xp": {"ANA": 9}}""",
    "quick.db": """[{"ID": "money_HERE_ANA", "data": 234.5}, {"ID": "daily_HERE_ANA", "data": 1700000000000},
        {"ID": "bank_HERE_ANA", "data": 1000}, {"ID": "money_AWAY_BEN", "data": 7}, {"ID": "prefix_HERE", "data": "!"},
        {"id": "money_BEN_HERE", "value": 12000}]""",
    "pairs": """[["ANA", 1234.5], ["BEN", {"balance": 12000}]]""",
    "MongoDB": """{"_id": {"$oid": "5f1"}, "user": {"$numberLong": "ANA"}, "coins": 1234.5}
        {"_id": {"$oid": "5f2"}, "user": {"$numberLong": "BEN"}, "coins": {"$numberInt": "12000"}}""",
    "servers": """[{"id": "AWAY", "bank": 5, "members": [{"user": {"id": "ANA"}, "money": 7}]},
        {"id": "HERE", "bank": 5,
        "members": [{"user": {"id": "ANA"}, "money": 1234.5}, {"user": {"id": "BEN"}, "money": 12000}]}]""",
    "pasted": """```json\n// ours\n[{"id": "ANA", "chips": 1234.5,}, {"id": "BEN", "chips": 12000},]\n```""",
}


@pytest.mark.parametrize("shape", SHAPES)
def test_json_as_other_bots_keep_it(shape):
    assert read(SHAPES[shape]) == {ANA: 123_450, BEN: 1_200_000}


@pytest.mark.parametrize("indent", [None, 2])
def test_a_file_larger_than_what_is_held_at_once(monkeypatch, indent):
    monkeypatch.setattr(json_stream, "WINDOW", 100)
    monkeypatch.setattr(sorted_rows, "RUN", 7)
    wanted = {ANA - 37 * n: 1001 * n for n in range(300)}
    listed = {"users": [{"user_id": user_id, "cash": has} for user_id, has in wanted.items()]}
    for whole in (wanted, {HERE: wanted}, listed):
        assert read(json.dumps(whole, indent=indent)) == {user_id: 100 * has for user_id, has in wanted.items()}


@pytest.mark.parametrize(
    ("header", "cells", "chips", "ignored"),
    [
        ("cash,bank,total", "1,2,3", 3, []),
        ("cash,bank,total", "1,2,", 3, ["total"]),
        ("cash,bank", "500,2000000", 2_000_500, []),
        ("Balance,Bank,XP", "1,2,9", 3, ["XP"]),
        ("wallet,bank,net worth", "-1,5,99", 4, ["net worth"]),
        ("balance,cash,bank", "3,1,2", 3, []),
        ("balance,total", "1,9", 1, ["total"]),
        ("total,gold", "1,9", 1, ["gold"]),
        ("balance,bank,currency", "1,Bank of Ana,USD", 1, ["bank", "currency"]),
        ("balance,on_tables", "1,2", 3, []),
    ],
)
def test_the_total_is_used_or_the_parts_are_added(header, cells, chips, ignored):
    file = opened(f"user_id,{header}\nANA,{cells}")
    assert (balances(file), file.columns.ignored) == ({ANA: 100 * chips}, ignored)


@pytest.mark.parametrize(
    ("row", "note", "chips"),
    [
        *((f"BEN,,,{debt}", Note.DEBT, 0) for debt in ("-5", "(5)", "-$5", "$-5", "5-", "−1E+3", "-Infinity")),
        ("BEN,5,Infinity,Infinity", Note.INFINITE, None),
        ("BEN,1,2,9", Note.TOTAL_DIFFERS, 9),
        ("BEN,,2,", Note.EMPTY_PART, 2),
        ("BEN,,,1.2E+11", Note.SHORTENED, 12 * 10**10),
        ("Grand total:,1,2,3", Note.TOTAL_ROW, None),
        (",Summe,,3", Note.TOTAL_ROW, None),
    ],
)
def test_a_row_that_is_changed_or_skipped_is_noted(row, note, chips):
    file = opened(f"user_id,cash,bank,total\nANA,1,2,3\n{row}")
    assert list(file.notes) == [note]
    assert balances(file) == {ANA: 300} | ({} if chips is None else {BEN: 100 * chips})


def test_names_in_another_encoding_do_no_harm():
    assert read("name;user_id;balance\nZoë;ANA;0", "cp1252") == {ANA: 0}


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        *((f"{cell},5", refusals.RoundedId) for cell in ("1.23E+17", '"1,23457E+17"', "1E+18", f"{float(BEN):.1f}")),
        *((f"{cell},5", refusals.NotAnId) for cell in ("ben", "42", "9" * 19)),
        (",5", refusals.NoId),
        ("ANA,5", refusals.ListedTwice),
        ("BEN", refusals.RaggedRow),
        ("BEN,1,000", refusals.RaggedRow),
        ("BEN,1.000", AmbiguousAmount),
        ("BEN," + "9" * 14, AbsurdAmount),
        ("BEN,1E+999", AbsurdAmount),
        ("BEN,", refusals.BlankBalance),
        *((f"BEN,{cell}", refusals.BadBalance) for cell in ("0.001", "50%", "all", "#REF!", "NaN", "--5")),
    ],
)
def test_a_bad_row_refuses_the_file_with_its_number_and_cause(row, cause):
    assert bad_rows(f"Title\nuser_id,balance\nANA,5\n\n{row}") == [(5, cause)]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("id,chips\nx,1\nANA,1\nANA,2\nBEN,y", {2: refusals.NotAnId, 4: refusals.ListedTwice, 5: refusals.BadBalance}),
        ("user_id,balance,note\nANA,5,\nBEN,12,000,", {3: refusals.RaggedRow}),
        ('user_id,balance,name\nANA,5,"ana\nBEN,6,ben', {2: refusals.OpenQuote}),
        ("id,chips\n123456789012345000,1\n223456789012345000,2\n1234567890123450000,3", {2: refusals.RoundedId}),
        ('{"123456789012345680": 1, "175928847299117060": 2, "1234567890123456800": 3}', {1: refusals.RoundedId}),
        ('{"ANA": 1, "ANA": 2, "42": 3}', {2: refusals.ListedTwice, 3: refusals.NotAnId}),
        ('[{"id": "ANA", "chips": null}, {"chips": 5}]', {1: refusals.BlankBalance, 2: refusals.NoId}),
        ('[{"id": "ANA", "chips": 1, "chips": 2}]', {1: refusals.TwoColumns}),
        ('{"ANA": true, "BEN": NaN}', {1: refusals.BadBalance, 2: refusals.BadBalance}),
    ],
)
def test_every_bad_row_is_listed_in_order(text, rows):
    assert bad_rows(text) == list(rows.items())


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("", refusals.NoHeader),
        ("ANA,5", refusals.NoHeader),
        ("user_id,balance\n,\n", refusals.NoBalances),
        ("user_id,coins,points\nANA,1,2", refusals.TwoColumns),
        ("user_id,Balance (old),Balance (new)\nANA,1,2", refusals.TwoColumns),
        ("guild,user,coins\nAWAY,ANA,1\nBEN,ANA,2", refusals.OnlyOtherServers),
        ('[{"id": "ANA", "chips": 1}, {"id": "BEN", "chi', refusals.BrokenJson),
        ('[{"id": "ANA", "chips": 1}', refusals.BrokenJson),
        ("{'ANA': 1}", refusals.BrokenJson),
        pytest.param("[" * 5000, refusals.BrokenJson, id="too deep"),
        ('{"xp": {"ANA": 1}}', refusals.NoPlayersInJson),
        ("[]", refusals.NoPlayersInJson),
        ("user_id,cash,bank\n" + "".join(f"{ANA + n},5,5\n" for n in range(4)), refusals.FileTooBig),
    ],
)
def test_a_file_that_cannot_be_used(monkeypatch, text, refusal):
    monkeypatch.setattr(limits, "MAX_ROWS", 3)
    with pytest.raises(refusal):
        read(text)


KEYS = st.sampled_from([str(ANA), f"bank_{BEN}", "id", "data", "users", "balance", "bank", "total", "on_tables", "$"])
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | KEYS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
)


@given(
    st.binary()
    | st.text(',;"\n\r\x00 1.-e(').map(lambda rows: f"user_id,balance\n{ANA}{rows}".encode())
    | ANY_JSON.map(lambda value: json.dumps(value).encode())
)
def test_any_bytes_are_balances_or_a_refusal_with_words(content):
    try:
        assert all(0 <= amount <= limits.MAX_EXPORTED for amount in read_balances(content, HERE).balances.amounts)
    except Refusal as refusal:
        assert explain(Words(), refusal)
    except refusals.BadRows as bad:
        assert all(explain(Words(), row.cause) for row in bad.rows)


@given(st.text('=+-@＝;,"\t\r\n a') | st.text(), st.integers(0, 100 * MAX_CHIPS), st.integers(0, MAX_CHIPS))
def test_an_export_reads_back_the_same_and_no_cell_is_a_formula(name, balance, staked):
    content = EXPORT_HEADER + b"".join(export_lines([Exported(ANA, name, balance, staked)]))
    assert balances(read_balances(content, HERE)) == {ANA: balance + staked}
    for delimiter in ",;\t":
        cells = [cell for row in csv.reader(io.StringIO(content.decode()), delimiter=delimiter) for cell in row]
        assert not any(cell.lstrip().startswith(tuple("=+-@＝")) for cell in cells)


@pytest.mark.parametrize(
    "text",
    [
        '{"HERE": {"shop": [{"id": 1, "name": "hat", "price": 5}], "ANA": {"money": 5, "bank": 70}}}',
        '[{"ID": "money_HERE_ANA", "json": "75"}]',
        "user_id,cash,bank\nANA,75,NULL",
        "user_id\tcash\tbank\nANA\t\\N\t75",
    ],
)
def test_a_databases_dump_is_read_past_its_shop_and_its_nulls(text):
    assert read(text) == {ANA: 7500}


@pytest.mark.parametrize("text", ['{"ANA": 1033.3333333333333, "BEN": 5.25}', "id,cash\nANA,1033.3333\nBEN,5.25"])
def test_a_balance_that_a_bot_has_divided_is_rounded_with_a_note(text):
    assert balances(file := opened(text)) == {ANA: 103333, BEN: 525}
    assert file.notes[Note.ROUNDED].first == [ANA]


def test_a_file_in_utf_16_is_told_how_to_save_it():
    with pytest.raises(refusals.NoHeader):
        opened("user_id\tbalance\nANA\t500\n", "utf-16")
