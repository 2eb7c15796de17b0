from PIL import ImageChops, ImageSequence, ImageStat

from bot.game.cards import parse_cards
from bot.game.payouts import Outcome
from bot.picture.layout import arrange
from bot.picture.pieces import LaidCard
from bot.picture.replay.motion import draw_replay
from bot.picture.replay.tween import change
from bot.picture.table import paint
from tests.picture.scenes import fullest, hand, opened, seat, table


def card_by_card(last):
    """The scenes that build up to one, from the bets."""
    seats = [each._replace(hands=(), net_label="", sign=0) for each in last.seats]
    scenes = [last._replace(seats=tuple(seats), dealer=())]
    for number, each in enumerate(last.seats):
        for place, played in enumerate(each.hands):
            for dealt in range(1, len(played.cards) + 1):
                growing = played._replace(cards=played.cards[:dealt], outcome=None, active=True)
                seats[number] = seats[number]._replace(hands=(*each.hands[:place], growing))
                scenes.append(last._replace(seats=tuple(seats), dealer=(last.dealer[0], None)))
        seats[number] = seats[number]._replace(hands=each.hands)
    return [*scenes, last]


def assert_ends_on(gif, scene):
    gif.seek(gif.n_frames - 1)
    laid = arrange(scene)
    error = ImageChops.difference(gif.convert("RGB"), paint(laid.printing, laid.pieces))
    assert max(ImageStat.Stat(error).mean) < 5
    assert gif.info["duration"] >= 3000


def test_a_short_round_is_smooth_and_ends_on_its_result():
    won = seat(hand("Qh 9c", outcome=Outcome.WIN), net_label="+135", sign=1)
    last = table(won, dealer=parse_cards("Ks 7d"), dealer_total="17")
    gif = opened(draw_replay(card_by_card(last)))
    durations = sorted(frame.info["duration"] for frame in ImageSequence.Iterator(gif))
    assert (gif.format, gif.info["loop"], durations[len(durations) // 2]) == ("GIF", 0, 40)
    assert_ends_on(gif, last)


def test_seven_seats_of_splits_stay_under_two_megabytes():
    data = draw_replay(card_by_card(fullest()))
    assert len(data) < 2_000_000
    assert_ends_on(opened(data), fullest())


def test_one_scene_is_a_still():
    assert_ends_on(opened(draw_replay([table()])), table())


def test_a_split_moves_cards_and_deals_none():
    before, after = table(seat(hand("8s 8d"))), table(seat(hand("8s"), hand("8d")))
    moved = change(arrange(before).pieces, arrange(after).pieces)
    assert (moved.slides, moved.deals, moved.flips) == (True, False, False)


def test_a_card_like_one_in_the_next_hand_still_comes_from_the_shoe():
    before, after = table(seat(hand("8s"), hand("8s"))), table(seat(hand("8s 8s"), hand("8s")))
    pairs = change(arrange(before).pieces, arrange(after).pieces).pairs
    assert [new.hand for old, new in pairs if old is None and isinstance(new, LaidCard)] == [0]
