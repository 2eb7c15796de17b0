"""Slash commands and buttons: each parses, calls one service and replies. No rules, no SQL."""

from cogs.access_panel import AccessPanel
from cogs.announcements import Announcements
from cogs.blackjack import Blackjack
from cogs.casino import Casino
from cogs.chips import Chips
from cogs.coach import Coaching
from cogs.crowd import Crowds
from cogs.fair import Fair
from cogs.feature import Feature
from cogs.guide import Guide
from cogs.history import History
from cogs.house_panels import HousePanels
from cogs.moderation import Moderation
from cogs.moving_balances import ImportButtons
from cogs.privacy import Privacy
from cogs.profiles import Profiles
from cogs.safekeeping import Safekeeping
from cogs.seasons import Seasons
from cogs.shop import SHOP_FEATURES
from cogs.solo import SoloTables
from cogs.standings import Standings
from cogs.table_buttons import TableButtons
from cogs.tournament import Tournaments
from cogs.tournament_panel import TournamentPanel
from cogs.train import Train
from cogs.upkeep import Upkeep
from cogs.watch import Watch

FEATURES: tuple[type[Feature], ...] = (
    Blackjack,
    SoloTables,
    Crowds,
    TableButtons,
    Tournaments,
    Chips,
    Standings,
    Profiles,
    History,
    Coaching,
    Train,
    Fair,
    Privacy,
    Guide,
    Casino,
    HousePanels,
    AccessPanel,
    Moderation,
    Seasons,
    ImportButtons,
    *SHOP_FEATURES,
    TournamentPanel,
    Watch,
    Announcements,
    Upkeep,
    Safekeeping,
)
