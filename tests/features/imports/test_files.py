import csv
import io
import json
import random
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.features.imports.files import limits, refusals
from bot.features.imports.files.balances import Note
from bot.features.imports.files.reading import Choice, read_file
from bot.features.imports.files.table import SAMPLE
from bot.features.imports.files.writing import EXPORT_HEADER, export_lines
from bot.features.imports.store import Exported
from bot.game.chips import MAX_CHIPS
from bot.refusal import Refusal
from bot.ui.refusals import explain
from bot.ui.typed.amounts import AbsurdAmount, AmbiguousAmount
from bot.ui.words import Words
from tests.support.balance_files import ANA, AWAY, BEN, GUESSED, HERE, PICKED, filled

BOTH = {ANA: 123_450, BEN: 1_200_000}


def opened(text, picked=None, encoding="utf-8", guild_ids=()):
    return read_file(filled(text).encode(encoding), picked or Choice(), HERE, guild_ids)


def balances(file):
    return dict(zip(file.balances.user_ids, file.balances.amounts, strict=True))


def skipped(file):
    assert len(file.balances.skipped) == file.balances.skipped_count
    return [(each.player if file.is_json else each.row, type(each.cause)) for each in file.balances.skipped]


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
        "user_id;balance\nANA;1 234,50 zł\nBEN;12.000,00 TL",
        'user_id,balance\nANA,"?1,234.50"\nBEN,"\\12,000"',
        "user_id,balance\nANA,1234.500\nBEN,12000.000",
        "[Our server] balances\nuser_id,balance\n,(chips)\nANA,1234.5\nBEN,12000\n# the end",
        "id,user,balance\n1,ANA,1234.5\n2,BEN,12000",
        "user_id,balance\nANA,1234.5\nBEN,12000\nANA,1234.50",
        "Name;Saldo;Balance\nAna (ANA);x;R$ 1.234,50\nBen (BEN);y;12.000 ₽",
        "key,coins\nHERE_ANA,1234.5\nAWAY_ANA,7\nHERE_BEN,12000",
        "guild_id,user_id,balance\nAWAY,ANA,1234.5\nAWAY,BEN,12000",
        "guild_id,user_id,balance\nAWAY,ANA,7\nHERE,ANA,1234.5\nHERE,BEN,12000",
    ],
)
def test_a_file_as_spreadsheets_and_other_bots_save_it(text):
    assert balances(opened(text)) == BOTH


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text", ['user_id,balance\r\nANA,"£1,234.50"\r\nBEN,"£12,000.00"', "id;é;cash\nANA;Zoë;1\xa0234,5 €\nBEN;;12000"]
)
def test_what_excel_saves_on_windows(text, encoding):
    assert balances(opened(text, encoding=encoding)) == BOTH


@pytest.mark.parametrize("encoding", ["cp1251", "cp932"])
def test_names_in_another_code_page_do_no_harm(encoding):
    assert balances(opened("Имя;user_id;balance\nАнна;ANA;1234,5\nБен;BEN;12000", encoding=encoding)) == BOTH


@pytest.mark.parametrize("shape", GUESSED)
def test_what_other_bots_keep(shape):
    assert balances(opened(GUESSED[shape])) == BOTH


@pytest.mark.parametrize("shape", PICKED)
def test_a_file_in_doubt_is_not_guessed_at_and_the_menus_settle_it(shape):
    text, picked = PICKED[shape]
    asking = opened(text)
    assert asking.balances is None
    assert set(picked.amounts) <= set(asking.amounts) and picked.player in (None, *asking.ids)
    assert balances(opened(text, picked)) == BOTH


@pytest.mark.parametrize(
    ("header", "cells", "chips"),
    [
        ("cash,bank,total", "1,2,9", 9),
        ("cash,bank,total", "1,2,", 3),
        ("cash,bank", "500,2000000", 2_000_500),
        ("Balance,Bank,XP", "1,2,9", 3),
        ("wallet,bank,net worth", "-1,5,99", 4),
        ("balance,cash,bank", "3,1,2", 3),
        ("balance,total", "1,9", 1),
        ("cash,total", "1,9", 9),
        ("balance,bank,currency", "1,Bank of Ana,USD", 1),
        ("balance,on_tables", "1,2", 3),
        ("total,gold", "1,9", None),
        ("Balance (old),Balance (new)", "1,2", None),
        ("balance,balance", "1,2", None),
        ("cash,bank,bank", "1,2,3", None),
        ("xp", "1", None),
        ("dinheiro,bank", "1,2", None),
        ("money,banco", "1,2", None),
        ("wallet,deposit", "1,2", None),
        ("wallet,bank,bank_limit", "1,2,9", 3),
    ],
)
def test_the_total_is_used_or_the_parts_are_added_or_the_admin_is_asked(header, cells, chips):
    file = opened(f"user_id,{header}\nANA,{cells}")
    assert (file.balances and balances(file)) == (chips and {ANA: 100 * chips})


@pytest.mark.parametrize(
    ("cell", "note", "hundredths"),
    [
        *((debt, Note.DEBT, 0) for debt in ("-5", "(5)", "-$5", "$-5", "5-", "−1E+3")),
        ("NULL", Note.EMPTY_PART, 0),
        ("1.2E+11", Note.SHORTENED, 12 * 10**12),
        ("1033.3333333333333", Note.ROUNDED, 103333),
    ],
)
def test_a_balance_that_is_changed_or_in_doubt_is_noted(cell, note, hundredths):
    file = opened(f"user_id,cash,bank\nANA,3,0\nBEN,{cell},0")
    assert {each: list(who) for each, who in file.balances.notes.items()} == {note: [BEN]}
    assert balances(file) == {ANA: 300, BEN: hundredths}


@pytest.mark.parametrize(
    ("delimiter", "other", "cell", "hundredths"),
    [
        (";", "1033.333", "12.125", 1212),
        ("\t", "1033,333", "12,125", 1212),
        (",", "0.125", "12.500", 1250),
        ("\t", "1.250.000", "12.125", 1_212_500),
        (";", "500", "12.125", 1_212_500),
        (";", "7.5", "12.125", None),
    ],
)
def test_the_rest_of_the_column_shows_what_a_mark_before_three_digits_means(delimiter, other, cell, hundredths):
    file = opened(f"user_id{delimiter}balance\nANA{delimiter}{other}\nBEN{delimiter}{cell}")
    assert balances(file).get(BEN) == hundredths and ANA in balances(file)


@pytest.mark.parametrize(
    ("header", "split", "other"),
    [
        ("balance,note", "1,000", "5"),
        ("balance,note", "1,250", "5"),
        ("balance,note", "1,250", "5,vip"),
        ("balance,note", "$12,250.50", "5,"),
        ("balance,joined", "1,250", "5,2026-01-31"),
        ("balance,xp", "1,000", "5,70"),
        ("balance,xp,level", "1,250,000", "5,70,2"),
        ("balance,name,note", "1,250,Ana", "5,Ben,vip"),
        ("balance,xp,note", "1,250,70", "5,70,vip"),
        ("xp,balance,note", "1,250,70", "70,5"),
        ("cash,bank", "1,250", "5"),
    ],
)
def test_a_row_whose_comma_may_be_part_of_a_number_is_left_out(header, split, other):
    others = [f"{BEN + n},{other}" for n in range(200)]
    for rows, number in (([f"ANA,{split}", *others], 2), ([*others, f"ANA,{split}"], 202)):
        file = opened("\n".join([f"user_id,{header}", *rows]))
        assert skipped(file) == [(number, refusals.SplitNumber)]
        assert balances(file) == {BEN + n: 500 for n in range(200)}


@pytest.mark.parametrize(
    ("text", "chips"),
    [
        ("user_id,cash,bank\nANA,1,250", 251),
        ("user_id,cash,bank\nANA,1,250\nBEN,5,\n# the end", 251),
        ("user_id,cash,bank,note\nANA,1,250,vip\nBEN,5,70", 251),
        ("user_id,cash,bank\nANA,1.0,250\nBEN,5", 251),
        ("user_id;cash;bank\nANA;1;250\nBEN;5", 251),
        ("user_id,balance,xp\nANA,1,250\nBEN,5,70", 1),
        ("user_id,level,balance\nANA,1,250", 250),
        ("rank,balance,user_id\n1,250,ANA", 250),
        ('user_id,balance,note\nANA,"1,250"\nBEN,5', 1250),
    ],
)
def test_two_numbers_side_by_side_are_taken_where_the_file_shows_that_they_are_two(text, chips):
    assert balances(opened(text))[ANA] == 100 * chips


def test_if_every_row_may_have_a_split_number_the_admin_is_asked():
    text = "user_id,balance,streak\nANA,1,250\nBEN,2,500"
    assert opened(text).balances is None
    assert balances(opened(text, Choice(amounts=("balance",)))) == {ANA: 100, BEN: 200}


def test_a_column_of_other_people_is_not_taken_for_the_players():
    assert opened("name,balance,invited_by\nana,5,BEN\nben,7,ANA").choice.player is None
    assert opened("membro,balance\nANA,5\nBEN,7").choice.player == "membro"
    rounded = opened("user_id,balance,partner\n1.23457E+17,5,BEN\n1.23457E+17,7,ANA")
    assert (balances(rounded), skipped(rounded)) == ({}, [(2, refusals.RoundedId), (3, refusals.RoundedId)])


def test_rows_under_a_second_header_with_other_columns_are_left_out():
    file = opened("user_id,total,xp\ntotal,5,1\nANA,5,1\nuser_id,xp,total\nBEN,7000,3")
    assert (balances(file), skipped(file)) == ({ANA: 500}, [(2, refusals.NotAnId), (5, refusals.RaggedRow)])


@pytest.mark.parametrize("as_json", [False, True])
def test_a_long_column_with_an_unknown_name_is_read_whole_once_it_is_picked(as_json):
    rows = [{"user_id": ANA + n, "coins": 1, "fichas": n} for n in range(2 * SAMPLE)]
    lines = ["user_id,coins,fichas", *(",".join(map(str, row.values())) for row in rows)]
    text = json.dumps(rows) if as_json else "\n".join(lines)
    assert balances(opened(text)) == {row["user_id"]: 100 for row in rows}
    assert balances(opened(text, Choice(amounts=("fichas",)))) == {row["user_id"]: 100 * row["fichas"] for row in rows}


@pytest.mark.parametrize("rounded", [lambda it: int(Decimal(repr(float(it)))), lambda it: it - it % 10**4])
def test_ids_that_look_rounded_get_a_warning_and_real_ones_do_not(rounded):
    real = random.Random(1).sample(range(10**17, 14 * 10**17), 2000)
    changed = set(map(rounded, real[:100]))
    assert not opened(json.dumps(dict.fromkeys(real, 5))).balances.notes
    notes = opened(json.dumps(dict.fromkeys([*changed, *real[100:]], 5))).balances.notes
    assert changed <= set(notes[Note.LOOKS_ROUNDED])


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        *((f"{cell},5", refusals.RoundedId) for cell in ("1.23E+17", '"1,23457E+17"', "1E+18", f"{float(BEN):.1f}")),
        *((f"{cell},5", refusals.NotAnId) for cell in ("ben", "42", "9" * 19, "Total", "<@&BEN>")),
        (",5", refusals.NoId),
        ("HERE,5", refusals.ServersId),
        ("BEN,1,000", refusals.RaggedRow),
        ("BEN,1.000", AmbiguousAmount),
        *((f"BEN,{cell}", AbsurdAmount) for cell in ("9" * 14, "9" * 18, "9" * 5000, "1E+999")),
        *((row, refusals.NoBalance) for row in ("BEN", "BEN,", "BEN,NULL")),
        *((f"BEN,{cell}", refusals.BadBalance) for cell in ("50%", "all", "#REF!", "NaN", "--5", "Infinity")),
        ('BEN,"5\nAWAY,6', refusals.OpenQuote),
    ],
)
def test_a_bad_row_is_left_out_with_its_number_and_cause(row, cause):
    file = opened(f"Title\nuser_id,balance\nANA,5\n\n{row}")
    assert (balances(file), skipped(file)) == ({ANA: 500}, [(5, cause)])


@pytest.mark.parametrize(
    ("text", "who", "cause"),
    [
        ('{"ANA": 5, "BEN": null}', BEN, refusals.NoBalance),
        ('{"ANA": 5, "BEN": 1e+21}', BEN, AbsurdAmount),
        ('{"ANA": 5, "BEN": Infinity}', BEN, refusals.BadBalance),
        ('{"ANA": 5, "BEN": true}', BEN, refusals.BadBalance),
        ('{"ANA": 5, "BEN": 1, "BEN": 2}', BEN, refusals.BadBalance),
        ('{"42": 3, "ANA": 5}', 42, refusals.NotAnId),
        ('{"ANA": 5, "1.2345678901234568e+18": 3}', "1.2345678901234568e+18", refusals.RoundedId),
        ('{"ANA": {"bank": 5}, "HERE": {"bank": 900}}', HERE, refusals.ServersId),
        ('{"ANA": {"bank": 5}, "AWAY": {"bank": 900}}', AWAY, refusals.ServersId),
        ('[{"ID": "cash_HERE_ANA", "data": 5}, {"ID": "cash_HERE", "data": 900}]', "", refusals.NoId),
        ('[{"id": "ANA", "chips": 5}, {"id": "BEN", "xp": 1}]', BEN, refusals.NoBalance),
        (
            '[{"id": "ANA", "chips": 5}, {"id": "BEN", "chips": 1}, {"id": "BEN", "chips": 2}]',
            BEN,
            refusals.ListedTwice,
        ),
    ],
)
def test_an_entry_of_json_that_cannot_be_taken_is_named(text, who, cause):
    file = opened(text, guild_ids=[AWAY])
    assert (balances(file), skipped(file)) == ({ANA: 500}, [(str(who), cause)])


def test_a_player_who_is_left_out_is_in_no_warning_and_no_sum():
    file = opened("user_id,balance,on_tables\nANA,5,1\nBEN,-5,100\nBEN,7,0")
    assert (balances(file), file.balances.notes, file.balances.on_tables) == ({ANA: 600}, {}, 100)


def test_no_server_becomes_a_player_even_when_its_column_is_picked():
    for text, column in [(GUESSED["Red"], "key #1"), (GUESSED["PostgreSQL"], "guild_id")]:
        assert balances(opened(text, Choice(player=column))) == {}


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        *((text, refusals.NoBalances) for text in ("", "[]", "ana,5", "user_id,balance\n,\n", "user_id\nANA")),
        ('[{"id": "ANA", "chips": 1}, {"id": "BEN", "chi', refusals.BrokenJson),
        ('[{"id": "ANA", "chips": 1}', refusals.BrokenJson),
        ("{'ANA': 1}", refusals.BrokenJson),
        ("user_id,cash,bank\n" + "".join(f"{ANA + n},5,5\n" for n in range(4)), refusals.FileTooBig),
    ],
)
def test_a_file_that_cannot_be_used(monkeypatch, text, refusal):
    monkeypatch.setattr(limits, "MAX_ROWS", 3)
    with pytest.raises(refusal):
        opened(text)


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
        file = read_file(content, Choice(), HERE, ())
        found = read_file(content, Choice(file.ids[0], tuple(file.amounts)), HERE, ()).balances
    except Refusal as refusal:
        assert explain(Words(), refusal)
    else:
        assert not found or all(0 <= amount <= limits.MAX_EXPORTED for amount in found.amounts)
        assert not found or all(explain(Words(), each.cause) for each in found.skipped)


@given(st.text('=+-@＝;,"\t\r\n a') | st.text(), st.integers(0, 100 * MAX_CHIPS), st.integers(0, MAX_CHIPS))
def test_an_export_reads_back_the_same_and_no_cell_is_a_formula(name, balance, staked):
    content = EXPORT_HEADER + b"".join(export_lines([Exported(ANA, name, balance, staked)]))
    assert balances(read_file(content, Choice(), HERE, ())) == {ANA: balance + staked}
    for delimiter in ",;\t":
        cells = [cell for row in csv.reader(io.StringIO(content.decode()), delimiter=delimiter) for cell in row]
        assert not any(cell.lstrip().startswith(tuple("=+-@＝")) for cell in cells)
