"""What the cogs call."""

from dataclasses import dataclass

from bot.features.learning.rules.charts import Charts
from bot.features.learning.rules.coach import Coach
from bot.features.learning.rules.grader import Grader
from bot.runtime.clock import Clock
from bot.runtime.executor import BoundedExecutor
from bot.store.database import Database
from bot.store.stored_data import StoredData
from bot.tables.open_tables import OpenTables
from bot.ui.connection.client import Client
from bot.ui.connection.commands import CommandSync
from bot.ui.connection.emojis import CardEmojis
from bot.ui.connection.gateway import Gateway
from bot.ui.connection.pause import RequestPause
from bot.ui.connection.people import People
from bot.ui.rates import Rate
from bot.ui.requests.admission import Admission
from bot.ui.requests.router import Router
from bot.ui.writing.frame_maker import FrameMaker
from bot.ui.writing.picture_gauge import PictureGauge
from bot.ui.writing.writers import Writers


@dataclass(frozen=True)
class Services:
    client: Client
    clock: Clock
    database: Database
    stored: StoredData  # of the core and every feature
    router: Router
    admission: Admission
    gateway: Gateway
    pause: RequestPause
    command_sync: CommandSync
    tables: OpenTables
    writers: Writers
    frames: FrameMaker
    people: People
    coach: Coach
    grader: Grader
    charts: Charts
    emojis: CardEmojis
    gauge: PictureGauge
    new_charts: Rate  # for each person
    public_posts: Rate  # for each person
    confirmations: Rate  # for each question before a post, so that it is answered once
    shares: Rate  # for each thing that a button posts
    drawing: BoundedExecutor
    pictures: bool
    backups_kept: int
    rounds_kept_days: int
