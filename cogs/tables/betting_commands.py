"""What /blackjack and /solo share: their options for a bet, read and suggested on the terms of the table meant."""

from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, NamedTuple, assert_never

import discord

from bot.exhaustive import covering
from bot.game.chips import Amount
from bot.game.side_bets import SideBet
from bot.place import Place
from bot.refusal import Refusal
from bot.store.casinos.house import house_at
from bot.store.casinos.members import finances_of
from bot.store.ledger import Account
from bot.tables.stakes import Terms, ordinary_terms, purse
from bot.tables.view import TableView
from bot.translatable import N_
from bot.ui.requests.refusals import SideBetAlone
from bot.ui.requests.reply import place_of
from bot.ui.typed import bets
from bot.ui.words import Words
from cogs.options import Suggestions, suggestions
from cogs.tables.at_table import AtTable


def read_options(
    _: Words, terms: Terms, bet: str | None, pairs: str | None, plus3: str | None
) -> tuple[Amount | None, dict[SideBet, Amount]]:
    def typed_for(side: SideBet) -> str | None:
        match side:
            case SideBet.PERFECT_PAIRS:
                return pairs
            case SideBet.TWENTY_ONE_THREE:
                return plus3
            case _:
                assert_never(side)

    sides = {side: typed_for(side) for side in SideBet}
    if bet is None and any(sides.values()):
        raise SideBetAlone
    return None if bet is None else bets.read_bet(_, bet, terms), bets.read_side_bets(_, sides, terms)


class BettingCommand(AtTable):
    def table_meant(self, place: Place, user_id: int) -> TableView | None:
        return None

    async def terms_for(self, place: Place, user_id: int) -> Terms:
        view = self.table_meant(place, user_id)
        return view.terms if view else ordinary_terms(await self.run(house_at, place))

    async def _suggest(self, interaction: discord.Interaction[Any], typed: str, side: SideBet | None) -> Suggestions:
        place, user_id, values = place_of(interaction), interaction.user.id, []
        with suppress(Refusal):
            if self.services.router.allows(user_id):
                view, terms = self.table_meant(place, user_id), await self.terms_for(place, user_id)
                if side:
                    values = bets.side_bet_suggestions(terms, side)
                elif name := purse(terms.stakes, view.id if view else 0):
                    means = await self.run(finances_of, Account(place.guild_id, user_id, name))
                    values = bets.bet_suggestions(terms, means.holding.balance)
        return suggestions(typed, values)

    async def usual_bets(self, interaction: discord.Interaction[Any], typed: str) -> Suggestions:
        return await self._suggest(interaction, typed, None)

    async def usual_pairs(self, interaction: discord.Interaction[Any], typed: str) -> Suggestions:
        return await self._suggest(interaction, typed, SideBet.PERFECT_PAIRS)

    async def usual_plus3(self, interaction: discord.Interaction[Any], typed: str) -> Suggestions:
        return await self._suggest(interaction, typed, SideBet.TWENTY_ONE_THREE)


class _Option(NamedTuple):
    name: str  # discord.py fails at import if either command lacks a parameter of this name
    description: str
    suggest: Callable[[BettingCommand, discord.Interaction[Any], str], Coroutine[Any, Any, Suggestions]]


_OPTIONS = covering(
    SideBet,
    {
        SideBet.PERFECT_PAIRS: _Option(
            "pairs", N_("A Perfect Pairs side bet, where the table offers it"), BettingCommand.usual_pairs
        ),
        SideBet.TWENTY_ONE_THREE: _Option(
            "plus3", N_("A 21+3 side bet, where the table offers it"), BettingCommand.usual_plus3
        ),
    },
)
SIDE_BET_OPTIONS = {option.name: option.description for option in _OPTIONS.values()}
SUGGESTED = {"bet": BettingCommand.usual_bets} | {option.name: option.suggest for option in _OPTIONS.values()}
