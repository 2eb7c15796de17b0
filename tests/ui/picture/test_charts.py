import pytest

from bot.game.chips import MOST_CHIPS
from bot.ui.picture.charts import draw_bankroll, draw_strategy
from tests.ui.picture.scenes import opened

CELLS = ["H", "S", "Dh", "Ds", "P", "Rh", "Rs", "Rp", "H", "S"]


@pytest.mark.parametrize(
    "balances", [[0], [100_000], [50, 50], [0, 1], [MOST_CHIPS, 0], [100_000 + step % 7 * 2250 for step in range(200)]]
)
def test_a_bankroll_is_drawn_on_an_axis_that_holds_it(balances):
    labelled = set()
    data = draw_bankroll(balances, lambda amount: labelled.add(amount) or f"{amount / 100:,.0f}")
    assert (opened(data).format, opened(data).size) == ("JPEG", (720, 420))
    assert len(data) < 120_000
    assert 0 <= min(labelled) <= min(balances) <= max(balances) <= max(labelled)


def test_a_whole_strategy_is_wider_than_tall():
    rows = [
        (section, "10,10", CELLS) for section, many in (("hard", 17), ("soft", 8), ("pair", 10)) for _ in range(many)
    ]
    image = opened(draw_strategy(rows))
    assert image.format == "PNG"
    assert image.height < image.width < 1000


def test_every_move_looks_different():
    assert len({draw_strategy([("hard", "16", [cell] * 10)]) for cell in CELLS}) == 8
