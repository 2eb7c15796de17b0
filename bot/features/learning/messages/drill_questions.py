"""Each kind of question: how it is asked, what its picture shows, and what is said of an answer."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from decimal import Decimal
from typing import assert_never

from discord import ButtonStyle

from bot.features.learning.store.drills import (
    Answered,
    MoveQuestion,
    NumberQuestion,
    Question,
    RunningCountQuestion,
    TrueCountQuestion,
)
from bot.game.cards import DECK, parse_card, parse_cards
from bot.game.hand import Move
from bot.game.rules import Rules
from bot.odds import hi_lo
from bot.odds.cells import Kind, cell_of, face, held_as
from bot.odds.unseen import POINTS
from bot.picture.scene import HandScene, Scene, SeatScene
from bot.store.casinos.players import Player
from bot.ui import names
from bot.ui.names import CardWriter
from bot.ui.table.buttons import moves_under, style_of
from bot.ui.table.hands import LARGE, hand_line
from bot.ui.words import Words

Option = tuple[str, str, ButtonStyle]  # an answer, and its label


def _signed(_: Words, count: Decimal | int) -> str:
    return ("+" if count > 0 else "") + _.count(count)


def _decks(_: Words, cards: int) -> str:
    return _.count(Decimal(cards) / len(DECK))


def _count_line(_: Words, running: int, cards_left: int) -> str:
    facts = {"count": _signed(_, running), "decks": _decks(_, cards_left)}
    return _("Running count **{count}** · Decks left **{decks}**", **facts)


class Asking(ABC):
    """How one kind of question is put to a player."""

    @abstractmethod
    def lines(self, _: Words, player: Player, write: CardWriter) -> Iterator[str]: ...

    @abstractmethod
    def options(self, _: Words, rules: Rules) -> list[Option]:
        """Return the answers' buttons, with any that cannot be chosen here, so that each keeps its place."""

    @abstractmethod
    def explained(self, _: Words, answered: Answered) -> str:
        """Give the right answer, and say what was wrong with another."""

    def scene(self, felt: Scene, player: Player) -> Scene | None:
        return None


class _AskingAMove(Asking):
    def __init__(self, question: MoveQuestion) -> None:
        self.question, self.cards, self.upcard = question, parse_cards(question.cards), parse_card(question.upcard)
        self.total = "" if held_as(self.cards).kind is Kind.PAIR else names.total(self.cards, in_play=True)

    def lines(self, _: Words, player: Player, write: CardWriter) -> Iterator[str]:
        yield hand_line(LARGE, write([self.upcard, None]), "", _("Dealer"))
        yield hand_line(LARGE, write(self.cards), self.total or _("a pair"), _.mention(player.id), may_act=True)
        if shoe := self.question.shoe:
            yield _count_line(_, hi_lo.count_leaving(shoe.unseen), sum(shoe.unseen))
            left = (f"`{face(points)}×{copies}`" for points, copies in zip(POINTS, shoe.unseen, strict=True))
            yield "-# " + _("Unseen: {cards}", cards=" ".join(left))
        if self.question.right.is_about_insurance:
            yield "**" + _("Do you take insurance?") + "**"

    def options(self, _: Words, rules: Rules) -> list[Option]:
        moves = [Move.INSURE, Move.DECLINE] if self.question.right.is_about_insurance else moves_under(rules)
        return [(move, _(names.MOVES[move]), style_of(move)) for move in moves]

    def explained(self, _: Words, answered: Answered) -> str:
        right, shoe = self.question.right, self.question.shoe
        about = [] if right.is_about_insurance else [names.cell_name(_, cell_of(self.cards, self.upcard))]
        if shoe:
            true = hi_lo.true_count(hi_lo.count_leaving(shoe.unseen), sum(shoe.unseen))
            about.append(_("True count {count}", count=_signed(_, round(true))))
        notes = []
        if not answered.is_right:
            made = _(names.MOVES[Move(answered.answer)])
            notes.append(_("{move} costs {cost} on a bet of 100.", move=made, cost=_.number(answered.cost)))
        if shoe and shoe.usual is not right:
            notes.append(_("From a fresh shoe: {move}.", move=_(names.MOVES[shoe.usual])))
        line = " · ".join([*about, _("Best: **{move}**", move=_(names.MOVES[right]))])
        return f"{line}\n-# {' '.join(notes)}" if notes else line

    def scene(self, felt: Scene, player: Player) -> Scene:
        hand = HandScene(self.cards, self.total, active=True)
        seat = SeatScene((player.name, player.handle), 0, "", (hand,))
        return felt._replace(dealer=(self.upcard, None), dealer_total=names.total([self.upcard]), seats=(seat,))


class _AskingANumber(Asking):
    question: NumberQuestion

    def options(self, _: Words, rules: Rules) -> list[Option]:
        return [(str(number), _signed(_, number), ButtonStyle.primary) for number in self.question.offered]

    def _with_what_was_said(self, _: Words, line: str, answered: Answered) -> str:
        said = _("You said {count}.", count=_signed(_, int(answered.answer)))
        return line if answered.is_right else f"{line}\n-# {said}"


class _AskingTheRunningCount(_AskingANumber):
    def __init__(self, question: RunningCountQuestion) -> None:
        self.question, self.hands = question, list(map(parse_cards, question.hands))

    def lines(self, _: Words, player: Player, write: CardWriter) -> Iterator[str]:
        dealer, *seats = map(write, self.hands)
        yield hand_line(LARGE, dealer, "", _("Dealer"))
        yield from (hand_line(LARGE, cards, "", f"#{number}") for number, cards in enumerate(seats, 1))
        yield "**" + _("What is the running count now?") + "**"
        yield "-# " + _(
            "Keep one count through the whole set. Add 1 for each 2 to 6, and take 1 away for each ten, picture card "
            "or ace."
        )

    def explained(self, _: Words, answered: Answered) -> str:
        cards = [card for hand in self.hands for card in hand]
        batch, count = hi_lo.running_count(cards), self.question.number
        sum_of = f"`{count - batch:+} {'-' if batch < 0 else '+'} {abs(batch)}`".replace("`+0", "`0").replace("-", "−")
        return self._with_what_was_said(
            _, f"{sum_of} · **{_('Running count {count}', count=_signed(_, count))}**", answered
        )

    def scene(self, felt: Scene, player: Player) -> Scene:
        dealer, *seats = self.hands
        return felt._replace(
            dealer=dealer,
            seats=tuple(
                SeatScene((f"#{number}",), 0, "", (HandScene(cards, ""),)) for number, cards in enumerate(seats, 1)
            ),
        )


class _AskingTheTrueCount(_AskingANumber):
    def __init__(self, question: TrueCountQuestion) -> None:
        self.question, self.running, self.cards_left = question, question.running, question.cards_left

    def lines(self, _: Words, player: Player, write: CardWriter) -> Iterator[str]:
        yield _count_line(_, self.running, self.cards_left)
        yield "**" + _("What is the true count?") + "**"
        yield "-# " + _("Divide the running count by the decks left, and round to the nearest whole number.")

    def explained(self, _: Words, answered: Answered) -> str:
        true = _("True count {count}", count=_signed(_, self.question.number))
        line = f"`{_signed(_, self.running)} ÷ {_decks(_, self.cards_left)}` · **{true}**"
        return self._with_what_was_said(_, line, answered)


def asking(question: Question) -> Asking:
    match question:
        case MoveQuestion():
            return _AskingAMove(question)
        case RunningCountQuestion():
            return _AskingTheRunningCount(question)
        case TrueCountQuestion():
            return _AskingTheTrueCount(question)
        case _:
            assert_never(question)
