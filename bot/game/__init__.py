"""The rules of blackjack. Pure: no I/O, clock, asyncio or Discord."""
