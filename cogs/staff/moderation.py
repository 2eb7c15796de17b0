"""/moderate. Discord hides /casino from those without Manage Server, so moderators have a command of their own."""

from discord import app_commands

from bot.features import standings
from bot.features.chips.messages import history
from bot.features.staff.messages import moderation as panels
from bot.features.staff.messages.admin_log import LINES_A_PAGE, log_message, people_in
from bot.features.staff.messages.moderation import PlayerFile
from bot.features.staff.rules import moderation
from bot.features.staff.store import flows_of, gifts_of
from bot.features.standings.store import careers, stats
from bot.store import ledger
from bot.store.casinos import admin_log, bans, erased, gifts, players
from bot.store.casinos.admin_log import AdminAction
from bot.store.casinos.players import Player
from bot.store.ledger import Account
from bot.store.transactions import Txn
from bot.translatable import N_
from bot.ui.parts import Message, notice
from bot.ui.past_round import play_lines
from bot.ui.requests.admission import is_admin
from bot.ui.requests.clearance import Clearance, needs
from bot.ui.requests.reply import Reply, player_of
from bot.ui.requests.router import handles
from bot.ui.user_text import required
from cogs import long_changes
from cogs.base import BaseCog, admin_of, answers
from cogs.chips.history import movements_page, rounds_page
from cogs.options import Person


async def ban(cog: BaseCog, reply: Reply, player: Player, reason: str, length: str) -> str:
    organised = await cog.run(moderation.ban, admin_of(reply), player.id, required(reason), int(length) or None)
    cog.services.admission.note_change(reply.guild_id)
    cog.tables.show_again(organised)
    await cog.tables.eject(Account(reply.guild_id, player.id))
    return panels.banned_line(await cog.words(reply), player, int(length))


async def unban(cog: BaseCog, reply: Reply, player: Player) -> str:
    await cog.run(moderation.unban, admin_of(reply), player.id)
    cog.services.admission.note_change(reply.guild_id)
    _ = await cog.words(reply)
    return _("{player} can play again.", player=_.name_and_mention(player.id, player.name))


async def log_page(cog: BaseCog, reply: Reply, page: int) -> Message:
    size = LINES_A_PAGE
    lines = await cog.services.database.read(admin_log.read, reply.guild_id, page * size, size + 1)
    people = await cog.names(reply.guild_id, people_in(lines))
    return log_message(await cog.words(reply), lines, people, page)


async def close_tables(cog: BaseCog, reply: Reply) -> None:
    closed = await cog.tables.close_channel(reply.place, with_tournaments=is_admin(reply))
    await cog.run(admin_log.add, admin_of(reply), AdminAction.CLOSE, channel_id=reply.place.channel_id)
    _ = await cog.words(reply)
    said = _.ngettext(
        "{count} table is closed. Dealt hands were paid, and other bets went back.",
        "{count} tables are closed. Dealt hands were paid, and other bets went back.",
        closed,
    )
    await reply.send(notice(_, said))


def _file_on(tx: Txn, account: Account) -> PlayerFile:
    return PlayerFile(
        bool(players.known(tx, *account[:2])),
        ledger.holding(tx, account),
        stats.stats_of(tx, *account[:2]).rounds,
        standings.count_titles(tx, account),
        careers.honours_of(tx, account),
        bans.on(tx, account),
        flows_of(tx, account),
        gifts_of(tx, account),
        gifts.owed_by(tx, account),
        erased.mark_of(tx, *account[:2]),
    )


class Moderation(BaseCog):
    clearance = Clearance.MODERATOR

    async def _home(self, reply: Reply, page: int) -> Message:
        rest = (await self.services.database.read(bans.in_force, reply.guild_id))[page * panels.BANS_A_PAGE :]
        listed = rest[: panels.BANS_A_PAGE]
        people = await self.names(reply.guild_id, (each.user_id for each in listed))
        return panels.home_message(await self.words(reply), listed, people, page, len(rest) > len(listed))

    async def _view(self, reply: Reply, player: Player, news: str | None = None) -> Message:
        file = await self.read_casino(reply.guild_id, _file_on, Account(reply.guild_id, player.id))
        people = await self.names(reply.guild_id, file.people)
        return panels.player_message(await self.words(reply), player, file, people, is_admin(reply), news)

    @app_commands.command(description=N_("For moderators: look at a player, ban, or close tables"))
    @app_commands.describe(player=N_("Whom to look at"))
    @answers
    async def moderate(self, reply: Reply, player: Person | None = None) -> None:
        await reply.send(await (self._view(reply, player_of(player)) if player else self._home(reply, 0)))

    @handles("bans")
    async def other_bans(self, reply: Reply, page: str) -> None:
        await reply.replace(await self._home(reply, int(page)))

    @handles("log")
    async def other_log_page(self, reply: Reply, page: str) -> None:
        await reply.replace(await log_page(self, reply, int(page)))

    @handles("close-tables")
    async def close(self, reply: Reply) -> None:
        await close_tables(self, reply)

    @handles("pick-player")
    async def pick(self, reply: Reply) -> None:
        await self.show(reply, reply.chosen[0])

    @handles("player")
    async def show(self, reply: Reply, user_id: str, news: str | None = None) -> None:
        await reply.replace(await self._view(reply, await self.player_called(reply, int(user_id)), news))

    @handles("their-history")
    async def their_history(self, reply: Reply, user_id: str, showing: str, number: str) -> None:
        _, account, page = await self.words(reply), Account(reply.guild_id, int(user_id)), int(number)
        if showing == "rounds":
            size, plays = history.ROUNDS_A_PAGE, await rounds_page(self, account, page)
            entries = ["\n".join(play_lines(_, play)) for play in plays]
        else:
            size, entries = history.MOVEMENTS_A_PAGE, await movements_page(self, _, account, page)
        player = await self.player_called(reply, account.user_id)
        await reply.replace(panels.history_message(_, player, showing, entries[:size], page, len(entries) > size))

    @handles("ban-form")
    async def ask_for_ban(self, reply: Reply, user_id: str) -> None:
        await reply.ask(panels.ban_form(await self.words(reply), int(user_id)))

    @handles("ban")
    async def ban_player(self, reply: Reply, user_id: str) -> None:
        player, entered = await self.player_called(reply, int(user_id)), reply.fields
        await self.show(reply, user_id, await ban(self, reply, player, entered["reason"], entered["length"]))

    @handles("unban")
    async def unban_player(self, reply: Reply, user_id: str) -> None:
        await self.show(reply, user_id, await unban(self, reply, await self.player_called(reply, int(user_id))))

    @handles("their-gifts")
    async def their_gifts(self, reply: Reply, user_id: str) -> None:
        listed = await self.read_casino(reply.guild_id, gifts_of, Account(reply.guild_id, int(user_id)))
        people = await self.names(reply.guild_id, panels.people_in(listed))
        await reply.replace(panels.gifts_message(await self.words(reply), Player(int(user_id)), listed, people))

    @handles("take-back")
    async def take_back(self, reply: Reply, user_id: str) -> None:
        gift, taken = await self.move_chips(reply, moderation.take_back_gift, admin_of(reply), int(reply.chosen[0]))
        await self.show(reply, user_id, panels.taken_back_line(await self.words(reply), gift, taken))

    @handles("strip-title?")
    async def ask_to_strip(self, reply: Reply, user_id: str, held: str) -> None:
        player = await self.player_called(reply, int(user_id))
        await reply.replace(panels.strip_question(await self.words(reply), player, int(held)))

    @handles("strip-title")
    async def strip_title(self, reply: Reply, user_id: str, held: str) -> None:
        await self.run(moderation.strip_title, admin_of(reply), int(user_id), int(held))
        _ = await self.words(reply)
        await self.show(reply, user_id, _("The title is gone."))

    @handles("remove-account?")
    @needs(Clearance.ADMIN)
    async def ask_to_remove(self, reply: Reply, user_id: str) -> None:
        player = await self.player_called(reply, int(user_id))
        await reply.replace(panels.removal_question(await self.words(reply), player))

    @handles("remove-account")
    @needs(Clearance.ADMIN)
    async def remove_account(self, reply: Reply, user_id: str) -> None:
        await self.run(moderation.remove_account, admin_of(reply), int(user_id))
        _ = await self.words(reply)
        is_done = await long_changes.erase(self.services, Account(reply.guild_id, int(user_id)))
        said = (
            _("The account is removed.") if is_done else _("It will be removed once their hand or tournament is over.")
        )
        await reply.replace(notice(_, said))
