"""Who may challenge whom. A challenge pings someone who did not ask for it, so it must be no way to pester."""

from contextlib import suppress

from bot.features import breaks
from bot.features.friends import refusals
from bot.features.friends.store import duels
from bot.features.friends.store.duels import Bout, Progress
from bot.place import Place
from bot.refusal import Refusal
from bot.store.casinos import bans, holdovers, players
from bot.store.casinos.members import enrol
from bot.store.casinos.players import Player
from bot.store.ledger import Account
from bot.store.play import table_rows
from bot.store.transactions import Txn

REST_SECONDS = 15 * 60
MAX_UNANSWERED_BY_ONE, MAX_UNACCEPTED = 2, 5  # of a player's challenges, within that time
_REST = "rest from challenging"  # a kind of holdover


def prefer(tx: Txn, guild_id: int, player: Player, takes_challenges: bool | None) -> bool:
    """Change whether a player takes challenges, unless that is None, and return whether they now do."""
    before = duels.takes_challenges(tx, Account(guild_id, player.id))
    if takes_challenges is None or takes_challenges == before:
        return before
    duels.set_takes_challenges(tx, enrol(tx, guild_id, player), takes_challenges)
    return takes_challenges


def may_duel(tx: Txn, account: Account) -> bool:
    """Return False for someone who is banned, on a break or being deleted."""
    with suppress(Refusal):
        breaks.refuse_if_on_a_break(tx, account)
        known = players.known(tx, *account[:2])
        return not (bans.on(tx, account) or (known and known.is_erasing))
    return False


def open_at(tx: Txn, place: Place, user_id: int) -> list[Bout]:
    """List a player's open challenges and duels on a server or, in the personal casino, in this one channel.

    That casino is everyone's, so a stranger elsewhere must neither learn of them nor keep the player busy.
    """
    return [
        each
        for each in duels.open_with(tx, Account(place.guild_id, user_id))
        if not place.is_personal
        or ((row := table_rows.load(tx, each.table_id)) and row.place.is_within(place.channel_id))
    ]


def is_playing(tx: Txn, place: Place, user_id: int) -> bool:
    return any(each.progress is Progress.PLAYING for each in open_at(tx, place, user_id))


def _rest_ends(counted: list[Bout], allowed: int) -> float:
    """Return when fewer than `allowed` of these challenges, given latest first, will be recent."""
    return (counted[allowed - 1].ended_at or 0) + REST_SECONDS if len(counted) >= allowed else 0


def _check_rested(tx: Txn, challenger: Account, opponent_id: int) -> None:
    recent = duels.unaccepted_from(tx, challenger, tx.now - REST_SECONDS)
    made_up_at = duels.last_started(tx, challenger, opponent_id)
    to_them = [each for each in recent if each.opponent_id == opponent_id and (each.ended_at or 0) > made_up_at]
    declined = [each for each in to_them if each.progress is Progress.DECLINED]
    if until := max(_rest_ends(declined, 1), _rest_ends(to_them, MAX_UNANSWERED_BY_ONE)):
        raise refusals.RestFromPlayer(opponent_id, until)
    if until := max([_rest_ends(recent, MAX_UNACCEPTED), *holdovers.find(tx, challenger, _REST)]):
        raise refusals.RestFromChallenging(until)


def hold_over_rest(tx: Txn, account: Account) -> None:
    """Keep a player from challenging anyone for as long as a rest could have lasted."""
    if until := _rest_ends(duels.unaccepted_from(tx, account, tx.now - REST_SECONDS), 1):
        holdovers.keep(tx, account, _REST, [round(until)], until)


def check_may_challenge(tx: Txn, place: Place, challenger: Account, opponent_id: int) -> None:
    opponent = Account(place.guild_id, opponent_id)
    if opponent == challenger:
        raise refusals.NeedsAnOpponent
    breaks.refuse_if_on_a_break(tx, challenger)
    for each in open_at(tx, place, challenger.user_id):
        if each.progress is Progress.PLAYING or each.challenger_id == challenger.user_id:
            raise refusals.OneAtATime
        if each.challenger_id == opponent_id:
            raise refusals.ChallengedByThem(opponent_id)
    if not (duels.takes_challenges(tx, opponent) and may_duel(tx, opponent)):
        raise refusals.TakesNoChallenges(opponent_id)
    _check_rested(tx, challenger, opponent_id)
    for each in open_at(tx, place, opponent_id):
        if each.progress is Progress.PLAYING or each.opponent_id == opponent_id:
            raise refusals.OpponentIsBusy(opponent_id)


def to_play_again(tx: Txn, account: Account, table_id: int) -> Bout:
    """Return the duel of which a player asks for a rematch."""
    bout = duels.at_table(tx, table_id)
    if not (bout and bout.guild_id == account.guild_id and bout.has_result and all(bout.user_ids)):
        raise refusals.ChallengeOver
    if account.user_id not in bout.user_ids:
        raise refusals.NotInDuel
    return bout


def rematch_on_offer(tx: Txn, place: Place, user_id: int, last: Bout) -> int | None:
    """Return the table of a challenge to this player here, from the same opponent and for the same stake."""
    wanted = Progress.OFFERED, (last.other_than(user_id), user_id), last.stake
    for each in open_at(tx, place, user_id):
        row = table_rows.load(tx, each.table_id)
        if (each.progress, each.user_ids, each.stake) == wanted and row and row.place.channel_id == place.channel_id:
            return each.table_id
    return None
