"""The demo's channel, on a clock that moves only when a test says so."""

from bot.demo.channel import Channel
from bot.demo.session import Session
from tests.support.casino import buttons

STEP_SECONDS = 0.25


class Evening:
    def __init__(self, casino, friends, guests):
        self.seconds = 0
        self.channel = Channel(casino.env, friends, guests, stopwatch=lambda: self.seconds)
        self.session = Session(self.channel)
        self.casino = casino
        casino.guild, casino.channel = self.channel.guild, self.channel.handle
        self.ana, self.ben, self.cleo = self.channel.players.values()
        self.friends, self.guests = self.channel.friends, self.channel.guests

    async def wait(self, seconds):
        for _ in range(round(seconds / STEP_SECONDS)):
            self.seconds += STEP_SECONDS
            await self.session.tick()

    async def until(self, holds, within):
        """Let the game go on, for at most this many of its seconds."""
        ends = self.seconds + within
        while not holds():
            assert self.seconds < ends, self.casino.text()
            await self.wait(STEP_SECONDS)

    def offers(self, label):
        return label in buttons(self.casino.table())

    def may_act(self, who):
        return any("▶" in line or "◀" in line for line in self.casino.hands(who))
