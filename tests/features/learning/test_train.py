"""/train."""

import io
import json
import re
from decimal import Decimal

import pytest
from PIL import Image

from bot.features.learning.picture import draw_own_chart
from bot.features.learning.store.skills import Mastery
from bot.features.privacy.store import servers
from bot.game.rules import Rules
from bot.odds.cells import UPCARDS, Cell, Held, Kind, cell_of
from bot.ui.words import LANGUAGES, Words
from tests.features.learning.test_coach import TIMID
from tests.support.casino import buttons, parts, private, raw_text, text
from tests.support.drilling import CARD, asked, best, cards_in, finish, pick, tap, train, worst, worth
from tests.support.panels import DAY, delete, downloaded, other_server, play, ranks, rows_with, says, skip


def label(number):
    return f"{number:+}".replace("-", "−") if number else "0"


def number(written):
    return Decimal(written.replace("−", "-"))


async def test_one_tap_gives_the_verdict_the_right_move_its_cost_and_the_next_question(casino):
    shown = await train(casino)
    assert set(buttons(shown)) == set(values := worth(shown))
    right, wrong, first = best(shown), worst(shown), asked(shown)
    await tap(casino, shown, wrong)
    assert re.search(rf"^✗ .* against .* · Best: \*\*{right}\*\*$", text(shown), re.MULTILINE)
    cost = re.search(rf"{wrong} costs ([\d.]+) on a bet of 100", text(shown))[1]
    assert float(cost) == pytest.approx(100 * (values[right] - values[wrong]), abs=0.006)
    assert asked(shown) != first
    await tap(casino, shown, best(shown))
    assert ("✓" in text(shown), "✗" in text(shown)) == (True, False)
    assert len(await finish(casino, shown)) == 8
    assert ("✗" in text(shown), "**9 of 10** right" in text(shown)) == (False, True)
    assert f"The mistake cost **{cost}**" in text(shown)
    assert (casino.messages(), await casino.balance(casino.ana)) == ([], 1000)


async def test_a_missed_hand_comes_back_in_the_next_set_and_those_got_right_do_not(casino):
    shown = await train(casino)
    missed = cell_of(*asked(shown))
    await tap(casino, shown, worst(shown))
    known = {cell_of(*each) for each in await finish(casino, shown)}
    await tap(casino, shown, "Again")
    again = {cell_of(*each) for each in await finish(casino, shown)}
    assert missed in again
    assert len(again & known) <= 1
    assert "Full marks" in text(shown)


@pytest.mark.parametrize("practice", ["no", "yes"])
async def test_a_mistake_at_a_table_is_drilled_and_is_a_leak_on_the_chart(casino, practice, monkeypatch):
    missed = []

    def draw(rows, records):
        for (_, hand, cells), record in zip(rows, records, strict=True):
            marked = zip(UPCARDS, cells, record, strict=True)
            missed.extend((hand, up, move) for up, move, mastery in marked if mastery is Mastery.MISSED)
        return draw_own_chart(rows, records)

    monkeypatch.setattr("cogs.learning.train.draw_own_chart", draw)
    await casino.set_house(practice=practice)
    casino.stack(TIMID)
    await casino.slash(casino.ana, "solo")
    await casino.wait(2)
    await casino.press(casino.ana, "Stand")
    await casino.wait(5)
    chart = await train(casino, "chart")
    assert "Hard 12 against `9` · **Hit**\n-# Missed 1 of 1" in text(chart)
    assert chart.attachments and missed == [("12", 9, "H")]
    leak = Cell(Held(Kind.HARD, 12), 9)
    assert leak in [cell_of(*each) for each in await finish(casino, await train(casino))]
    await tap(casino, chart, "Drill my leaks")
    assert [cell_of(*each) for each in await finish(casino, chart)].count(leak) == 2
    assert "No leaks" in text(await train(casino, "chart"))
    assert "Leak plugged" in await says(casino, casino.ana, "stats")


@pytest.mark.no_pictures
async def test_without_pictures_a_miss_is_marked_in_the_charts_text(casino):
    await play(casino, TIMID)
    assert re.search(r"^12 +(\w\. ){7}H! ", text(await train(casino, "chart")), re.MULTILINE)


async def test_a_cell_counts_only_decisions_whose_right_move_is_its_own(casino):
    async def play_solo(cards, *moves):
        casino.stack(cards)
        await casino.slash(casino.ana, "solo")
        for move in moves:
            await casino.press(casino.ana, move)
        await casino.wait(5)

    await casino.set_house(penetration=0)  # 11 against an ace is close enough for the count to turn it
    await play_solo("6 6 5 T  T", "Stand")
    for _ in range(3):
        await play_solo("2 6 4 T  5 T T", "Hit", "Hit")
    assert "Hard 11 against `6` · **Double**\n-# Missed 1 of 1" in text(await train(casino, "chart"))
    assert "No leaks" not in text(await train(casino, "chart", rules="h17"))
    await play_solo("6 A 5 7  T", "No insurance", "Double")
    assert "against `A`" in text(await train(casino, "chart"))
    assert "against `A`" not in text(await train(casino, "chart", rules="h17"))


async def test_a_pair_is_asked_as_a_pair_and_drills_show_in_the_profile(casino):
    shown = await train(casino, "pairs")
    assert "**a pair**" in text(shown)
    await tap(casino, shown, worst(shown))
    await finish(casino, shown)
    assert "In drills and practice: **90.0%** right (9 of 10)" in await says(casino, casino.ana, "stats")


async def test_a_ten_finished_after_midnight_offers_the_new_one(casino):
    shown = await train(casino, "today")
    await skip(casino, DAY)
    await finish(casino, shown)
    assert "A new ten is ready" in text(shown)
    await tap(casino, shown, "Try today's ten")
    assert "⬜" * 10 in text(shown)


@pytest.mark.parametrize("language", ["ja", "ar"])
async def test_a_profile_whose_captions_cannot_be_drawn_has_them_in_text(casino, language):
    await play(casino, TIMID)
    await says(casino, casino.ana, "settings", language=language)
    assert Words(language)("Daily streak") in await says(casino, casino.ana, "stats")


async def test_with_no_leaks_there_are_none_to_drill(casino):
    assert "Drill my leaks" in buttons(await train(casino, "chart"), disabled=True)
    refusal = await train(casino, "leaks")
    assert "no leaks" in text(refusal)
    await tap(casino, refusal, "Start a strategy set")
    assert "Stand" in buttons(refusal)


@pytest.mark.parametrize(("drill", "kind"), [("hard", "hard"), ("soft", "soft"), ("pairs", "pair")])
async def test_a_set_can_be_narrowed(casino, drill, kind):
    await pick(casino, shown := await train(casino), "Other drills", drill)
    assert {cell_of(*each).held.kind for each in await finish(casino, shown)} == {kind}


async def test_chosen_rules_mark_the_answers_and_stay_for_the_next_set(casino):
    rules = Rules(decks=1, blackjack="6:5", soft17="hit", surrender="late")
    shown = await train(casino, rules="1 deck, 6:5 with soft 17 hit, surrender")
    for _ in range(2):
        assert "1 deck · 6:5 · Dealer hits soft 17 · Late surrender: On" in text(shown)
        await finish(casino, shown, lambda now: best(now, rules))
        assert "**10 of 10**" in text(shown)
        await tap(casino, shown, "Again")
    await finish(casino, shown)
    await pick(casino, shown, "Other rules", "european")
    assert "No hole card" in text(shown)
    assert "`soft 71`" in text(await train(casino, rules="h17 soft 71"))


async def test_a_double_tap_counts_once_and_a_set_outlives_a_restart_but_not_a_newer_one(casino):
    shown = await train(casino)
    pressed = buttons(shown)[best(shown)]
    for _ in range(2):
        casino.emit_click(casino.ana, pressed, shown)
    await casino.settle()
    assert text(shown).count("⬜") == 9
    await casino.restart()
    await tap(casino, shown, best(shown))
    assert "🟩🟩⬜" in text(shown)
    await train(casino)
    assert "a newer one" in private(await tap(casino, shown, "Stand"))


async def test_a_running_count_is_kept_over_batches(casino):
    shown, running = await train(casino, "running-count"), 0
    for nth in range(10):
        running += sum((2 <= card.points <= 6) - (card.points in (1, 10)) for card in cards_in(text(shown)))
        wrong = next(each for each in buttons(shown) if each != label(running))
        await tap(casino, shown, wrong if nth == 3 else label(running))
        assert re.search(rf"{'✗' if nth == 3 else '✓'} .*Running count {re.escape(label(running))}\*\*", text(shown))
    assert "**9 of 10**" in text(shown)


@pytest.mark.parametrize("rules", ["1 deck", "8 decks"])
async def test_a_true_count_is_the_running_count_for_each_deck_left(casino, rules):
    shown = await train(casino, "true-count", rules=rules)
    for _ in range(10):
        running, decks = map(number, re.search(r"count \*\*(\S+)\*\* · Decks left \*\*(\S+)\*\*", text(shown)).groups())
        await tap(casino, shown, label(round(running / decks)))
    assert "Long division" in text(shown)


async def test_count_plays_are_marked_for_the_cards_left_and_include_insurance(casino):
    shown, insured, changed = await train(casino, "count-plays"), [], 0
    for _ in range(10):
        left = [int(each) for each in re.findall(r"`\w+×(\d+)`", text(shown))]
        assert f"Running count **{label(left[0] + left[9] - sum(left[1:6]))}**" in text(shown)
        assert ("Do you take insurance?" in text(shown)) == ("Insurance" in buttons(shown))
        if "Insurance" in buttons(shown):
            insured.append(is_worth_it := 3 * left[9] > sum(left))
            await tap(casino, shown, "Insurance" if is_worth_it else "No insurance")
            assert "✓" in text(shown)
        else:
            await tap(casino, shown, usual := best(shown))
            changed += "✗" in text(shown)
            assert "✓" in text(shown) or f"From a fresh shoe: {usual}." in text(shown)
    assert (len(insured), True in insured, changed) == (2, True, 6)


async def test_todays_ten_is_the_same_for_all_has_one_try_and_a_board_and_is_shared_as_squares(casino):
    ana, ben = casino.ana, casino.ben
    await casino.set_house(decks=1)
    hers, his = await train(casino, "today"), await train(casino, "today", ben)
    questions = await finish(casino, hers)
    assert await finish(casino, his, worst, ben) == questions
    given_up = re.search(r"Mistakes cost \*\*(\S+)\*\*", text(again := await train(casino, "today", ben)))[1]
    assert "Stand" not in buttons(again)
    board = await tap(casino, hers, "Leaderboard")
    assert ranks(board) == [(1, ana.id, "0"), (2, ben.id, f"−{given_up}")]
    await casino.share(ana, "Share", hers)
    (shared,) = casino.messages()
    assert "🟩" * 10 in text(shared)
    assert not re.search(rf"{CARD.pattern}|against|Hit|Stand", text(shared))
    assert asked((await tap(casino, shared, "Try today's ten", casino.cy)).response) == questions[0]
    await skip(casino, DAY)
    assert ranks(await casino.slash(ana, "leaderboard", by="today")) == []
    assert await finish(casino, await train(casino, "today")) != questions


async def test_another_server_gives_no_second_try_and_other_drills_do_not_lose_the_first(casino):
    channel, elsewhere, _ = other_server(casino)
    await tap(casino, shown := await train(casino, "today"), worst(shown))
    await train(casino)
    assert len(await finish(casino, await train(casino, "today", elsewhere, channel), who=elsewhere)) == 9
    await tap(casino, shown, "Stand")
    assert "**9 of 10**" in text(shown)


async def test_seven_days_of_todays_ten_are_an_achievement(casino):
    for day in range(7):
        await finish(casino, shown := await train(casino, "today"), lambda _: "Stand")
        assert ("Daily practice" in text(shown)) == (day == 6)
        await skip(casino, DAY)


async def test_it_works_away_from_a_server_with_no_board(casino):
    channel, ana = casino.abroad(casino.ana)
    await finish(casino, shown := await train(casino, "today", ana, channel), who=ana)
    assert set(buttons(shown)) == {"Share", "My chart"}


async def test_nobody_can_keep_the_bot_working_out_charts(casino, monkeypatch):
    chart = await casino.services.charts.strategy.get(Rules())
    monkeypatch.setattr("bot.odds.deferred.valued_chart", lambda rules: chart)
    said = [text(await train(casino, rules=f"{decks} decks h17")) for decks in range(1, 8)]
    assert ["wait a little" in each for each in said] == [False] * 6 + [True]
    assert "Stand" in buttons(await train(casino))


async def test_what_it_stores_is_in_the_download_and_goes_with_deletion_and_the_purge(casino):
    for who in (casino.ana, casino.ben):
        await finish(casino, await train(casino, "today", who), who=who)
    panel = (await casino.slash(casino.ana, "privacy")).response
    data = json.loads(downloaded(casino, await tap(casino, panel, "Download my data")))
    assert [len(data[name]) for name in ("skills", "learners", "drills", "achievements")] == [10, 1, 1, 1]
    await delete(casino, casino.ana)
    assert await rows_with(casino, casino.ana.id) == []
    casino.env.backend.emit("GUILD_DELETE", {"id": str(casino.guild.id)})
    await casino.wait(61)
    await skip(casino, (servers.KEPT_DAYS + 1) * DAY)
    await casino.wait(130)
    assert await rows_with(casino, casino.ben.id) == []


@pytest.mark.parametrize(
    ("damage", "found"),
    [
        ("UPDATE drills SET score = -1", "its score"),
        ("UPDATE drills SET drill = '{}'", "cannot be read"),
        ("UPDATE skills SET seen = 2", "more decisions"),
        ("UPDATE achievements SET name = 'x'", "does not exist"),
    ],
)
async def test_the_audit_covers_it(casino, damage, found):
    await finish(casino, await train(casino, "today"))
    await casino.services.database.run(lambda tx: tx.run(damage))
    (fault,) = await casino.audit()
    assert found in fault
    await delete(casino, casino.ana)


async def test_questions_and_the_chart_have_pictures_unless_the_look_is_compact(casino):
    await play(casino, TIMID)
    for drill, kind in [("strategy", "JPEG"), ("running-count", "JPEG"), ("chart", "PNG")]:
        result = await casino.slash(casino.ana, "train", drill=drill)
        assert Image.open(io.BytesIO(downloaded(casino, result))).format == kind
    await says(casino, casino.ana, "settings", look="compact")
    assert not (await train(casino)).attachments


@pytest.mark.no_pictures  # the chart is longest as text
@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_longest_result_and_the_chart_fit_in_every_language(casino, language):
    await says(casino, casino.ana, "settings", language=language)
    words = Words(language)
    for drill in ("count-plays", "soft"):
        shown = await train(casino, drill)
        while words("Again") not in buttons(shown):
            await tap(casino, shown, list(buttons(shown))[-1])
        assert words("To remember:") in text(shown)
    for each in (shown, await train(casino, "chart")):
        assert len(raw_text(each)) <= 4000
        assert len(parts(each)) <= 40


async def test_the_first_question_says_what_to_do(casino):
    shown = await train(casino)
    assert "Pick the best move" in text(shown)
    await tap(casino, shown, best(shown))
    assert "Pick the best move" not in text(shown)
    assert "Pick the best move" not in text(await train(casino, "running-count"))
