"""Slash commands and buttons: each parses, calls one service and replies. No rules, no SQL."""

from cogs.background.announcements import Announcements
from cogs.background.safekeeping import Safekeeping
from cogs.background.upkeep import Upkeep
from cogs.base import BaseCog
from cogs.breaks import Breaks
from cogs.chips.balance import Chips
from cogs.chips.history import History
from cogs.crowd import Crowds
from cogs.fairness import Fair
from cogs.friends.duels import Duels
from cogs.friends.recaps import Recaps
from cogs.friends.the_week import TheWeek
from cogs.friends.week_panel import WeekPanel
from cogs.guide import Guide
from cogs.imports import Imports
from cogs.learning.coach import Coaching
from cogs.learning.train import Train
from cogs.privacy import Privacy
from cogs.profiles import Profiles
from cogs.shop.browsing import Shopping
from cogs.shop.lapses import RoleLapses
from cogs.shop.managing import ShopManagement
from cogs.shop.roles import RoleSales
from cogs.staff.casino import Casino
from cogs.staff.deleted import DeletedChoices
from cogs.staff.moderation import Moderation
from cogs.staff.settings import AccessPanel, EconomyPanel, HousePanel
from cogs.standings import Leaderboards, Seasons
from cogs.tables.blackjack import Blackjack
from cogs.tables.discord_events import DiscordEvents
from cogs.tables.solo import SoloTables
from cogs.tables.table_buttons import TableButtons
from cogs.tournaments import LostSignUps, TournamentPanel, Tournaments

COGS: tuple[type[BaseCog], ...] = (
    Blackjack,
    SoloTables,
    Crowds,
    TableButtons,
    Tournaments,
    Duels,
    Chips,
    Leaderboards,
    Profiles,
    History,
    Coaching,
    Train,
    Fair,
    Privacy,
    Breaks,
    Guide,
    Casino,
    HousePanel,
    EconomyPanel,
    AccessPanel,
    DeletedChoices,
    Moderation,
    Seasons,
    WeekPanel,
    TheWeek,
    Imports,
    Shopping,
    RoleSales,
    RoleLapses,
    ShopManagement,
    TournamentPanel,
    LostSignUps,
    DiscordEvents,
    Announcements,
    Recaps,
    Upkeep,
    Safekeeping,
)
