"""Statistics, leaderboards and seasons."""

from bot.features.standings.store.careers import Career, Honour, career_of, count_titles, honours_of, strip_latest_title
from bot.features.standings.store.leaderboards import Board
from bot.features.standings.store.stats import Habit, Stats, add_grade, add_title, costliest_habit, stats_of
from bot.features.standings.store.week_stats import WeekStats, leaders_of_week, most_accurate_of_week, players_of_week
from bot.features.standings.store.weeks import carry_week_into, sweep_old_weeks, week_at

__all__ = [
    "Board",
    "Career",
    "Habit",
    "Honour",
    "Stats",
    "WeekStats",
    "add_grade",
    "add_title",
    "career_of",
    "carry_week_into",
    "costliest_habit",
    "count_titles",
    "honours_of",
    "leaders_of_week",
    "most_accurate_of_week",
    "players_of_week",
    "stats_of",
    "strip_latest_title",
    "sweep_old_weeks",
    "week_at",
]
