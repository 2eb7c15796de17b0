import pytest
from PIL import ImageChops

from bot.features.achievements import Achievement
from bot.features.profiles.picture.medals import medal_sprite
from bot.features.profiles.picture.profile import Figure, ProfileScene, draw_profile
from bot.features.shop.picture.badges import badge_art
from bot.features.shop.store.goods import SeatBadge
from bot.game.chips import MAX_CHIPS
from bot.picture.scene import Caption
from tests.picture.scenes import opened


def figure(value="7", words="Streak"):
    return Figure(value, Caption(words, ""))


PROFILE = ProfileScene(
    names=("Ana",),
    balance=figure("1,200", "Balance"),
    accuracy=figure("97.5%", "Accuracy"),
    win_streak=figure(),
    right_streak=figure(),
    daily_streak=figure(),
    bankroll=(100_000, 90_000, 120_000),
    bankroll_caption=Caption("Balance over the last 2 rounds", "×2"),
    earned=(Achievement.NATURAL,),
    earned_caption=Caption("Achievements: 1 of 32", "1/32"),
)
HONOURED = {"podium_ranks": (3, 1, 2, 1), "titles": 128, "badge": badge_art(SeatBadge.CROWN)}


def drawn(**changes):
    return draw_profile(PROFILE._replace(**changes), lambda amount: f"{amount / 100:,.0f}")


def changed_area(before, after):
    return ImageChops.difference(opened(before), opened(after)).convert("L").point(lambda level: level > 40).getbbox()


@pytest.mark.parametrize(
    "changes",
    [{}, {"bankroll": (), "earned": ()}, {"bankroll": (MAX_CHIPS, 0), "earned": tuple(Achievement), **HONOURED}],
    ids=["usual", "new", "fullest"],
)
def test_a_profile_is_a_jpeg_that_fits_a_phone(changes):
    image = opened(data := drawn(**changes))
    assert (image.format, image.width) == ("JPEG", 720)
    assert image.height < 1.5 * image.width
    assert len(data) < 300_000


def test_every_achievement_has_a_medal_of_its_own():
    assert len({medal_sprite(each)[0].source.tobytes() for each in Achievement}) == len(Achievement)


def test_everything_in_the_scene_shows():
    changes = [
        {},
        {"names": ("Bo",)},
        *({name: figure("8")} for name in ("balance", "accuracy", "win_streak", "right_streak", "daily_streak")),
        *({name: Caption("Other", "")} for name in ("bankroll_caption", "earned_caption")),
        {"bankroll": (100_000, 120_000)},
        *({"earned": tuple(Achievement)[:many]} for many in (0, 8, 9, 32, len(Achievement))),
        *({"podium_ranks": ranks} for ranks in ((1,), (2,), (3,), (1, 1), (1, 2))),
        *({"titles": titles} for titles in (1, 2)),
        {"badge": badge_art(SeatBadge.MOON)},
    ]
    assert len({drawn(**change) for change in changes}) == len(changes)


def test_a_long_name_stops_short_of_the_honours():
    _, _, right, _ = changed_area(drawn(**HONOURED), drawn(names=("W" * 32,), **HONOURED))
    assert right <= 418


@pytest.mark.parametrize(
    "long",
    [
        figure("1,000,000,000,000.5", "Two\N{NO-BREAK SPACE}lines " * 2),
        figure(words="Richtige Entscheidungen in Folge"),
        figure(words="Правильных решений подряд за всё время игры"),
        figure(words="Entscheidungs" * 4),
    ],
)
def test_a_long_figure_stays_on_its_tile(long):
    two_lines = figure(words="Ежедневных бонусов подряд")
    left, _, right, _ = changed_area(drawn(daily_streak=two_lines), drawn(daily_streak=two_lines, right_streak=long))
    assert 250 <= left < right <= 470


def test_words_that_the_font_lacks_give_way_to_symbols():
    japanese = drawn(names=("猫猫", "Ana"), win_streak=figure(words="連勝"), earned_caption=Caption("実績", "1/32"))
    assert japanese == drawn(win_streak=figure(words=""), earned_caption=Caption("1/32", ""))


def test_no_name_is_drawn_where_the_font_lacks_them_all():
    assert drawn(names=("猫猫",)) == drawn(names=())
    assert drawn(names=("猫猫",)) != drawn(names=("#1",))
