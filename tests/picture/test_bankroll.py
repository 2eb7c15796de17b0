import pytest

from bot.game.chips import MAX_CHIPS
from bot.picture.bankroll import bankroll_plot
from bot.picture.drawing.colours import GOLD, NIGHT


@pytest.mark.parametrize(
    "balances", [[0], [100_000], [50, 50], [0, 1], [MAX_CHIPS, 0], [100_000 + step % 7 * 2250 for step in range(200)]]
)
def test_a_bankroll_is_drawn_on_an_axis_that_holds_it(balances):
    labelled = set()
    image = bankroll_plot(
        balances, lambda amount: labelled.add(amount) or f"{amount / 100:,.0f}", (660, 180), NIGHT
    ).image
    assert GOLD in {colour for _, colour in image.getcolors(660 * 180)}
    assert 0 <= min(labelled) <= min(balances) <= max(balances) <= max(labelled)
