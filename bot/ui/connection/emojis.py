"""Cards as application emojis, for the compact look. They are uploaded once, when a table first wants them."""

import asyncio
import logging
import math
from contextlib import suppress

import discord

from bot.game.cards import DECK, RANKS, SUITS, Card
from bot.runtime.clock import Clock
from bot.store import facts
from bot.store.database import Database
from bot.store.refusals import StorageFailed
from bot.ui.names import CardWriter
from bot.ui.requests.reply import NETWORK_FAULTS, describe
from bot.ui.writing.faults import is_refused_for_good

log = logging.getLogger(__name__)


UPLOAD_GAP_SECONDS = 1
RETRY_SECONDS = 3600
REFUSAL_HOLDS_SECONDS = 7 * 24 * 3600

_RANKS = dict(zip(RANKS, ["ace", *map(str, range(2, 11)), "jack", "queen", "king"], strict=True))
_SUITS = dict(zip(SUITS, ["spades", "hearts", "diamonds", "clubs"], strict=True))
_FOURTH_COLOURS = {"d": "_blue", "c": "_green"}


def emoji_name(card: Card | None, four_colour: bool) -> str:
    """A screen reader says the name."""
    if card is None:
        return "face_down_card"
    return f"{_RANKS[card.rank]}_of_{_SUITS[card.suit]}{_FOURTH_COLOURS.get(card.suit, '') if four_colour else ''}"


EMOJIS = {emoji_name(card, four): (card, four) for four in (True, False) for card in (None, *DECK)}


class CardEmojis:
    def __init__(self, client: discord.Client, database: Database, clock: Clock) -> None:
        self._client = client
        self._database = database
        self._clock = clock
        self._markup: dict[str, str] = {}  # filled only when the set is whole, so that no hand is half text
        self._ask_at = 0.0
        self._upload: asyncio.Task[None] | None = None

    def writer(self, four_colour: bool) -> CardWriter | None:
        """None until the emojis exist."""
        if not self._markup:
            if self._clock.now() >= self._ask_at:
                self._ask_at, self._upload = math.inf, asyncio.create_task(self._prepare())
            return None
        return lambda cards: " ".join(self._markup[emoji_name(card, four_colour)] for card in cards)

    def stop(self) -> None:
        if self._upload:
            self._upload.cancel()

    async def _prepare(self) -> None:
        try:
            if self._clock.now() >= await self._refusal_ends():
                self._markup = await self._fetch_or_upload()
        except NETWORK_FAULTS as fault:
            log.warning("no card emojis (%s), so compact tables write cards as text", describe(fault))
            if is_refused_for_good(fault):
                with suppress(StorageFailed):
                    await self._database.run(facts.write, "emojis refused", str(self._clock.now()))
        except StorageFailed:
            pass
        self._ask_at = self._clock.now() + RETRY_SECONDS

    async def _refusal_ends(self) -> float:
        refused_at = await self._database.run(facts.read, "emojis refused")
        return float(refused_at) + REFUSAL_HOLDS_SECONDS if refused_at else 0

    async def _fetch_or_upload(self) -> dict[str, str]:
        from bot.ui.picture.emoji import draw_emoji

        markup = {emoji.name: str(emoji) for emoji in await self._client.fetch_application_emojis()}
        for name, (card, four_colour) in EMOJIS.items():
            if name not in markup:
                image = await asyncio.to_thread(draw_emoji, card, four_colour)
                markup[name] = str(await self._client.create_application_emoji(name=name, image=image))
                await self._clock.sleep(UPLOAD_GAP_SECONDS)
        return markup
