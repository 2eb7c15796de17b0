"""What the table says under the hands: what has just happened, and what it is waiting for."""

from collections.abc import Collection, Iterable, Iterator

from bot.exhaustive import covering
from bot.game.cards import count, is_natural
from bot.game.hand import Move
from bot.game.record import Stakes
from bot.picture.art.outfits import ArtOf
from bot.tables.hooks import Award
from bot.tables.state import News, Stage, Wager
from bot.tables.view import RoundView, TableView
from bot.translatable import N_, Nn_
from bot.ui import names
from bot.ui.table.hands import badged_mention
from bot.ui.words import Words, timed

# Half of the shoe's hash. Finding two seeds that share it would take about 2^64 tries, where 12 digits would take 2^24.
SHOE_CODE_DIGITS = 32

_NEWS: dict[News, str | tuple[str, str] | None] = covering(
    News,
    {
        News.CANCELLED: None,  # the presenter has its own words for these two
        News.FINISHED: None,
        News.SHUFFLED: N_("The dealer has shuffled a fresh shoe."),
        News.PEEKED: N_("The dealer peeks: no blackjack."),
        News.TIMED_OUT: Nn_("Time ran out for {players}.", "Time ran out for {players}."),
        News.INSURANCE_CLOSED: Nn_(
            "Insurance has closed, and {players} has none.", "Insurance has closed, and {players} have none."
        ),
        # Translators: always one person, here and in the next.
        News.LEFT: N_("{players} left the table."),
        News.CAME_BACK: N_("{players} is back at the table."),
        News.BET_RETURNED: Nn_(
            "The table's rules changed, so a bet went back to {players}.",
            "The table's rules changed, so bets went back to {players}.",
        ),
        News.RULES_CHANGED: N_("The house rules have changed. See `/rules`."),
        News.BETS_RETURNED: N_("The table's rules changed, so bets that no longer fit went back."),
        News.TOO_FEW: N_("A tournament needs at least two players."),
        News.UNPLAYED: N_("Nobody was playing, so the tournament has ended early."),
        News.IDLE: N_("The table closed after five quiet minutes."),
        News.CLOSED_BY_ADMIN: N_("An admin closed the table. Dealt hands were paid, and other bets went back."),
        News.UNREACHABLE: N_(
            "The table closed because I lost access here. Dealt hands were paid; other bets went back."
        ),
        News.GAVE_WAY: N_("The table was empty, and closed to make room for another."),
        News.OUT_OF_REACH: N_(
            "The table closed because nobody had clicked for too long. Dealt hands were paid; other bets went back."
        ),
        News.REFUNDED: N_("This table couldn't go on, so every stake on it has gone back."),
    },
)

_DID = {
    Move.HIT: N_("{player} hits."),
    Move.STAND: N_("{player} stands."),
    Move.DOUBLE: N_("{player} doubles."),
    Move.SPLIT: N_("{player} splits."),
    Move.SURRENDER: N_("{player} surrenders."),
}


def _mentions(_: Words, user_ids: Iterable[int]) -> str:
    return ", ".join(map(_.mention, user_ids))


def news(_: Words, view: TableView, besides: Collection[News] = ()) -> Iterator[str]:
    for kind in dict.fromkeys(note.news for note in view.notes if note.news not in besides):
        whom = dict.fromkeys(note.user_id for note in view.notes if note.news is kind)
        if said := _NEWS[kind]:
            players = _mentions(_, whom)
            yield _(said, players=players) if isinstance(said, str) else _.ngettext(*said, len(whom), players=players)


def award_line(_: Words, award: Award) -> str:
    """Name the players without a mention, which on a table stands for a seat."""
    who = ", ".join(_.name(each.id, each.name) for each in award.players)
    return f"🏅 {who}{f' +{_.count(award.more)}' if award.more else ''} · **{_(award.name)}** · {_(award.feat)}"


def _last_move(_: Words, shown: RoundView) -> Iterator[str]:
    if shown.log and (last := shown.log[-1]).move in _DID and not last.forced:
        yield _(_DID[last.move], player=_.mention(shown.seats[last.seat].player.id))


def dealer_play(_: Words, shown: RoundView) -> str:
    total, soft = count(shown.dealer)
    if shown.face_down:
        return _("The dealer reaches for the hole card…")
    if is_natural(shown.dealer):
        return _("The dealer has blackjack.")
    if total > 21:
        return _("The dealer busts with {total}!", total=total)
    if not shown.rules.dealer_draws(total, soft):
        return _("The dealer stands on {total}.", total=total)
    if shown.round_id:
        return _("Every hand is settled, so the dealer draws no card.")
    if len(shown.dealer) == 1:
        return _("The dealer plays…")
    if len(shown.dealer) == 2 and shown.rules.peek:
        return _("The dealer turns the hole card and has {total}…", total=total)
    return _("The dealer draws and has {total}…", total=total)


def _asking(_: Words, view: TableView) -> Iterator[str]:
    ends, rules = view.deadline, view.house.rules
    if view.stage is Stage.INSURANCE:
        yield timed(_("**Insurance?** It costs half your bet and pays 2 to 1."), ends)
        if any(seat.seat.is_offered_even_money(rules) for seat in view.acting):
            yield "-# " + _("On a blackjack it is even money: a sure win of one bet.")
    elif view.terms.together:
        yield timed(_("Everyone plays their own hand."), ends)
    else:
        yield timed(_("{player}, your move.", player=_.mention(view.acting[0].player.id)), ends)
    if all(seat.is_hurried for seat in view.acting):
        yield "-# " + _("Time ran out before, so the timer is short until the next move.")
    for seat in (seat for seat in view.acting if seat.too_dear):
        yield "-# " + _(
            "{moves} would take another {amount}: more than {player} has.",
            moves=" / ".join(_(names.MOVES[move]) for move in seat.too_dear),
            amount=_.number(seat.seat.cost(seat.too_dear[0], rules)),
            player=_.mention(seat.player.id),
        )


def bets(_: Words, view: TableView, art_of: ArtOf) -> Iterator[str]:
    for waiting in (each for each in view.waiting if each.has_bet):
        player = badged_mention(_, waiting.player.id, art_of(waiting.outfit).badge)
        if view.terms.stakes is Stakes.PRACTICE:
            yield _("{player} is in.", player=player)
        elif not waiting.wager:
            yield _("{player} has placed a secret bet.", player=player)
        elif waiting.wager.is_free:
            yield _("{player} plays a free hand.", player=player)
        else:
            yield _("{player} bets **{amount}**", player=player, amount=_.number(waiting.wager.main))
            if sides := [f"{_(names.SIDE_BETS[bet])}: {_.number(stake)}" for bet, stake in waiting.wager.sides.items()]:
                yield "-# " + " · ".join(sides)


def _stake(_: Words, wager: Wager) -> str:
    return _("Free hand") if wager.is_free else _.number(wager.total)


def _next_round(_: Words, view: TableView) -> Iterator[str]:
    placed = [
        _.mention(each.player.id)
        + (f" {_stake(_, each.wager)}" if each.wager and view.terms.stakes is not Stakes.PRACTICE else "")
        for each in view.waiting
        if each.has_bet
    ]
    if placed:
        yield "-# " + _("In the next round: {bets}", bets=" · ".join(placed))


def waiting_for_bets(_: Words, view: TableView) -> str:
    if not (missing := [each.player.id for each in view.waiting if not each.has_bet]):
        return timed(_("The cards are on their way."), view.deadline)
    said = _.ngettext("Waiting for {players}.", "Waiting for {players}.", len(missing), players=_mentions(_, missing))
    return timed(said, view.deadline)


def what_happened(_: Words, view: TableView, besides: Collection[News]) -> Iterator[str]:
    shown, happened = view.round, list(news(_, view, besides))
    if shown and view.stage in (Stage.PLAYING, Stage.REVEAL) and len(shown.dealer) == 1:
        happened = [*_last_move(_, shown), *happened]
    if view.stage is Stage.DEALING:
        happened.append(_("Dealing…"))
    dealers = [dealer_play(_, shown)] if shown and (shown.round_id or view.stage is Stage.REVEAL) else []
    lines = [*dealers, " ".join(happened)] if shown and shown.round_id else [" ".join(happened), *dealers]
    yield from filter(None, lines)


def in_round(_: Words, view: TableView) -> Iterator[str]:
    if view.stage in (Stage.INSURANCE, Stage.PLAYING):
        yield from _asking(_, view)
    yield from _next_round(_, view)


def small_print(_: Words, view: TableView, round_label: str | None) -> str | None:
    terms, parts = view.terms, [round_label] if round_label else []
    if terms.stakes is Stakes.PRACTICE:
        parts.append(_("Practice table"))
    elif view.stage is not Stage.CLOSED:
        parts.append(names.bet_limits(_, terms.min_bet, terms.max_bet))
    lines = [" · ".join(parts)] if parts else []
    if view.shoe_hash:
        lines.append(_("Shoe {hash}", hash=f"`{view.shoe_hash[:SHOE_CODE_DIGITS]}`"))
    elif view.stage is Stage.BETTING or (view.stage is Stage.SIGN_UP and not view.seating.traits.serves_many):
        lines.append(_("Next shoe {hash}", hash=f"`{view.next_hash[:SHOE_CODE_DIGITS]}`"))
    return "\n".join(f"-# {line}" for line in lines) or None
