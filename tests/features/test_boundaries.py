import re
from importlib import import_module
from pathlib import Path

from bot import features

ROOT = Path(features.__file__).parent


def test_no_feature_reads_or_writes_anothers_tables():
    owners = {
        table.name: file.parent.name
        for file in ROOT.glob("*/additions.py")
        for table in import_module(f"bot.features.{file.parent.name}.additions").ADDITIONS.stored.tables
    }
    used = {
        (file.relative_to(ROOT).parts[0], table)
        for file in ROOT.glob("*/**/*.py")
        for table in re.findall(r"(?:FROM|JOIN|INTO|UPDATE)\s+(\w+)", file.read_text(encoding="utf-8"))
        if table in owners
    }
    assert used and {(feature, table) for feature, table in used if feature != owners[table]} == set()
