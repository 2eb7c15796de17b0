"""What the table says under the hands: what has just happened, and what it is waiting for."""

from collections.abc import Iterable, Iterator

from bot.game.cards import count, is_natural
from bot.game.hand import Move
from bot.game.record import Stakes
from bot.tables import tournaments
from bot.tables.state import News, Stage, Standing
from bot.tables.view import RoundView, TableView, TournamentView
from bot.ui import names
from bot.ui.words import N_, Words, when

_NEWS = {
    News.SHUFFLED: N_("The dealer has shuffled a fresh shoe."),
    News.PEEKED: N_("The dealer peeks: no blackjack."),
    News.TIMED_OUT: N_("Time ran out for {players}."),
    News.LEFT: N_("{players} left the table."),
    News.BET_RETURNED: N_("The table's rules changed, so bets went back to {players}."),
    News.RULES_CHANGED: N_("The house rules have changed. See `/rules`."),
    News.CANCELLED: N_("The tournament is cancelled, and any buy-ins have gone back."),
    News.IDLE: N_("The table closed after five quiet minutes."),
    News.CLOSED_BY_ADMIN: N_("An admin closed the table. Dealt hands were paid, and other bets went back."),
    News.UNREACHABLE: N_("The table closed because I lost access here. Dealt hands were paid; other bets went back."),
    News.REFUNDED: N_("This table couldn't go on, so every stake on it has gone back."),
}

_DID = {
    Move.HIT: N_("{player} hits."),
    Move.STAND: N_("{player} stands."),
    Move.DOUBLE: N_("{player} doubles."),
    Move.SPLIT: N_("{player} splits."),
    Move.SURRENDER: N_("{player} surrenders."),
}


def _mentions(_: Words, user_ids: Iterable[int]) -> str:
    return ", ".join(map(_.mention, user_ids))


def _news(_: Words, view: TableView) -> Iterator[str]:
    for news in dict.fromkeys(note.news for note in view.notes):
        whom = dict.fromkeys(note.user_id for note in view.notes if note.news is news)
        yield _(_NEWS[news], players=_mentions(_, whom))


def _last_move(_: Words, shown: RoundView) -> Iterator[str]:
    if shown.log and (last := shown.log[-1]).move in _DID and not last.forced:
        yield _(_DID[last.move], player=_.mention(shown.seats[last.seat].player.id))


def _dealer_play(_: Words, shown: RoundView) -> str:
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
        return _("No hand is left for the dealer to beat.")
    if len(shown.dealer) == 1:
        return _("The dealer plays…")
    card = names.card_tiles(shown.dealer[-1:])
    if len(shown.dealer) == 2 and shown.rules.peek:
        return _("The dealer turns over {card} and has {total}…", card=card, total=total)
    return _("The dealer draws {card} and has {total}…", card=card, total=total)


def _asking(_: Words, view: TableView) -> Iterator[str]:
    ends, rules = when(view.deadline), view.house.rules
    if view.stage is Stage.INSURANCE:
        yield _("**Insurance?** It costs half your bet and pays 2 to 1. Closes {when}.", when=ends)
        if any(seat.seat.is_offered_even_money(rules) for seat in view.acting):
            yield "-# " + _("On a blackjack it is even money: a sure win of one bet.")
    elif view.house.together:
        yield _("Everyone plays their own hand. Time runs out {when}.", when=ends)
    else:
        yield _("{player}, your move. Time runs out {when}.", player=_.mention(view.acting[0].player.id), when=ends)
    for seat in (seat for seat in view.acting if seat.too_dear):
        yield "-# " + _(
            "{moves} would take another {amount}: more than {player} has.",
            moves=" / ".join(_(names.MOVES[move]) for move in seat.too_dear),
            amount=_.number(seat.seat.cost(seat.too_dear[0], rules)),
            player=_.mention(seat.player.id),
        )


def _bets(_: Words, view: TableView) -> Iterator[str]:
    for waiting in (each for each in view.waiting if each.has_bet):
        player = _.mention(waiting.player.id)
        if view.stakes is Stakes.PRACTICE:
            yield _("{player} is in.", player=player)
        elif not waiting.wager:
            yield _("{player} has placed a secret bet.", player=player)
        else:
            yield _("{player} bets **{amount}**", player=player, amount=_.number(waiting.wager.main))
            if sides := [f"{_(names.SIDE_BETS[bet])}: {_.number(stake)}" for bet, stake in waiting.wager.sides]:
                yield "-# " + " · ".join(sides)


def _next_round(_: Words, view: TableView) -> Iterator[str]:
    placed = [
        _.mention(each.player.id) + (f" {_.number(each.wager.total)}" if each.wager and not view.house.practice else "")
        for each in view.waiting
        if each.has_bet
    ]
    if placed:
        yield "-# " + _("In the next round: {bets}", bets=" · ".join(placed))


def _betting(_: Words, view: TableView) -> Iterator[str]:
    yield from _bets(_, view)
    if view.tournament and view.tournament.is_last_round:
        yield _("**Last round!** Bets stay secret until the deal.")
    if not (view.tournament or any(each.has_bet for each in view.waiting)):
        practice = view.stakes is Stakes.PRACTICE
        yield _("**Press Join** to play a hand.") if practice else _("**Place your bets.**")
    elif view.is_first_round:
        yield _("Cards come {when}, or press **Deal**.", when=when(view.deadline))
    elif missing := [each.player.id for each in view.waiting if not each.has_bet]:
        yield _("Waiting for {players}. Cards come {when}.", players=_mentions(_, missing), when=when(view.deadline))
    else:
        yield _("Cards come {when}.", when=when(view.deadline))


def _standings(_: Words, standings: Iterable[Standing], final: bool) -> Iterator[str]:
    for each in standings:
        parts = [f"**#{each.rank}** {_.mention(each.user_id)}", _("out") if each.is_out else _.number(each.stack)]
        parts += ["**" + _("wins {amount}", amount=_.number(each.prize)) + "**"] if final and each.prize else []
        yield ("🏆 " if final and each.rank == 1 else "") + " · ".join(parts)


def _sign_up(_: Words, view: TableView, event: TournamentView) -> Iterator[str]:
    yield "### " + _.ngettext("Tournament: {count} round", "Tournament: {count} rounds", event.rounds)
    yield _("Everyone starts with a stack of {stack}, apart from their balance.", stack=_.number(tournaments.STACK))
    if event.buy_in:
        split = " / ".join(_.percent(part / 100) for part in tournaments.prize_percents(len(event.entrants)))
        amounts = {"buy_in": _.number(event.buy_in), "pool": _.number(event.buy_in * len(event.entrants))}
        yield _("Buy-in **{buy_in}** · Prize pool **{pool}** ({split})", **amounts, split=split)
    else:
        yield _("Free to enter.")
    yield _("The largest stack wins. Players who tie share their places.")
    entrants = _mentions(_, (player.id for player in event.entrants))
    yield _("Signed up ({taken}/{size}): {players}", taken=len(event.entrants), size=event.size, players=entrants)
    host = _.mention(event.entrants[0].id)
    yield _("It starts when full, when {host} says, or {when}.", host=host, when=when(view.deadline))


def narration(_: Words, view: TableView) -> Iterator[str]:
    shown, event = view.round, view.tournament
    happened = list(_news(_, view))
    if shown and view.stage in (Stage.PLAYING, Stage.REVEAL) and len(shown.dealer) == 1:
        happened = [*_last_move(_, shown), *happened]
    if shown and view.stage is Stage.REVEAL:
        happened.append(_dealer_play(_, shown))
    if shown and shown.round_id:
        happened.insert(0, _dealer_play(_, shown))
    if view.stage is Stage.DEALING:
        happened.append(_("Dealing…"))
    if happened:
        yield " ".join(happened)
    if view.podium:
        yield "### " + _("Final standings")
        yield from _standings(_, view.podium, final=True)
        yield ""
    match view.stage:
        case Stage.SIGN_UP if event:
            yield from _sign_up(_, view, event)
        case Stage.BETTING:
            if event:
                yield "### " + _("Standings")
                yield from _standings(_, event.standings, final=False)
                yield ""
            yield from _betting(_, view)
        case Stage.INSURANCE | Stage.PLAYING:
            yield from _asking(_, view)
    if view.stage is not Stage.BETTING:
        yield from _next_round(_, view)


def footer(_: Words, view: TableView) -> str:
    house, event, between_rounds = view.house, view.tournament, view.stage in (Stage.BETTING, Stage.SIGN_UP)
    parts = []
    if event and view.stage is not Stage.SIGN_UP:
        parts.append(_("Tournament round {number} of {rounds}", number=event.played + 1, rounds=event.rounds))
    elif view.round:
        parts.append(_("Round {number}", number=_.count(view.number)))
    if view.stakes is Stakes.PRACTICE:
        parts.append(_("Practice table"))
    else:
        parts.append(_("Bets {least} to {most}", least=_.number(house.min_bet), most=_.number(house.max_bet)))
    if view.shoe_hash:
        parts.append(_("Shoe {hash}", hash=f"`{view.shoe_hash[:12]}`"))
    elif between_rounds:  # the whole hash, before the shoe's first card
        parts.append(_("Next shoe {hash}", hash=f"`{view.next_hash}`"))
    return "-# " + " · ".join(parts)
