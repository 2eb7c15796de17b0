"""The reply to /rules."""

from collections.abc import Iterator

from bot.game.record import Stakes
from bot.game.rules import Rules
from bot.game.side_bets import PAYS
from bot.odds.edges import Edges
from bot.store.casinos.house import MAX_SEATS, House
from bot.tables.stakes import Terms, ordinary_terms
from bot.tables.view import TableView
from bot.ui import names
from bot.ui.panels.table_choice import NO_TABLE, TableNames, table_menu
from bot.ui.parts import Message, message, text
from bot.ui.user_text import inert
from bot.ui.words import Words


def _game(_: Words, rules: Rules) -> Iterator[str]:
    decks = _.ngettext("{count} deck", "{count} decks", rules.decks)
    if rules.penetration:
        yield _("{decks}, shuffled once {part} has been dealt.", decks=decks, part=_.percent(rules.penetration / 100))
    else:
        yield _("{decks}, shuffled every round.", decks=decks)
    yield _("Blackjack pays {ratio}. Insurance pays 2:1.", ratio=rules.blackjack)
    yield _("The dealer stands on all 17s.") if rules.soft17 == "stand" else _("The dealer hits soft 17.")
    if rules.peek:
        yield _("The dealer peeks for blackjack under an ace or a ten.")
    else:
        yield _("No hole card: a dealer's blackjack takes doubles and splits too.")
    double = {
        "any": _("Double on any two cards."),
        "9-11": _("Double on hard 9 to 11."),
        "10-11": _("Double on hard 10 or 11."),
    }
    after = _("Doubling after a split is allowed.") if rules.das else _("No doubling after a split.")
    if rules.hands == 1:
        yield from (double[rules.double], _("No splitting."))
    else:
        yield f"{double[rules.double]} {after}"
        yield _.ngettext(
            "Split cards of equal value, up to {count} hand.",
            "Split cards of equal value, up to {count} hands.",
            rules.hands,
        )
        resplit = rules.resplit_aces and rules.hands > 2
        yield (
            _("Split aces get one card each, and may be split again.")
            if resplit
            else _("Split aces get one card each.")
        )
    yield _("Late surrender gives back half your bet.") if rules.surrender == "late" else _("No surrender.")
    if rules.charlie:
        yield _.ngettext(
            "Charlie: {count} card without busting beats all but a blackjack.",
            "Charlie: {count} cards without busting beat all but a blackjack.",
            rules.charlie,
        )


def _table(_: Words, house: House, terms: Terms) -> Iterator[str]:
    seats = _.ngettext("{count} seat", "{count} seats", house.seats)
    if house.seats > MAX_SEATS:
        seats = _.ngettext("Up to {count} player", "Up to {count} players", house.seats)
    if terms.stakes is Stakes.PRACTICE:
        yield _("Practice table: no bets, and no effect on balances or standings. {seats}.", seats=seats)
    else:
        yield names.bet_limits(_, terms.min_bet, terms.max_bet) + f" · {seats}"
    if house.seats > 1:
        yield _("Everyone plays at once, on one timer.") if terms.together else _("Players take turns.")
    timers = {"bet": house.betting_seconds, "move": house.turn_seconds, "insure": house.insurance_seconds}
    lengths = {name: names.duration(_, seconds) for name, seconds in timers.items()}
    yield _("Time allowed: {bet} to bet, {move} to move, {insure} for insurance.", **lengths)


def edge_line(_: Words, edges: Edges) -> str:
    if edges.game > 0:
        return _("**The player has an edge of {edge}** with perfect play.", edge=_.percent(edges.game, 2))
    return _("**House edge: {edge}** with perfect play.", edge=_.percent(edges.game, 2))


def rule_lines(_: Words, house: House, terms: Terms, edges: Edges | None) -> Iterator[str]:
    yield from (f"- {line}" for line in (*_game(_, house.rules), *_table(_, house, terms)))
    yield ""
    if edges:
        yield edge_line(_, edges)
    for bet in terms.side_bets:
        edge = " · " + _("house edge {edge}", edge=_.percent(edges.sides[bet], 2)) if edges else ""
        yield f"**{_(names.SIDE_BETS[bet])}**{edge}"
        yield "-# " + " · ".join(f"{_(names.SIDE_WINS[win])} {pays}:1" for win, pays in PAYS[bet].items())


def rules_message(_: Words, house: House, view: TableView | None, edges: Edges | None, tables: TableNames) -> Message:
    chosen, terms = (view.id, view.terms) if view else (NO_TABLE, ordinary_terms(house))
    kept = "-# " + _("A round keeps the rules that it was dealt under.") if view and view.is_in_round else None
    return message(
        text(_, f"### {_('Rules')} · {inert(tables[chosen])}", *rule_lines(_, house, terms, edges), kept),
        table_menu("other-rules", tables, chosen),
    )
