"""What `/odds` and `/train` share: a choice of rules, and the chart for them."""

from typing import TypeVar

from bot.features.learning.messages.typed_rules import SUGGESTED, read_rules
from bot.features.learning.rules.charts import ByRules
from bot.game.rules import Rules
from bot.translatable import N_
from bot.ui.requests.reply import Reply
from cogs.base import BaseCog
from cogs.options import suggest

T = TypeVar("T")

RULES_OPTION = N_("A preset, or changes such as 6:5 h17; this table's if left out")
RULES = suggest(*SUGGESTED)


async def rules_asked_for(cog: BaseCog, reply: Reply, typed: str | None) -> Rules:
    in_force = (await cog.house_in_force(reply)).rules
    return read_rules(await cog.words(reply), typed, in_force) if typed else in_force


async def worked_out(cog: BaseCog, reply: Reply, kept: ByRules[T], rules: Rules) -> T:
    """Get a chart or its count plays.

    One that is not kept counts against the player's rate, so that nobody can keep the bot working out new ones.
    """
    if kept.has(rules):
        return await kept.get(rules)
    with cog.services.new_charts.spending(reply.player.id, cog.services.clock.now()):
        return await kept.get(rules)
