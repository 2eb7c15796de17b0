"""Hints, /odds and reviews, in words that a beginner follows."""

from collections.abc import Iterator, Sequence

from bot.coach.coach import Advice, Chart
from bot.game.cards import Card
from bot.game.hand import Hand, Move
from bot.game.record import Stakes
from bot.odds.grade import Choice
from bot.store.rounds import Play
from bot.tables.hints import Question
from bot.ui import names
from bot.ui.panels.history import play_lines
from bot.ui.parts import Attached, Message, button, divider, message, notice, picture, route, row, text
from bot.ui.words import N_, Words

MOST_REVIEWED = 15

_MEANS = {
    Move.HIT: N_("take another card"),
    Move.STAND: N_("take no more cards"),
    Move.DOUBLE: N_("double your bet and take one last card"),
    Move.SPLIT: N_("play each card as a hand of its own"),
    Move.SURRENDER: N_("give up, and keep half your bet"),
    Move.INSURE: N_("bet that the dealer has blackjack"),
    Move.DECLINE: N_("play on without it"),
}


def _against(_: Words, hand: Hand, upcard: Card) -> str:
    facts = {"cards": names.card_tiles(hand.cards), "total": names.total(hand.cards, in_play=True)}
    return _("{cards} ({total}) against {upcard}", **facts, upcard=names.card_tiles([upcard]))


def _advice(_: Words, hand: Hand, upcard: Card, advice: Advice, bet: int, too_dear: Sequence[Move]) -> Iterator[str]:
    ranked = sorted(advice.values, key=advice.values.__getitem__, reverse=True)
    best = next(move for move in ranked if move not in too_dear)
    yield f"### {_(names.MOVES[best])}"
    yield _("With {hand}, the best move is to {meaning}.", hand=_against(_, hand, upcard), meaning=_(_MEANS[best]))
    yield ""
    yield _("What each choice wins or loses on average, on a bet of {bet}:", bet=_.number(bet))
    for move in ranked:
        line = f"{_(names.MOVES[move])} {_.signed(advice.values[move] * bet)}"
        yield (
            f"- **{line}**"
            if move is best
            else f"- {line}" + (f" ({_('more than you have')})" if move in too_dear else "")
        )
    yield ""
    chance = _.percent(advice.chance, 1)
    if Move.INSURE in ranked:
        yield _(
            "The chance that the dealer has blackjack is {chance}. Insurance needs over one in three.", chance=chance
        )
    elif Move.HIT in ranked:
        yield _("The chance that one more card busts you is {chance}.", chance=chance)


def hint_message(_: Words, asked: Question, advice: Advice) -> Message:
    seat = asked.seat
    exact = _("Worked out exactly, from the cards that nobody has seen.")
    rough = _("The shoe may run out in this round, so this is an estimate.")
    lines = _advice(_, seat.hands[asked.hand], asked.upcard, advice, seat.bet, asked.too_dear)
    return notice(_, *lines, f"-# {exact if advice.is_exact else rough}")


def odds_message(_: Words, hand: Hand, upcard: Card, advice: Advice) -> Message:
    lines = _advice(_, hand, upcard, advice, hand.stake, ())
    return notice(_, *lines, "-# " + _("For a fresh shoe, under this table's rules."))


def chart_message(_: Words, chart: Chart, drawn: bytes | None) -> Message:
    files = [Attached("strategy.png", drawn)] if drawn else []
    rows = [("", [*"23456789", "10", "A"]), *((label, cells) for _section, label, cells in chart)]
    grid = "\n".join(f"{label:<6}" + "".join(f"{cell:<3}" for cell in cells).rstrip() for label, cells in rows)
    keys = {"H": Move.HIT, "S": Move.STAND, "D": Move.DOUBLE, "P": Move.SPLIT, "R": Move.SURRENDER}
    description = _("A chart of the best move for each hand and upcard. `/odds` with a hand gives the same in text.")
    return message(
        text(
            _,
            "### " + _("The best moves at this table"),
            _("Find your hand on the left, and the dealer's upcard on top."),
        ),
        picture(files[0], description) if files else text(Words(), f"```\n{grid}\n```"),
        text(
            _,
            " · ".join(f"`{letter}`\N{NO-BREAK SPACE}{_(names.MOVES[move])}" for letter, move in keys.items()),
            "-# " + _("A small second letter is what to do when the first move isn't allowed."),
        ),
        attached=files,
    )


def _choice(_: Words, choice: Choice) -> str:
    line = f"**{_(names.MOVES[choice.made])}** · {_against(_, choice.hand, choice.upcard)}"
    if not choice.counts:
        return f"{line}\n-# " + (_("After a hint, so not graded.") if choice.hinted else _("Automatic, so not graded."))
    if choice.is_accurate:
        return f"✓ {line}"
    if choice.unaffordable and not choice.is_mistake:
        move = _(names.MOVES[choice.unaffordable])
        return f"✗ {line}\n-# " + _("{move} was better, but your bet had left too little for it.", move=move)
    facts = {"move": _(names.MOVES[choice.best]), "cost": _.number(max(choice.cost, 1))}
    return f"✗ {line}\n-# " + _("{move} was better, by about {cost}.", **facts)


def review_message(_: Words, play: Play, choices: Sequence[Choice], can_replay: bool) -> Message:
    graded = [choice for choice in choices if choice.counts]
    if cost := sum(choice.cost for choice in graded):
        verdict = _("On average, these mistakes cost {cost}.", cost=_.number(max(cost, 1)))
    elif any(choice.unaffordable for choice in graded):
        verdict = _("Keep enough chips back to double or split.")
    else:
        verdict = _("Perfect play.") if graded else _("There was no decision to grade.")
    small = _("Graded against a fresh shoe, so there is no need to count cards.")
    if play.record.stakes is Stakes.PRACTICE:
        small += " " + _("Costs are for a bet of {bet}.", bet=_.number(play.record.seats[play.seat].bet))
    shown = sorted(sorted(range(len(choices)), key=lambda at: -choices[at].cost)[:MOST_REVIEWED])
    return message(
        text(_, *play_lines(_, play)),
        divider(),
        text(_, *(_choice(_, choices[at]) for at in shown), f"**{verdict}**", f"-# {small}"),
        row(button(_("Share replay"), route("replay", play.round_id)) if can_replay else None),
    )
