"""An evening that is killed before and after every commit that changes it still has one recap."""

import pytest

from tests.simulation.actions.evenings import spend_an_evening
from tests.simulation.fake_discord import Setting
from tests.simulation.simulation import Script, follow
from tests.simulation.world import PLAYERS


@pytest.mark.parametrize("setting", [Setting.SERVER, Setting.GROUP_DM])
def test_an_evening_that_is_killed_at_every_step_has_one_recap(setting):
    async def stay_until_it_is_posted(world):
        channel = next(each for each in world.discord.channels.values() if each.setting is setting)
        await spend_an_evening(world, channel, list(PLAYERS[:2]), tries=1000)
        await world.pause(180)

    milestone = "SELECT rounds, ended_at NOT NULL, message_id NOT NULL FROM evenings"
    tally = follow(1, Script("an evening", stay_until_it_is_posted, milestone)).tally
    assert tally["evenings ended"] == tally["recaps"] == 1
    assert tally["crashes"] >= 8
