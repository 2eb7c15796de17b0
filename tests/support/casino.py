"""A simulated server, seen as its members see it."""

import math
import re
from contextlib import contextmanager
from decimal import Decimal
from unittest.mock import patch

import discord
from simcord import InteractionResult, ResponseMessage
from simcord.backend.serializers import message_payload, user_payload
from simcord.interactions import base_payload

from bot.cli.additions import STORED
from bot.cli.simulated import make_bot
from bot.demo.lag import Lag, lagging
from bot.place import Place
from bot.store.casinos import house
from bot.store.casinos.house import SERVER
from bot.ui.connection.emojis import EMOJIS

BUTTON, TEXT = 2, 10
TAP_SECONDS = 0.402  # between two taps that a person means
INVISIBLE = dict.fromkeys([0xFE0E, 0x200E, 0x2066, 0x2067, 0x2068, 0x2069])


def parts(shown):
    """Every component of a message or form, however deep."""

    def walk(components):
        for part in components:
            yield part
            yield from walk([*part.get("components", ()), *(part[k] for k in ("accessory", "component") if k in part)])

    return list(walk(shown["components"] if isinstance(shown, dict) else shown.components))


def text(shown):
    """What a message says, or all that the bot said in answer to an interaction."""
    if isinstance(shown, InteractionResult):
        assert shown.acknowledged
        return "\n".join(map(text, filter(None, (shown.response, *shown.followups))))
    return with_cards_as_text(raw_text(shown)).translate(INVISIBLE)


def with_cards_as_text(said):
    return re.sub(
        r"<:(\w+):\d+>", lambda emoji: f"`{EMOJIS[emoji[1]][0] or '??'}`" if emoji[1] in EMOJIS else emoji[0], said
    )


def raw_text(shown):
    return "\n".join(filter(None, [shown.content, *(part["content"] for part in parts(shown) if part["type"] == TEXT)]))


def alt_text(result):
    """What the one picture in an answer shows, in words."""
    (picture,) = (item for part in parts(result.response) for item in part.get("items", ()))
    return picture["description"].translate(INVISIBLE)


def private(result):
    """What the bot answered, which only the player may have seen."""
    said = [each for each in (result.response, *result.followups) if each and each.ephemeral]
    assert said, f"no private answer: {text(result)}"
    return "\n".join(map(text, said))


def buttons(shown, disabled=False):
    """The custom ids of a message's usable buttons, or of its disabled ones, by label."""
    found = [part for part in parts(shown) if part["type"] == BUTTON and bool(part.get("disabled")) == disabled]
    return {part["label"]: part["custom_id"] for part in found}


class Casino:
    def __init__(self, env, stack):
        self.env, self.stack = env, stack
        self.origins = {}  # by channel, what an interaction from there has in place of simcord's own fields
        self.lags = False
        self._taps = []  # the id of each, its message and its person
        self._say_where_interactions_come_from()
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("casino")
        self.admins = self.guild.create_role(
            "Admins", permissions=discord.Permissions(manage_guild=True, manage_messages=True)
        )
        self.ana, self.ben, self.cy = map(self.member, ("ana", "ben", "cy"))
        self.admin = self.member("boss", roles=[self.admins])

    def _say_where_interactions_come_from(self):
        emit = self.env.backend.emit

        def emit_with_origin(event, payload):
            if event == "INTERACTION_CREATE":
                installed = {"authorizing_integration_owners": {"0": payload.get("guild_id", "0")}}
                if payload["type"] == 3:
                    who = (payload.get("member") or payload)["user"]
                    self._taps.append((int(payload["id"]), int(payload["message"]["id"]), int(who["id"])))
                payload = payload | installed | self.origins.get(int(payload["channel_id"]), {})
            emit(event, payload)

        self.env.backend.emit = emit_with_origin

    def abroad(self, *people):
        """A channel of a server that has neither the bot nor the app, and these people as its members."""
        guild = self.env.create_guild("Abroad")
        channel, members = guild.create_text_channel("general"), [guild.add_member(each.user) for each in people]
        self.env.backend.emit("GUILD_DELETE", {"id": str(guild.id)})
        rights = discord.Permissions(attach_files=True, embed_links=True).value
        self.origins[channel.id] = {"authorizing_integration_owners": {"1": "1"}, "app_permissions": str(rights)}
        return channel, *members

    @property
    def bot(self):
        return self.env.bot

    @property
    def services(self):
        return self.bot.services

    def member(self, name, guild=None, **options):
        return (guild or self.guild).add_member(self.env.create_user(name), **options)

    def messages(self, channel=None):
        """What everyone in a channel sees, oldest first."""
        stored = self.env.backend.messages.get((channel or self.channel).id, {}).values()
        return [shown for each in stored if not (shown := ResponseMessage(self.env, each)).ephemeral]

    def table(self, channel=None):
        """The latest message with the table's buttons on it."""
        layouts = [each for each in reversed(self.messages(channel)) if not each.content]
        return next((each for each in layouts if buttons(each) or buttons(each, True)), None)

    def text(self, channel=None):
        return text(self.table(channel))

    def hands(self, who, channel=None):
        """A player's lines on the table that have cards in them."""
        return [line for line in self.text(channel).splitlines() if who.mention in line and re.search("[♠♥♦♣]", line)]

    async def wait(self, seconds):
        await self.env.advance_time(seconds + 0.01)  # a timer may fire a millisecond late

    async def until(self, label, channel=None):
        """Let the dealer go on until the table has this button."""
        for _ in range(100):
            if label in buttons(self.table(channel)):
                return
            await self.wait(0.5)
        raise AssertionError(f"no {label} button: {self.text(channel)}")

    async def slash(self, who, name, /, channel=None, **options):
        return await self._answered(await who.slash(channel or self.channel, name, **options))

    async def _answered(self, result):
        for _ in range(60 * self.lags):
            if not result.acknowledged:
                await self.wait(0.04)
        assert result.acknowledged
        return result

    @contextmanager
    def network(self, request_seconds, upload_seconds):
        """Requests take time. A command or a press then lets time pass until it has its answer."""
        with lagging(self.env, self.services.clock, Lag(request_seconds, (upload_seconds, upload_seconds))):
            self.lags = True
            yield
            self.lags = False

    async def steady(self, who, on=None):
        """Wait until a tap would not be a slip."""
        if left := self._seconds_to_steady(who, on or self.table()):
            await self.wait(left)

    def _seconds_to_steady(self, who, on):
        last = max(
            (tap for tap, was_on, by in self._taps if by == who.id and (was_on == on.id or tap < on.id)), default=0
        )
        return max(0, discord.utils.snowflake_time(last).timestamp() + TAP_SECONDS - self.services.clock.now())

    async def press(self, who, label, on=None):
        await self.steady(who, on)
        return await self._answered(await who.click(on or self.table(), label=label))

    async def select(self, who, on, values, **menu):
        await self.steady(who, on)
        return await who.select(on, values, **menu)

    async def share(self, who, label, on):
        """Press a button that posts something private, and say yes. Returns the post, or else the refusal."""
        question = (await self.press(who, label, on)).response
        (said,) = (await self.press(who, "Post it", question)).followups
        return said

    def emit(self, who, kind, data, on=None, channel=None, slips=False, **extra):
        """Send a raw interaction without waiting for it: for stale buttons, races and other locales.

        Unless it `slips`, a tap is dated well after the last, as if a delay on the way had brought the two together.
        """
        backend, channel_id = self.env.backend, on.channel_id if on else (channel or self.channel).id
        made_id, later = backend.snowflake(), 0 if slips or not on else self._seconds_to_steady(who, on)
        with patch.object(backend, "snowflake", lambda: made_id + (math.ceil(1000 * later) << 22)):
            record, payload = base_payload(
                backend, type=kind, channel_id=channel_id, guild_id=who.guild.id, user_id=who.id, data=data
            )
        if on:
            record.source_message_id = on.id
            payload["message"] = message_payload(self.env.backend, on._message)
        self.env.backend.emit("INTERACTION_CREATE", payload | extra)
        return InteractionResult(self.env, record)

    def emit_click(self, who, custom_id, on=None, **extra):
        return self.emit(who, 3, {"custom_id": custom_id, "component_type": BUTTON}, on or self.table(), **extra)

    def emit_slash(self, who, name, /, options=None, channel=None, **extra):
        """Options are text, whole numbers or members."""
        data = {"id": "1", "name": name, "type": 1, "options": [], "resolved": {"users": {}}}
        for key, value in (options or {}).items():
            kind = 3 if isinstance(value, str) else 4 if isinstance(value, int) else 6
            data["options"].append({"name": key, "type": kind, "value": str(value.id) if kind == 6 else value})
            if kind == 6:
                data["resolved"]["users"][str(value.id)] = user_payload(self.env.backend.get_user(value.id))
        return self.emit(who, 2, data, channel=channel, **extra)

    def all_sent(self, since=0):
        """Everything that the bot has sent to Discord, as one text."""
        return with_cards_as_text(str([request.json for request in self.env.http_requests[since:]]))

    async def settle(self):
        await self.env.settle(idle=0.001)

    async def deal(self, cards, *players, bet="100", channel=None):
        """Open a table with these players, and deal up to the first decision or the dealer's play."""
        self.stack(cards)
        for who in players or [self.ana]:
            await self.slash(who, "blackjack", channel, bet=bet)
        await self.wait(1)
        await self.press(players[0] if players else self.ana, "Deal", self.table(channel))
        await self.wait(1)

    async def finish(self, channel=None):
        await self.until("Rebet", channel)

    async def balance(self, who, channel=None):
        said = private(await self.slash(who, "balance", channel))
        return Decimal(re.search(r"\d[\d,.]*", said)[0].replace(",", ""))

    async def set_house(self, **written):
        """A short cut past the admins' panel, which has tests of its own. Amounts are in hundredths."""
        await self.services.database.run(
            house.change, Place(self.guild.id, SERVER), {k: str(v) for k, v in written.items()}
        )

    async def restart(self):
        await self.bot.stop_services()
        await self.env.restart_bot(make_bot(self.services.database.path, self.services.clock, self.services.pictures))

    async def audit(self):
        return await self.services.database.run(lambda tx: list(STORED.faults(tx)))
