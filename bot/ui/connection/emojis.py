"""Cards as application emojis. They are uploaded at the first start, while play goes on with cards as text."""

import asyncio
import logging
from contextlib import suppress

import discord

from bot.game.cards import DECK, RANKS, SUITS, Card
from bot.picture.emoji import draw_emoji
from bot.refusal import Refusal
from bot.runtime.clock import Clock
from bot.store import facts
from bot.store.database import Database
from bot.ui.connection.pause import RequestPause
from bot.ui.names import CardWriter
from bot.ui.requests.reply import NETWORK_FAULTS, describe
from bot.ui.writing.faults import is_refused_for_good

log = logging.getLogger(__name__)


LISTING_SECONDS = 2  # for which a start waits to hear which exist
UPLOAD_GAP_SECONDS = 0.5
FIRST_RETRY_SECONDS, MAX_RETRY_SECONDS = 30, 3600
REFUSAL_HOLDS_SECONDS = 7 * 24 * 3600

_RANKS = dict(zip(RANKS, ["ace", *map(str, range(2, 11)), "jack", "queen", "king"], strict=True))
_SUITS = dict(zip(SUITS, ["spades", "hearts", "diamonds", "clubs"], strict=True))
_FOURTH_COLOURS = {"d": "_blue", "c": "_green"}


def emoji_name(card: Card | None, four_colour: bool) -> str:
    """Name a card's emoji in words, which a screen reader says."""
    if card is None:
        return "face_down_card"
    return f"{_RANKS[card.rank]}_of_{_SUITS[card.suit]}{_FOURTH_COLOURS.get(card.suit, '') if four_colour else ''}"


EMOJIS = {emoji_name(card, four): (card, four) for four in (False, True) for card in (None, *DECK)}  # usual first


def _writer(markup: dict[str, str], four_colour: bool) -> CardWriter | None:
    """Return none unless the whole deck is there, so that no hand is half text."""
    names = {card: emoji_name(card, four_colour) for card in (None, *DECK)}
    if not markup.keys() >= set(names.values()):
        return None
    written = {card: markup[name] for card, name in names.items()}
    return lambda cards: " ".join(map(written.__getitem__, cards))


class CardEmojis:
    def __init__(self, client: discord.Client, database: Database, clock: Clock, pause: RequestPause) -> None:
        self._client, self._database, self._clock, self._pause = client, database, clock, pause
        self._writers: dict[bool, CardWriter | None] = {False: None, True: None}
        self._preparing: asyncio.Task[None] | None = None
        self._has_asked = asyncio.Event()

    def writer(self, four_colour: bool) -> CardWriter | None:
        """Return none until the emojis exist. The usual deck serves until the four-colour one does."""
        return self._writers[four_colour] or self._writers[False]

    async def start(self) -> None:
        """Wait briefly for the list, so that tables come back from a restart as they looked. Uploads go on behind."""
        self._preparing = asyncio.create_task(self._prepare())
        with suppress(TimeoutError):
            await asyncio.wait_for(self._has_asked.wait(), LISTING_SECONDS)

    def stop(self) -> None:
        if self._preparing:
            self._preparing.cancel()

    async def _prepare(self) -> None:
        retry_seconds = FIRST_RETRY_SECONDS
        while not await self._try_to_complete():
            await self._clock.sleep(retry_seconds)
            retry_seconds = min(2 * retry_seconds, MAX_RETRY_SECONDS)

    async def _try_to_complete(self) -> bool:
        """Return whether there is no more to do: every emoji exists, or Discord has lately refused one."""
        try:
            self._use(markup := {emoji.name: str(emoji) for emoji in await self._client.fetch_application_emojis()})
            self._has_asked.set()
            if not markup.keys() >= EMOJIS.keys() and self._clock.now() >= await self._refusal_ends():
                await self._upload_the_missing(markup)
        except NETWORK_FAULTS as fault:
            self._has_asked.set()
            self._pause.note(fault)
            log.warning("card emojis are missing (%s), and without a whole deck cards are text", describe(fault))
            if is_refused_for_good(fault):
                with suppress(Refusal):
                    await self._database.run(facts.write, "emojis refused", str(self._clock.now()))
            return is_refused_for_good(fault)
        except Refusal:
            return False
        return True

    async def _refusal_ends(self) -> float:
        refused_at = await self._database.run(facts.read, "emojis refused")
        return float(refused_at) + REFUSAL_HOLDS_SECONDS if refused_at else 0

    async def _upload_the_missing(self, markup: dict[str, str]) -> None:
        for name, (card, four_colour) in EMOJIS.items():
            if name not in markup:
                image = await asyncio.to_thread(draw_emoji, card, four_colour)
                await self._pause.wait()
                markup[name] = str(await self._client.create_application_emoji(name=name, image=image))
                self._use(markup)
                await self._clock.sleep(UPLOAD_GAP_SECONDS)
        log.info("the card emojis are uploaded")

    def _use(self, markup: dict[str, str]) -> None:
        self._writers = {four_colour: _writer(markup, four_colour) for four_colour in self._writers}
