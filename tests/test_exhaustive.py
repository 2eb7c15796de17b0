"""A side bet or a setting that is only half added stops the bot at import, and says what is missing."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import bot
from bot.exhaustive import covering
from bot.game.side_bets import SideBet

ECONOMY_FIELDS = "bot.features.staff.messages.economy_fields"


def test_a_table_must_have_every_key_and_no_other():
    whole = dict.fromkeys(SideBet, 1)
    assert covering(SideBet, whole) is whole
    with pytest.raises(TypeError, match=r"needs an entry for .*TWENTY_ONE_THREE"):
        covering(SideBet, {SideBet.PERFECT_PAIRS: 1})
    with pytest.raises(TypeError, match="does not exist: 'lucky'"):
        covering(SideBet, whole | {"lucky": 1})


@pytest.mark.parametrize(
    ("file", "before", "after", "module", "said"),
    [
        ("game/side_bets.py", "class SideBet(StrEnum):", '{}\n    LUCKY = "lucky"', "bot.game.side_bets", "LUCKY"),
        ("game/rules.py", "    das: bool = True", "{}\n    lucky: int = 0", "bot.game.rules", "'lucky'"),
        (
            "store/casinos/house.py",
            "    hints: bool = True",
            "{}\n    lucky: int = 0",
            "bot.ui.house_fields",
            "'lucky'",
        ),
        ("store/casinos/house.py", "max_bet: Hundredths", "max_bet: int", "bot.ui.house_fields", "'max_bet'"),
        ("store/casinos/economy.py", "    gifts: bool = True", "{}\n    lucky: int = 0", ECONOMY_FIELDS, "'lucky'"),
        ("store/casinos/economy.py", "daily: Hundredths", "daily: int", ECONOMY_FIELDS, "daily is declared as Chips"),
    ],
)
def test_a_forgotten_declaration_fails_at_import(tmp_path, file, before, after, module, said):
    copy = shutil.copytree(Path(bot.__file__).parent, tmp_path / "bot", ignore=shutil.ignore_patterns("__pycache__"))
    (copy / file).write_text((copy / file).read_text("utf-8").replace(before, after.format(before)), "utf-8")
    ran = subprocess.run([sys.executable, "-c", f"import {module}"], cwd=tmp_path, capture_output=True, text=True)
    assert said in ran.stderr.splitlines()[-1]
