import aiohttp
import pytest

from bot.demo import channel as demo_channel
from tests.support.casino import buttons


@pytest.fixture
async def client():
    async with aiohttp.ClientSession() as session:
        yield session


async def answers(socket, count):
    found = []
    while len(found) < count:
        if "answer" in (told := await socket.receive_json()):
            found.append(told["answer"])
    return found


def command(name, **options):
    return {"type": "Command", "name": name, "options": options, "files": {}}


async def test_actions_sent_all_at_once_are_done_in_order(evening, address, client):
    lines = [f"line {number}" for number in range(40)]
    async with client.ws_connect(f"{address}socket?as=Ben") as socket:
        for line in lines:
            await socket.send_json({"type": "Say", "text": line})
        assert await answers(socket, len(lines)) == [{}] * len(lines)
    assert [each.content for each in evening.channel.messages(evening.ana) if each.author_id == evening.ben.id] == lines


async def test_a_mistake_is_explained_and_the_next_action_is_served(address, client):
    mistakes = {
        "no command /poker": command("poker"),
        "no option colour": command("balance", colour="red"),
        "one of: Ana, Ben": command("give", player="Zed", amount="5"),
        "whole number": command("tournament", rounds="many"),
        "must be ≥ 1": command("tournament", rounds="0"),
        "message is gone": {"type": "Press", "message": "1", "custom_id": "x"},
        "form is closed": {"type": "Submit", "values": {}},
        "You can play as": {"type": "Switch", "player": "Milo"},
        "cannot read": {"type": "Say", "text": ""},
    }
    async with client.ws_connect(f"{address}socket") as socket:
        for action in (*mistakes.values(), command("balance")):
            await socket.send_json(action)
        *refused, served = await answers(socket, len(mistakes) + 1)
    assert [said for said, answer in zip(mistakes, refused, strict=True) if said not in answer["error"]] == []
    assert served == {}


async def test_a_button_that_a_newer_frame_took_away_still_reaches_the_bot(evening, address, client):
    table = evening.casino.table()
    press = {"type": "Press", "message": str(table.id), "custom_id": buttons(table)["Bet 100"]}
    async with client.ws_connect(f"{address}socket") as socket:
        await socket.send_json(press)
        await answers(socket, 1)
        await evening.until(lambda: not evening.offers("Bet 100"), within=20)
        await socket.send_json(press)
        assert await answers(socket, 1) == [{}]


async def test_only_the_demos_own_page_is_answered(address, client):
    asked = [{}, {"Origin": "http://elsewhere.invalid"}, {"Host": "elsewhere.invalid"}]
    assert [(await client.get(address, headers=headers)).status for headers in asked] == [200, 403, 403]
    assert (await client.get(f"{address}server.py")).status == 404


async def test_old_frames_are_forgotten_and_the_one_on_show_is_not(evening, casino, monkeypatch):
    monkeypatch.setattr(demo_channel, "RECENT_FILES", 1)
    first = casino.table().attachments[0].url
    await casino.press(evening.ana, "Bet 100")
    await evening.wait(2)
    await casino.slash(evening.ana, "casino export")
    await evening.wait(1)
    stored = casino.env.backend.cdn.get
    assert (stored(first), bool(stored(casino.table().attachments[0].url))) == (None, True)
