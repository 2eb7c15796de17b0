"""A short run of the crash simulation, and proof that it repeats and that it catches what it is meant to."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from bot.features.crowd.rules import round as crowd_round
from bot.features.crowd.rules import view as crowd_view
from bot.features.crowd.rules.branches import CrowdRound
from bot.features.friends.seating.duel import Duel
from bot.features.friends.store.duels import Bout
from bot.features.imports import store as import_files
from bot.features.shop.store import purchases
from bot.features.standings.store import seasons
from bot.features.tournaments.rules import pool, prizes
from bot.features.tournaments.seating import qualifying
from bot.features.tournaments.store import entrants
from bot.store import ledger
from bot.store.casinos import gifts as gifts_given
from bot.tables import dealer, flow, leaving
from bot.ui import names
from bot.ui.requests import admission, reply
from bot.ui.writing import table_message
from cogs.shop import delivery
from tests.simulation import game_nights
from tests.simulation.actions import (
    admins,
    bans,
    crowds,
    duels,
    gifts,
    own_export,
    players,
    registry,
    shopping,
    solo,
    tournaments,
)
from tests.simulation.broken import require
from tests.simulation.count.bans import plays_of
from tests.simulation.people import Mention, until
from tests.simulation.simulation import Failure, Script, follow, simulate
from tests.simulation.virtual_time import DAY
from tests.simulation.world import PLAYERS

SEED = 1
HAPPENINGS = (
    *("rounds", "crashes with cards dealt", "failed writes", "refused requests", "lost answers"),
    *("solo rounds in public", "solo rounds in private", "solo frames with both hands read"),
    "seats played in the personal casino",
    "commits with several shared tables in a channel",
)


def make_common(monkeypatch, action, weight=30):
    """So that a rare action is met within a few crashes."""
    monkeypatch.setitem(registry._weights, action, weight)


def test_no_crash_makes_or_loses_a_chip_changes_a_card_or_leaves_a_table_stuck(monkeypatch):
    make_common(monkeypatch, admins.overfill_a_channel, 8)
    make_common(monkeypatch, solo.play_solo, 12)
    tally = simulate(SEED, crashes=50).tally
    assert tally["crashes just before a commit"] + tally["crashes just after a commit"] == 50
    for happening in HAPPENINGS:
        assert tally[happening], happening


def test_crowds_and_tournaments_keep_every_chip_among_all_else_that_happens(monkeypatch):
    make_common(monkeypatch, crowds.gather_a_crowd, 6)
    make_common(monkeypatch, tournaments.hold_a_large_tournament, 8)
    make_common(monkeypatch, tournaments.schedule_a_tournament, 1)
    tally = simulate(SEED, crashes=70).tally
    for happening in ("players paid in a crowd", "crowd hands read from frames", "qualifier rounds", "ledger: prize"):
        assert tally[happening], happening


def test_a_duels_stakes_go_out_once_among_all_else_that_happens(monkeypatch):
    make_common(monkeypatch, duels.duel_a_friend, 30)
    tally = simulate(SEED, crashes=70).tally
    for happening in ("duels finished", "duels won for a stake", "challenges declined", "crashes at: duel"):
        assert tally[happening], happening


def test_a_duel_that_is_cut_short_is_played_out(monkeypatch):
    make_common(monkeypatch, duels.duel_a_friend)
    make_common(monkeypatch, admins.close_tables, 15)
    make_common(monkeypatch, bans.ban_a_player, 5)
    assert simulate(SEED, crashes=50).tally["duels played out"]


def make_moderation_common(monkeypatch):
    for action in (bans.ban_a_player, players.give, gifts.take_back_a_gift):
        make_common(monkeypatch, action, 8)


def make_shopping_common(monkeypatch):
    make_common(monkeypatch, shopping.buy_goods, 8)
    make_common(monkeypatch, shopping.buy_a_role, 24)


def test_bans_hold_and_gifts_go_back_once_through_crashes(monkeypatch):
    make_moderation_common(monkeypatch)
    tally = simulate(SEED, crashes=60).tally
    for happening in ("bans with a hand open", "banned players refused", "bans lifted", "gifts taken back"):
        assert tally[happening], happening


def test_a_purchase_ends_with_the_goods_or_a_refund(monkeypatch):
    make_shopping_common(monkeypatch)
    tally = simulate(SEED, crashes=80).tally
    for happening in ("goods bought", "roles delivered", "roles refunded", "roles hung", "crashes with a role pending"):
        assert tally[happening], happening


def test_a_role_is_taken_back_only_when_its_time_is_up(monkeypatch):
    make_common(monkeypatch, shopping.outlast_a_role, 10)
    make_common(monkeypatch, shopping.let_a_role_raise_the_daily_claim, 5)
    monkeypatch.setattr(shopping, "DAYS", ("1",))
    assert simulate(SEED, crashes=30).tally["roles lapsed"]


def test_an_export_is_imported_whole_while_chips_lie_on_tables(monkeypatch):
    make_common(monkeypatch, own_export.import_an_export, 5)
    assert simulate(SEED, crashes=60).tally["imports of an export beside stakes"]


def test_a_waiting_bet_goes_back_though_a_kill_follows_the_ban():
    async def kill_after_a_ban(world):
        world.has_faults, channel = False, world.discord.servers[0].channels[0]
        player = world.person(channel, PLAYERS[1])
        await until(lambda: world.process.is_connected)
        await world.person(channel, PLAYERS[2]).ask("blackjack")
        await player.ask("blackjack", bet="10")
        if {play.what for play in plays_of(world.count.stored, player.wallet)} != {"a bet waiting"}:
            pytest.fail("the bet is not waiting")
        world.count.requests.add("ban", *player.wallet, "cheating", detail=0)
        world.admin(channel).command("casino ban", player=Mention(player.id), reason="cheating")
        while not world.count.bans.stored:
            world.run_for(0.0005)
        world.process.drop()
        await world.pause(90)
        require(not world.tally["ledger: payout"], "a banned player's waiting bet was dealt")

    follow(SEED, Script("a ban", kill_after_a_ban, "SELECT 1"))


def test_a_crowd_that_is_killed_between_the_slices_of_its_payout_is_paid_once(monkeypatch):
    monkeypatch.setattr(crowd_round, "PAID_AT_ONCE", 10)
    tally = follow(SEED, game_nights.crowd(45)).tally
    assert tally["players paid in a crowd"] == tally["ledger: payout"] == 45
    assert tally["crashes between slices: a crowd's payout"] >= 8
    assert tally["crashes at: crowd, betting"]
    assert tally["crashes at: crowd, playing"]


def test_a_role_is_pinged_once_though_the_bot_is_killed_on_either_side_of_the_post():
    assert follow(SEED, game_nights.role_ping()).tally["crashes"] >= 5


def test_a_tournament_that_is_killed_in_every_part_runs_to_its_prizes():
    tally = follow(SEED, game_nights.tournament(16, rounds=1)).tally
    assert (tally["ledger: buy-in"], tally["qualifier rounds"], tally["seats played in a final"]) == (16, 14, 7)
    assert tally["tournaments paid after a qualifier"] == 1
    for part in ("sign-up", "qualifying", "qualifier", "final"):
        assert tally[f"crashes at: {part}"], part


def test_a_duel_that_is_killed_in_every_stage_runs_to_its_prize():
    tally = follow(SEED, game_nights.duel()).tally
    assert tally["duels finished"] == 1 and tally["crashes at: challenge"] and tally["crashes at: duel"] >= 10


def test_a_purge_may_take_a_hand_that_is_still_open():
    async def remove_the_bot_during_a_hand(world):
        world.has_faults, server = False, world.discord.servers[0]
        while not any(table["stage"] == "playing" for table in world.count.stored.tables.values()):
            world.person(server.channels[0]).command("solo", bet="10", private=True)
            await world.pause(3)
        server.removed_at = world.clock.now()
        world.event("GUILD_DELETE", {"id": str(server.id)})
        await world.pause(70)
        world.process.drop()
        world.skip(31 * DAY)

    tally = follow(SEED, Script("a purge", remove_the_bot_during_a_hand, "SELECT 1")).tally
    assert tally["ledger: bet"] - tally["ledger: payout"] == tally["rounds purged in play"]


def test_a_seed_repeats_exactly_in_another_process():
    script = f"from tests.simulation.simulation import simulate; print(simulate({SEED}, 4).trace)"
    other_hashes = os.environ | {"PYTHONHASHSEED": "21"}
    there = subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parents[2], env=other_hashes)
    assert there.decode().strip() == simulate(SEED, 4).trace != simulate(SEED + 1, 4).trace


def pay_double(monkeypatch):
    """The ledger still adds up, so the bot's audit would not notice."""
    settle = ledger.settle

    def twice(tx, account, lying_on, staked, paid, *reason):
        settle(tx, account, lying_on, staked, 2 * paid, *reason)

    monkeypatch.setattr(ledger, "settle", twice)


def burn_a_card_on_restarting(monkeypatch):
    def restart_clock(tx, table):
        table.dealt += bool(table.deal and not table.deal.log)  # or the journal might not replay
        flow.restart_clock(tx, table)

    monkeypatch.setitem(dealer._DUE, dealer.Timer.RESTARTING, restart_clock)


def show_hearts_as_spades(monkeypatch):
    card_tiles = names.card_tiles
    monkeypatch.setattr(names, "card_tiles", lambda cards: card_tiles(cards).replace("♥", "♠"))


def resume_no_dealer(monkeypatch):
    monkeypatch.setattr(dealer.Dealer, "resume", lambda self: None)


def end_a_season_after_one_slice(monkeypatch):
    make_common(monkeypatch, admins.start_a_season)
    roll_over_some = seasons.roll_over_some
    monkeypatch.setattr(seasons, "roll_over_some", lambda *arguments: roll_over_some(*arguments)[:1])


def post_private_hands_in_public(monkeypatch):
    make_common(monkeypatch, solo.play_solo)
    post = reply.Reply.post
    monkeypatch.setattr(reply.Reply, "post", lambda self, message, public=True: post(self, message))


def take_any_server_for_a_casino(monkeypatch):
    monkeypatch.setattr("discord.Interaction.is_guild_integration", lambda self: True)


def edit_with_the_bots_token_everywhere(monkeypatch):
    monkeypatch.setattr(table_message.TableMessage, "reach", table_message.Reach.POST)
    token = table_message.TableMessage.token
    monkeypatch.setattr(
        table_message.TableMessage, "token", lambda self, now: None if self._place.is_personal else token(self, now)
    )


def admit_the_banned(monkeypatch):
    make_moderation_common(monkeypatch)
    monkeypatch.setattr(admission.Ban, "holds_at", lambda self, moment: False)


def leave_the_banned_at_their_tables(monkeypatch):
    make_moderation_common(monkeypatch)
    monkeypatch.setattr(leaving, "eject", lambda tx, table, user_id: None)


def take_a_gift_back_twice(monkeypatch):
    make_moderation_common(monkeypatch)
    take_back = gifts_given.take_back

    def and_forget(tx, guild_id, gift):
        taken = take_back(tx, guild_id, gift)
        tx.run("UPDATE entries SET key = key || id WHERE key LIKE '%:gift taken back'")
        tx.run("UPDATE gifts SET owed = NULL WHERE id = ? AND NOT owed AND NOT held", gift.id)
        return taken

    monkeypatch.setattr(gifts_given, "take_back", and_forget)


def refund_when_an_answer_is_lost(monkeypatch):
    make_shopping_common(monkeypatch)
    monkeypatch.setattr(shopping, "TROUBLES", (shopping.Trouble.LOSES_THE_ANSWER,))
    record = delivery.RoleDelivery._record

    def hastily(self, purchase, outcome):
        return record(self, purchase, purchases.Delivery.REFUNDED if outcome == "pending" else outcome)

    monkeypatch.setattr(delivery.RoleDelivery, "_record", hastily)


def keep_the_price_of_a_refused_role(monkeypatch):
    make_shopping_common(monkeypatch)
    monkeypatch.setattr(purchases, "refund", lambda tx, purchase: purchases.mark_delivered(tx, purchase.id))


def import_stakes_twice(monkeypatch):
    make_common(monkeypatch, own_export.import_an_export, 5)
    monkeypatch.setattr(import_files, "_NEW_BALANCE", "file.balance")


@pytest.mark.parametrize(
    ("plant", "found"),
    [
        (pay_double, "chips were made or lost"),
        (burn_a_card_on_restarting, "a dealt card changed"),
        (show_hearts_as_spades, "a dealt card changed"),
        (resume_no_dealer, "is stuck"),
        (end_a_season_after_one_slice, "a season is half done"),
        (post_private_hands_in_public, "a private hand was"),
        (take_any_server_for_a_casino, "is in two casinos|nobody asked for"),
        (edit_with_the_bots_token_everywhere, "the bot's token was used"),
        (admit_the_banned, "a banned player"),
        (leave_the_banned_at_their_tables, "a ban left"),
        (take_a_gift_back_twice, "taken back twice"),
        (refund_when_an_answer_is_lost, "both given and refunded"),
        (keep_the_price_of_a_refused_role, "paid for and never given"),
        (import_stakes_twice, "an import is half done"),
    ],
)
def test_a_planted_bug_is_caught_with_its_seed(monkeypatch, plant, found):
    plant(monkeypatch)
    with pytest.raises(Failure, match=found) as caught:
        simulate(SEED, crashes=200)
    assert f"python -m benchmarks crashes --seed {SEED} --crashes 200" in str(caught.value)


def pay_a_hundredth_more(monkeypatch):
    settle = ledger.settle
    monkeypatch.setattr(ledger, "settle", lambda *arguments: settle(*arguments[:-1], arguments[-1] + 1))


def draw_a_card_for_each_branch(monkeypatch):
    """Every payout still matches the cards in its own record."""
    moved = CrowdRound._moved
    monkeypatch.setattr(CrowdRound, "_moved", lambda self, branch, move, _: moved(self, branch, move, len(self.cards)))


def stop_paying_after_one_slice(monkeypatch):
    monkeypatch.setattr(crowd_round, "PAID_AT_ONCE", 10)
    pay_some = crowd_round._pay_some
    monkeypatch.setattr(crowd_round, "_pay_some", lambda *arguments: pay_some(*arguments) or True)


def show_the_hole_card(monkeypatch):
    shown = crowd_view._round
    monkeypatch.setattr(
        crowd_view, "_round", lambda deal, game, *rest: shown(deal, game, *rest)._replace(dealer=game.dealer)
    )


def keep_the_odd_hundredths(monkeypatch):
    monkeypatch.setattr(
        prizes, "prizes", lambda field, able, pool: [int(pool * share) for share in prizes.shares(field)]
    )


def pay_the_last_first(monkeypatch):
    monkeypatch.setattr(prizes, "_merit", lambda entrant: (entrant.final_stack is None, entrant.final_stack or 0))


def seat_the_first_to_sign_up_in_the_final(monkeypatch):
    monkeypatch.setattr(entrants, "leading", lambda tx, event_id, most: entrants.everyone(tx, event_id)[:most])


def refund_when_the_qualifier_ends(monkeypatch):
    monkeypatch.setattr(qualifying.final, "begin", lambda tx, table, event, _: pool.refund(tx, event))


def pay_the_smaller_stack(monkeypatch):
    leader = Bout.leader.fget
    monkeypatch.setattr(Bout, "leader", property(lambda bout: {0: 1, 1: 0}.get(leader(bout))))


def forfeit_at_a_restart(monkeypatch):
    monkeypatch.setattr(Duel, "has_stopped", lambda self, user_id: self.played and user_id == PLAYERS[1])
    monkeypatch.setattr(Duel, "restart_clock", lambda self, tx, table: self.time_up(tx, table))


A_CROWD, A_TOURNAMENT, A_DUEL = game_nights.crowd(25), game_nights.tournament(10, rounds=1), game_nights.duel()


@pytest.mark.parametrize(
    ("plant", "script", "found"),
    [
        (pay_a_hundredth_more, A_CROWD, "chips were made or lost"),
        (draw_a_card_for_each_branch, A_CROWD, "a dealt card changed"),
        (stop_paying_after_one_slice, A_CROWD, "ended with 10 of 25 paid"),
        (show_the_hole_card, A_CROWD, "came early"),
        (keep_the_odd_hundredths, A_TOURNAMENT, "were paid from a pool of 133000"),
        (pay_the_last_first, A_TOURNAMENT, "a wrong prize"),
        (seat_the_first_to_sign_up_in_the_final, A_TOURNAMENT, "are not the best"),
        (refund_when_the_qualifier_ends, A_TOURNAMENT, "refunded after it was played"),
        (pay_the_smaller_stack, A_DUEL, "a wrong winner"),
        (forfeit_at_a_restart, A_DUEL, "someone who was playing forfeited"),
    ],
)
def test_a_bug_planted_in_a_game_night_is_caught(monkeypatch, plant, script, found):
    plant(monkeypatch)
    with pytest.raises(Failure, match=found):
        follow(SEED, script)
