import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.game.chips import MOST_CHIPS
from bot.refusal import Refusal
from bot.store.transfers import Exported
from bot.ui import balance_files as files
from bot.ui.amounts import AbsurdAmount, AmbiguousAmount
from bot.ui.balance_files import EXPORT_HEADER, export_lines, read_balances
from bot.ui.refusals import explain
from bot.ui.words import Words

ANA, BEN = 123456789012345678, 1234567890123456789


def read(text, encoding="utf-8"):
    return read_balances(text.replace("ANA", str(ANA)).replace("BEN", str(BEN)).encode(encoding))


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
    ],
)
def test_a_file_as_spreadsheets_and_other_bots_save_it(text):
    assert read(text) == {ANA: 123_450, BEN: 1_200_000}


def test_names_in_another_encoding_do_no_harm():
    assert read("name;user_id;balance\nZoë;ANA;0", "cp1252") == {ANA: 0}


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("1.23E+17,5", files.RoundedId),
        ('"1,23457E+17",5', files.RoundedId),
        ("1E+18,5", files.RoundedId),
        ("ben,5", files.NotAnId),
        (",5", files.NotAnId),
        ("42,5", files.NotAnId),
        ("9" * 19 + ",5", files.NotAnId),
        ("ANA,5", files.ListedTwice),
        ("BEN", files.RaggedRow),
        ("BEN,1,000", files.RaggedRow),
        ("BEN,1.000", AmbiguousAmount),
        ("BEN," + "9" * 14, AbsurdAmount),
        *((f"BEN,{cell}", files.BadBalance) for cell in ("", "-5", "(5)", "0.001", "50%", "all", "#REF!", "1.2E+11")),
    ],
)
def test_a_bad_row_refuses_the_file_with_its_number_and_cause(row, cause):
    with pytest.raises(files.BadRow) as refused:
        read(f"Title\nuser_id,balance\nANA,5\n\n{row}")
    assert (refused.value.row, type(refused.value.cause)) == (5, cause)


def test_an_unquoted_comma_cannot_hide_in_an_empty_last_column():
    with pytest.raises(files.BadRow) as refused:
        read("user_id,balance,note\nANA,5,\nBEN,12,000,")
    assert isinstance(refused.value.cause, files.RaggedRow)


def test_ids_cut_to_a_spreadsheets_fifteen_digits_are_refused():
    with pytest.raises(files.BadRow) as refused:
        read("user_id,balance\n123456789012345000,1\n223456789012345000,2\n1234567890123450000,3")
    assert isinstance(refused.value.cause, files.RoundedId)


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("", files.NoHeader),
        ("ANA,5", files.NoHeader),
        ("user_id,balance\n,\n", files.NoBalances),
        ("user_id,cash,bank,total\nANA,1,2,3", files.TwoColumns),
        ("user_id,Balance (old),Balance (new)\nANA,1,2", files.TwoColumns),
        pytest.param("user_id,balance\n" + "ANA,5\n" * (files.MOST_ROWS + 1), files.FileTooBig, id="too long"),
    ],
)
def test_a_file_that_cannot_be_used(text, refusal):
    with pytest.raises(refusal):
        read(text)


@given(st.binary() | st.text(',;"\n\r\x00 1.').map(lambda rows: f"user_id,balance\n{ANA}{rows}".encode()))
def test_any_bytes_are_balances_or_a_refusal_with_words(content):
    try:
        assert all(0 <= amount <= MOST_CHIPS for amount in read_balances(content).values())
    except Refusal as refusal:
        assert explain(Words(), refusal)


@given(st.text('=+-@＝;,"\t\r\n a') | st.text(), st.integers(0, MOST_CHIPS))
def test_an_export_reads_back_the_same_and_no_cell_is_a_formula(name, balance):
    content = EXPORT_HEADER + b"".join(export_lines([Exported(ANA, name, balance, 0)]))
    assert read_balances(content) == {ANA: balance}
    for delimiter in ",;\t":
        cells = [cell for row in csv.reader(io.StringIO(content.decode()), delimiter=delimiter) for cell in row]
        assert not any(cell.lstrip().startswith(tuple("=+-@＝")) for cell in cells)
