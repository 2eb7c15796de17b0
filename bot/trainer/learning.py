"""Adds a decision to what is known of a player, whether it was made at a table or in a drill."""

from bot.achievements import skill
from bot.features.achievements import rules as streaks
from bot.features.achievements.store import Achievement
from bot.odds.cells import ROWS, cell_of
from bot.odds.grade import Choice
from bot.store.ledger import Account
from bot.store.progress import skills
from bot.store.progress.skills import Lesson
from bot.store.transactions import Txn


def note(tx: Txn, whose: Account, lesson: Lesson | None, is_right: bool, cost: float) -> list[Achievement]:
    """`cost` is in opening bets. Returns the achievements that it deserves."""
    before = skills.learner(tx, whose)
    decisions, run = before.decisions + 1, before.run + 1 if is_right else 0
    skills.save_learner(tx, whose, before._replace(decisions=decisions, run=run, best_run=max(before.best_run, run)))
    earned = streaks.of_right_decisions(run)
    if lesson and lesson.cell.held in ROWS:
        skills.save(tx, whose, lesson, after := skills.in_lesson(tx, whose, lesson).after(is_right, cost, decisions))
        earned += skill.in_lesson(after)
    return earned


def note_choice(tx: Txn, whose: Account, choice: Choice, bet: int) -> list[Achievement]:
    """Following a hint shows nothing, and nor does leaving out a move that the player could not pay for."""
    if not (choice.is_own_mistake or (choice.counts and choice.is_accurate)):
        return []
    is_on_the_chart = not (choice.made.is_about_insurance or choice.by_the_count)
    lesson = Lesson(cell_of(choice.hand.cards, choice.upcard), choice.best) if is_on_the_chart else None
    return [*note(tx, whose, lesson, not choice.is_mistake, choice.cost / bet), *skill.in_choice(choice)]
