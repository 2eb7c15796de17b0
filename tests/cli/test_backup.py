"""`audit`, `backup` and `restore` agree on what is sound."""

import gzip
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli import blackjack_bot
from bot.cli.additions import STORED
from bot.store import upgrades
from tests.support.damaging import empty_an_index, forge_a_chip, lose_a_stake, overwrite_a_page

FORMAT_1 = Path(__file__).parents[1] / "store" / "formats" / "1-evening.db"
DATABASE = Path("blackjack.db")


@pytest.fixture(autouse=True)
def evening(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DATABASE_PATH", raising=False)
    upgrades.bring_up_to_date(shutil.copy(FORMAT_1, DATABASE), STORED.faults)


def run(arguments):
    return CliRunner().invoke(blackjack_bot, arguments, catch_exceptions=False)


def cut_short(path):
    path.write_bytes(path.read_bytes()[:10_000])


def cut_to_nothing(path):
    path.write_bytes(b"")


@pytest.mark.parametrize("compressed", [False, True], ids=["plain", "compressed"])
@pytest.mark.parametrize("source", [DATABASE, FORMAT_1], ids=["current", "format 1"])
@pytest.mark.parametrize(
    "harm", [None, overwrite_a_page, empty_an_index, forge_a_chip, lose_a_stake, cut_short, cut_to_nothing]
)
def test_restore_accepts_exactly_what_audit_does(source, harm, compressed):
    copy = shutil.copy(source, Path("copy"))
    if harm:
        harm(copy)
    if compressed:
        copy.write_bytes(gzip.compress(copy.read_bytes()))
    before = DATABASE.read_bytes(), copy.read_bytes()
    assert run("audit copy").exit_code == run("restore copy").exit_code == bool(harm)
    assert copy.read_bytes() == before[1]
    assert not harm or DATABASE.read_bytes() == before[0]
    assert run("audit").exit_code == 0
    assert not list(Path().rglob(".blackjack-partial-*"))


def test_a_compressed_backup_that_is_cut_short_is_refused():
    run("backup copy.db.gz")
    Path("copy.db.gz").write_bytes(Path("copy.db.gz").read_bytes()[:-4])
    for command in ("audit", "restore"):
        assert "cut short or damaged" in run(f"{command} copy.db.gz").output


@pytest.mark.parametrize(("name", "start"), [("copy.db", b"SQLite format 3"), ("copy.db.gz", b"\x1f\x8b")])
def test_a_named_backup_is_compressed_only_if_its_name_says_so(name, start):
    assert run(f"backup {name}").exit_code == 0
    assert Path(name).read_bytes().startswith(start)
    assert Path(name).stat().st_mode & 0o777 == 0o600
    assert run(f"restore {name}").exit_code == 0


@pytest.mark.parametrize(
    ("name", "why"),
    [("blackjack.db/copy.db", "cannot write in"), ("x" * 300, "name too long")],
    ids=["no folder to write in", "a name that cannot be looked up"],
)
def test_a_backup_that_cannot_be_written_says_why_in_one_line(name, why):
    result = run(f"backup {name}")
    (line,) = result.output.splitlines()
    assert result.exit_code == 1 and why in line


@pytest.mark.parametrize("command", ["doctor", "audit", "backup", "restore backups/blackjack-format-1.db"])
def test_a_folder_is_not_taken_for_the_database(command, monkeypatch):
    Path("volume").mkdir()
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setenv("DATABASE_PATH", "volume")
    result = run(command)
    assert result.exit_code == 2 and "such as volume/blackjack.db" in result.output
    assert Path("volume").is_dir()


def test_a_database_in_an_older_format_is_audited_and_backed_up_as_it_is():
    shutil.copy(FORMAT_1, DATABASE)
    assert run("audit").exit_code == run("backup copy.db").exit_code == 0
    assert DATABASE.read_bytes() == FORMAT_1.read_bytes()
    assert Path("copy.db").read_bytes()[60:64] == (1).to_bytes(4, "big")  # the header's user_version


@pytest.mark.parametrize("harm", [overwrite_a_page, empty_an_index, cut_short])
@pytest.mark.parametrize("command", ["audit", "backup", "backup copy.db"])
def test_damage_fails_the_command_which_names_the_backup_to_restore(harm, command):
    good = run("backup").output.split()[-1]
    Path("backups/blackjack-format-1.db").unlink()
    harm(DATABASE)
    result = run(command)
    assert result.exit_code == 1
    (line,) = result.output.splitlines()
    assert "blackjack.db is damaged" in line and line.endswith(f"restore {good}")
    assert [*Path("backups").iterdir(), *Path().glob("copy*")] == [Path(good)]
    assert run(f"restore {good}").exit_code == 0
    assert not list(Path().glob("*.damaged*"))
