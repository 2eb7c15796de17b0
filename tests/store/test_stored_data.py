"""Every table of the schema is declared by the core or a feature, so that no purge, download or deletion misses it."""

import sqlite3
from collections import Counter
from contextlib import closing

import pytest

from bot.cli.additions import STORED
from bot.store import upgrades
from bot.store.jobs import JobKind
from bot.store.stored_data import IMPERSONAL, Exempt

VALUES = {"guild_id": 1, "user_id": 2, "limit": 3}
OF_THE_WHOLE_BOT = {"facts", "sqlite_sequence"}
each_table = pytest.mark.parametrize("table", STORED.tables, ids=lambda table: table.name)


@pytest.fixture(scope="module")
def schema(tmp_path_factory):
    upgrades.bring_up_to_date(path := tmp_path_factory.mktemp("schema") / "casino.db", STORED.faults)
    with closing(sqlite3.connect(path, cached_statements=0)) as connection:
        yield connection


def tables_touched(schema, statements, *actions):
    touched = set()

    def note(action, table, *_):
        if action in actions:
            touched.add(table)
        return sqlite3.SQLITE_OK

    schema.set_authorizer(note)
    for statement in statements:
        schema.execute(statement, VALUES)
    schema.set_authorizer(None)
    return touched


def test_every_table_is_declared_once(schema):
    names = {name for (name,) in schema.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
    assert Counter(table.name for table in STORED.tables) == Counter(names - OF_THE_WHOLE_BOT)


@each_table
def test_a_table_that_names_a_player_is_not_declared_impersonal(schema, table):
    columns = {name for (name,) in schema.execute("SELECT name FROM pragma_table_info(?)", [table.name])}
    if columns & {"user_id", "owner_id", "organiser_id", "challenger_id", "account_id"}:
        assert IMPERSONAL not in (table.download, table.deletion)
    else:
        assert all(isinstance(part, Exempt) for part in (table.download, table.deletion))


@each_table
def test_what_is_declared_for_a_table_reads_or_changes_that_table(schema, table):
    if not isinstance(table.download, Exempt):
        assert table.name in tables_touched(schema, table.download.values(), sqlite3.SQLITE_READ)
    if not isinstance(table.deletion, Exempt):
        statements = [statement for stage in table.deletion.values() for statement in stage]
        assert table.name in tables_touched(schema, statements, sqlite3.SQLITE_DELETE, sqlite3.SQLITE_UPDATE)
    if not isinstance(table.purge, Exempt):
        assert table.name in tables_touched(schema, table.purge[-1:], sqlite3.SQLITE_DELETE)


def test_a_table_is_purged_before_those_that_it_refers_to(schema):
    purged = [table.name for table in STORED.tables if not isinstance(table.purge, Exempt)]
    for at, name in enumerate(purged):
        parents = {parent for (parent,) in schema.execute('SELECT "table" FROM pragma_foreign_key_list(?)', [name])}
        assert parents <= set(purged[at + 1 :]), name


def test_no_two_sections_of_the_download_share_a_name():
    assert len(STORED.sections()) == sum(
        len(each.download) for each in STORED.tables if isinstance(each.download, dict)
    )


def test_every_kind_of_long_job_has_its_slice():
    assert {*STORED.long_jobs, JobKind.PURGE} == set(JobKind)
