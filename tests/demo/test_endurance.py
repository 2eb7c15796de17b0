"""Hundreds of actions in a browser. Each is done once, and must reach the bot once and show its effect."""

import os
from itertools import count

import pytest
from playwright.async_api import expect

from tests.support.casino import buttons

ACTIONS = int(os.environ.get("DEMO_ACTIONS", 150))  # at each width


class Script:
    """Yields after each action, with whom the bot must have heard it from; None for one that is the page's own."""

    def __init__(self, evening, tab):
        self.evening, self.tab = evening, tab

    def _next_label(self):
        evening = self.evening
        if evening.may_act(evening.ana):
            return next((label for label in ("No insurance", "Stand") if evening.offers(label)), None)
        return "Bet 10" if evening.offers("Rebet") else None

    async def _press_on_table(self, label):
        table = self.evening.casino.table()
        button = f'[data-id="{table.id}"] [data-custom-id="{buttons(table)[label]}"]'
        await self.tab.press(self.tab.page.locator(button))

    def _solo_label(self):
        evening = self.evening
        (table,) = (each for each in evening.channel.messages(evening.ben) if each.is_ephemeral)
        offered = buttons(evening.channel.shown(table))
        return next((label for label in ("No insurance", "Stand", "Leave") if label in offered), None)

    async def _solo_hand(self):
        evening, tab = self.evening, self.tab
        await tab.send("/solo bet:10 private:true")
        yield evening.ben.id
        label = None
        while label != "Leave":
            await evening.wait(0.75)  # any sooner is a double click
            await evening.until(self._solo_label, within=15)
            label = self._solo_label()
            await tab.press(tab.private.get_by_role("button", name=label, exact=True))
            yield evening.ben.id
        await evening.wait(1)
        await expect(tab.private).to_contain_text("played 1 solo hand")
        await tab.press("Dismiss message")
        yield None

    async def actions(self):
        evening, tab = self.evening, self.tab
        ana, ben = evening.ana.id, evening.ben.id
        await self._press_on_table("Bet 10")
        yield ana
        await evening.wait(1)
        await self._press_on_table("Deal")
        yield ana
        for lap in count():
            await evening.wait(0.5)
            await evening.until(self._next_label, within=30)
            await self._press_on_table(self._next_label())
            yield ana
            for line in ("/balance", "/give @Cleo nonsense"):
                await tab.send(line)
                await expect(tab.private).to_be_in_viewport(ratio=0.9)
                yield ana
                await tab.press("Dismiss message")
                assert await tab.private.count() == 0
                yield None
            await tab.press("Ben")
            yield None
            await tab.send(f"lap {lap}")
            await expect(tab.page.get_by_text(f"lap {lap}", exact=True)).to_be_visible()
            yield ben
            if lap % 3 == 0:
                async for actor in self._solo_hand():
                    yield actor
            await tab.press("Ana")
            yield None
            await evening.wait(1)


@pytest.mark.parametrize("width", [1280, 390])
async def test_no_action_is_lost(evening, tab):
    heard = []

    def listen(event, payload):
        if event == "INTERACTION_CREATE" and payload["type"] != 4:  # all but autocomplete
            heard.append(int(payload["member"]["user"]["id"]))
        elif event == "MESSAGE_CREATE":
            heard.append(int(payload["author"]["id"]))

    evening.casino.env.backend.subscribers.append(listen)
    people = {player.id for player in evening.channel.players.values()}
    actions = Script(evening, tab).actions()
    for number in range(ACTIONS):
        actor = await anext(actions)
        assert [each for each in heard if each in people] == ([actor] if actor else []), f"action {number}"
        assert await tab.notice.text_content() == ""
        heard.clear()
    await actions.aclose()
    assert await tab.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
