"""A round at a live table, from its deal through its decisions to its payout."""

from collections.abc import Callable

from bot.exhaustive import covering
from bot.game.cards import Card
from bot.game.hand import Hand, Move, Seat
from bot.game.record import Logged, Record, SideResult, Stakes
from bot.game.round import Decision, Phase, Round, Turn
from bot.game.side_bets import side_net, side_win
from bot.store import ledger
from bot.store.casinos import players
from bot.store.casinos.house import Pace
from bot.store.ledger import Account, Reason
from bot.store.play import rounds
from bot.store.transactions import Txn
from bot.tables import refusals, shuffling
from bot.tables.hooks import PaidSeat
from bot.tables.state import Click, Deal, News, Note, Outlet, Result, Stage
from bot.tables.table import Table

# The seconds between one frame and the next, while the dealer deals or plays.
PAUSES = covering(Pace, {Pace.BRISK: 0.7, Pace.NORMAL: 1.0, Pace.RELAXED: 1.8, Pace.STILL: 1.5, Pace.INSTANT: 0})
MIN_SECONDS = 10  # what a move leaves on the one timer, when everyone plays at once
HURRIED_SECONDS = 8  # for someone who ran out of time last time
REMEMBERED_PLAYERS = 20  # whose last bet, or running out of time, a table keeps
_STAGES = covering(Phase, {Phase.INSURANCE: Stage.INSURANCE, Phase.PLAY: Stage.PLAYING, Phase.OVER: Stage.REVEAL})


def start_round(tx: Txn, table: Table) -> None:
    table.seated = [player for player in table.seated if player.id in table.bets]
    table.deal = Deal(list(table.seated), [table.bets[player.id] for player in table.seated])
    if table.stakes is not Stakes.PRACTICE:
        staked = {user_id: wager for user_id, wager in table.bets.items() if not wager.is_free}
        earlier = [(user_id, wager) for user_id, wager in table.last_bets.items() if user_id not in staked]
        table.last_bets = dict([*earlier, *staked.items()][-REMEMBERED_PLAYERS:])
    table.bets = {}
    table.round += 1
    table.last, table.notes = None, []
    shuffling.load_shoe(table)
    table.stage, table.deadline = Stage.DEALING, tx.now + PAUSES[table.house.pace]
    if table.house.pace is Pace.STILL or table.seating.traits.deals_in_one_frame:
        complete_deal(tx, table)


def complete_deal(tx: Txn, table: Table) -> None:
    deal, game = table.replay()
    for player, wager, seat in zip(deal.players, deal.wagers, game.seats, strict=True):
        first, second = seat.hands[0].cards
        wins = [(bet, stake, side_win(bet, first, second, game.dealer[0])) for bet, stake in wager.sides.items()]
        deal.sides.append(tuple(SideResult(bet, stake, win, side_net(bet, win, stake)) for bet, stake, win in wins))
        if wins and (account := table.account(player.id)):
            staked = wager.total - wager.main
            paid = staked + sum(side.net for side in deal.sides[-1])
            ledger.settle(tx, account, table.this_round, staked, paid, Reason.SIDE_PAYOUT)
    _go_on(tx, table, deal, game, restart_timer=True)


def open_turn(tx: Txn, table: Table, user_id: int) -> tuple[Deal, Round, Turn]:
    """Return the round and the decision that this player has to make now. Refuse if there is none."""
    if table.stage is Stage.CLOSED:
        raise refusals.TableClosed
    if not table.deal:
        raise refusals.OldButton
    deal, game = table.replay()
    if (seat := deal.seat_of(user_id)) is None:
        raise table.seating.refusal_for_onlooker(tx, table, user_id)
    if table.stage is not Stage.DEALING and (turn := game.turn_of(seat)):
        return deal, game, turn
    if table.stage is Stage.PLAYING and not table.terms.together:
        raise refusals.NotYourTurn(deal.players[game.turns[0].seat].id)
    raise refusals.NothingToDecide


def _is_repeat(table: Table, user_id: int, move: Move, number: int, nth: int | None) -> bool:
    """Return whether the click answers a decision that this same player has made already."""
    if number != table.button_number or not table.deal:
        return False
    seat = table.deal.seat_of(user_id)
    if move.is_about_insurance:
        answered = [logged for logged in table.deal.log if logged.move.is_about_insurance]
    else:
        since = [] if nth is None else [logged for logged in table.deal.log[nth:] if not logged.move.is_about_insurance]
        answered = since if table.terms.together else since[:1]
    return any(logged.seat == seat and not logged.forced for logged in answered)


def _missed_insurance(table: Table, user_id: int) -> bool:
    log, seat = (table.deal.log, table.deal.seat_of(user_id)) if table.deal else ([], None)
    return any(logged.seat == seat and logged.move.is_about_insurance for logged in log)


def stake_move(tx: Txn, table: Table, user_id: int, seat: Seat, move: Move, moves: tuple[Move, ...]) -> bool:
    """Take what a move costs. Return True if it was chosen with too few chips for one of the others."""
    rules = table.house.rules
    if account := table.account_in_round(user_id):
        if cost := seat.cost(move, rules):
            ledger.stake(tx, account, table.this_round, cost)
        elif any(seat.cost(each, rules) for each in moves):
            return bool(seat.too_dear(moves, ledger.balance(tx, account), rules))
    return False


def decide(tx: Txn, table: Table, click: Click, move: Move, number: int, nth: int | None) -> Logged | None:
    """Make a move in round `number`, unless it is made. `nth` is how many decisions the player's frame showed."""
    if _is_repeat(table, click.player.id, move, number, nth):
        return None
    if move.is_about_insurance and number == table.button_number and _missed_insurance(table, click.player.id):
        raise refusals.InsuranceClosed
    deal, game, turn = open_turn(tx, table, click.player.id)
    if (
        number != table.button_number
        or not (nth in (None, len(deal.log)) or table.terms.together or move.is_about_insurance)
        or move.is_about_insurance != (Move.INSURE in turn.moves)
    ):
        raise refusals.OldButton
    if move not in turn.moves:
        raise refusals.MoveNotAllowed(move)
    short = stake_move(tx, table, click.player.id, game.seats[turn.seat], move, turn.moves)
    if table.stage is Stage.PLAYING:
        table.notes = []
    table.hurried = [each for each in table.hurried if each != click.player.id]
    _journal(deal, game, logged := Logged(turn.seat, turn.hand, move, hinted=turn.seat in deal.hinted, short=short))
    shuffling.add_click(table, click)
    _go_on(tx, table, deal, game, restart_timer=True)
    if table.stage is Stage.REVEAL and move is Move.STAND and table.house.pace is not Pace.STILL:
        deal.shown = min(2, len(game.dealer))  # the player has no new card to look at first
    return logged


def _journal(deal: Deal, game: Round, logged: Logged) -> None:
    game.decide(Decision(logged.seat, logged.hand, logged.move))
    deal.log.append(logged)
    if logged.seat in deal.hinted:
        deal.hinted.remove(logged.seat)


def _decide_for(deal: Deal, game: Round, turn: Turn) -> None:
    move = Move.DECLINE if Move.DECLINE in turn.moves else Move.STAND
    _journal(deal, game, Logged(turn.seat, turn.hand, move, forced=True))


def run_out_of_time(tx: Txn, table: Table) -> None:
    deal, game = table.replay()
    late = game.turns
    news = News.TIMED_OUT if table.stage is Stage.PLAYING else News.INSURANCE_CLOSED
    table.notes = [Note(news, deal.players[turn.seat].id) for turn in late]
    if table.stage is Stage.PLAYING and table.seating.traits.hurries_the_idle:
        idle = dict.fromkeys([*table.hurried, *(deal.players[turn.seat].id for turn in late)])
        table.hurried = list(idle)[-REMEMBERED_PLAYERS:]
    for turn in late:
        _decide_for(deal, game, turn)
        while table.stage is Stage.PLAYING and (again := game.turn_of(turn.seat)):
            _decide_for(deal, game, again)
    _go_on(tx, table, deal, game, restart_timer=True)


def walk_away(tx: Txn, table: Table, seat: int) -> None:
    """Have a seat's hands stand, now or when their turn comes."""
    deal, game = table.replay()
    deal.gone.append(seat)
    if table.stage in (Stage.INSURANCE, Stage.PLAYING):
        _go_on(tx, table, deal, game, restart_timer=not table.terms.together and bool(game.turn_of(seat)))


def follow_phase(table: Table, phase: Phase, upcard: Card) -> bool:
    """Give the table the stage that goes with its round's phase. Return True if that is a new one."""
    before, table.stage = table.stage, _STAGES[phase]
    if table.stage is before:
        return False
    if table.stage is Stage.PLAYING and table.house.rules.peek and upcard.points in (1, 10):  # an ace or a ten
        table.notes.append(Note(News.PEEKED))
    return True


def _go_on(tx: Txn, table: Table, deal: Deal, game: Round, restart_timer: bool) -> None:
    """Stand for those who have gone, then bring the table's stage and deadline in line with the round."""
    while turn := next((turn for turn in game.turns if turn.seat in deal.gone), None):
        _decide_for(deal, game, turn)
    house = table.house
    if follow_phase(table, game.phase, game.dealer[0]):
        restart_clock(tx, table)
    elif table.stage is Stage.PLAYING and restart_timer:
        seconds = min(MIN_SECONDS, house.turn_seconds) if house.together else house.turn_seconds
        table.deadline = max(table.deadline, tx.now + seconds)
    hurry_if_only_the_idle(tx, table, [deal.players[turn.seat].id for turn in game.turns])


def hurry_if_only_the_idle(tx: Txn, table: Table, awaited: list[int]) -> None:
    if awaited and all(user_id in table.hurried for user_id in awaited):
        table.deadline = min(table.deadline, tx.now + HURRIED_SECONDS)


def restart_clock(tx: Txn, table: Table) -> None:
    waits = {Stage.INSURANCE: table.house.insurance_seconds, Stage.PLAYING: table.house.turn_seconds}
    table.deadline = tx.now + waits.get(table.stage, PAUSES[table.house.pace])


def show_next_card(tx: Txn, table: Table) -> bool:
    """Show the dealer's next card, or all of them at the still pace. Return True once the last is up."""
    deal, game = table.replay()
    deal.shown += 1
    restart_clock(tx, table)
    return table.house.pace is Pace.STILL or deal.shown >= len(game.dealer)


def decide_for_everyone(tx: Txn, table: Table, hits: Callable[[Hand, Card], bool] = lambda hand, upcard: False) -> None:
    """Make every decision that is left: decline insurance, and stand on any hand unless `hits` says otherwise."""
    if table.stage is Stage.DEALING:
        complete_deal(tx, table)
    deal, game = table.replay()
    while turn := next(iter(game.turns), None):
        if Move.HIT in turn.moves and hits(game.seats[turn.seat].hands[turn.hand], game.dealer[0]):
            _journal(deal, game, Logged(turn.seat, turn.hand, Move.HIT, forced=True))
        else:
            _decide_for(deal, game, turn)
    _go_on(tx, table, deal, game, restart_timer=False)


def pay_seat(tx: Txn, table: Table, record: Record, at: int, user_id: int) -> int | None:
    """Pay a seat, and tell the features. After a round for chips, return all that its player owns.

    The features are not told of a free hand, so that it counts for nothing in any of them.
    """
    if at in record.free_seats:
        return None
    seat, wallet = record.seats[at], Account(table.place.guild_id, user_id)
    paid = PaidSeat(wallet, table.this_round, record, at, table.outlet is Outlet.PRIVATE)
    if account := table.account(user_id):
        ledger.settle(tx, account, table.this_round, seat.staked, seat.staked + record.payouts[at].net)
    for hook in table.hooks.when_paid:
        hook(tx, paid)
    if not (account and table.stakes is Stakes.CHIPS):
        return None
    players.note_played(tx, account, seat.staked + sum(side.stake for side in record.sides[at]))
    return ledger.holding(tx, account).worth


def pay(tx: Txn, table: Table) -> None:
    deal, game = table.replay()
    shoe = table.shoe
    assert shoe
    record = Record(
        stakes=table.stakes,
        rules=game.rules,
        together=table.terms.together,
        cards=tuple(shoe.card(table.dealt, nth) for nth in range(game.drawn)),
        log=tuple(deal.log),
        dealer=game.dealer,
        seats=tuple(game.seats),
        payouts=tuple(game.payouts()),
        sides=tuple(deal.sides),
        discards=shoe.discards_by_points(table.dealt),
        free_seats=frozenset(at for at, wager in enumerate(deal.wagers) if wager.is_free),
    )
    seated = [(player.id, pay_seat(tx, table, record, at, player.id)) for at, player in enumerate(deal.players)]
    round_id = rounds.add(tx, table.recorded_place, table.this_round, record, seated)
    table.deal, table.last = None, Result(round_id, deal.players)
    table.notes = [note for note in table.notes if note.news is News.TIMED_OUT]
    shuffling.discard(tx, table, game.drawn)
    for hook in table.hooks.after_round:
        hook(tx, table, record)
    table.seating.round_paid(tx, table, deal.players, record)
