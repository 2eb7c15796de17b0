"""The compact look, the four-colour deck, reduced motion and replays."""

import io

import pytest
from PIL import Image

from tests.support.casino import buttons, parts, private, raw_text, text


def uploads(casino):
    return sum(request.method == "POST" and request.path.endswith("/emojis") for request in casino.env.http_requests)


@pytest.mark.first_start
async def test_cards_are_text_until_their_emojis_are_uploaded_once_and_the_usual_deck_comes_first(casino):
    await casino.set_house(four_colour="yes", turn_seconds=120)
    await casino.deal("2s Kd 3c 9h 4h 2d")
    assert "`K♦" in raw_text(casino.table())
    await casino.restart()
    await casino.wait(28)
    await casino.press(casino.ana, "Hit")
    assert "<:king_of_diamonds:" in raw_text(casino.table())
    await casino.wait(15)
    await casino.press(casino.ana, "Hit")
    for name in ("king_of_diamonds_blue", "face_down_card", "2_of_spades", "3_of_clubs_green", "4_of_hearts"):
        assert f"<:{name}:" in raw_text(casino.table())
    await casino.restart()
    assert "`" not in raw_text(casino.table()).partition("Shoe")[0]
    assert uploads(casino) == 79


@pytest.mark.first_start
async def test_refused_emojis_are_not_asked_for_again(casino):
    casino.env.inject_error("POST", "/applications/*/emojis", status=400, code=30008, times=None)
    await casino.deal("T Kd T 9h")
    asked = uploads(casino)
    await casino.restart()
    await casino.press(casino.ana, "Stand")
    await casino.finish()
    assert "`K♦` `9♥`" in casino.text() and "<:" not in raw_text(casino.table())
    assert uploads(casino) == asked


@pytest.mark.first_start
async def test_emojis_that_failed_in_passing_are_tried_again(casino):
    casino.env.inject_error("POST", "/applications/*/emojis", status=503, times=1)
    await casino.wait(75)
    await casino.deal("T Kd T 9h")
    assert "<:king_of_diamonds:" in raw_text(casino.table())


async def test_the_compact_look_has_the_emojis_and_never_a_picture(casino):
    await casino.set_house(compact="yes")
    await casino.deal("T Kd T 9h")
    assert "# <:king_of_diamonds:" in raw_text(casino.table())
    assert "attachment://" not in casino.all_sent()


async def test_a_result_for_seven_is_a_line_for_each_and_the_hand_to_act_stands_out(casino):
    seven = [casino.member(f"p{n}") for n in range(7)]
    await casino.deal("A T T T T T T 9  K T 9 8 T T T T", *seven)
    assert [casino.hands(who)[0].split()[0] for who in seven] == ["###", "##", *["###"] * 5]
    for who in seven[1:]:
        await casino.press(who, "Stand")
    await casino.finish()
    lines = casino.text().splitlines()
    results = [line.partition("> ")[2] for line in lines[1:5]]
    assert results == ["🟢 Blackjack **+150**", "🟢 **+100**", "⚪ Push", "🔴 **−100**"]
    assert lines[8].startswith("-# Evening · 👑\N{NO-BREAK SPACE}**p0\N{NO-BREAK SPACE}+150** · p")


async def test_the_four_colour_deck_shows_in_the_picture(casino):
    async def blue_pixels():
        picture = Image.open(io.BytesIO(await casino.table().attachments[0].read()))
        return sum(count for count, (r, g, b) in picture.getcolors(1 << 20) if b > 150 and b > r + 80 and b > g + 40)

    await casino.deal("Td 9d Td 9d")
    await casino.press(casino.ana, "Stand")
    await casino.finish()
    before = await blue_pixels()
    await casino.set_house(four_colour="yes")
    await casino.slash(casino.ana, "blackjack")
    await casino.wait(1)
    assert await blue_pixels() > before + 1000


async def test_reduced_motion_shows_the_deal_and_the_dealers_play_as_one_step_each(casino):
    await casino.set_house(pace="still")
    casino.stack("T 2 T 2 2 2 2 8")
    await casino.slash(casino.ana, "blackjack", bet="100")
    await casino.press(casino.ana, "Deal")
    assert "Stand" in buttons(casino.table())
    await casino.press(casino.ana, "Stand")
    before = len(casino.env.http_requests)
    await casino.wait(10)
    assert len(casino.env.http_requests) == before + 1
    assert "stands on 18" in casino.text()


async def test_a_round_is_shared_as_an_animation_from_the_table_or_from_history(casino):
    await casino.deal("8 A 8 6  3 9 T")
    for move in ("Insurance", "Split", "Double", "Stand"):
        await casino.press(casino.ana, move)
    await casino.finish()
    assert "isn't in your history" in private(await casino.press(casino.ben, "Share replay"))
    shared = (await casino.press(casino.ana, "Share replay")).response
    content = await shared.attachments[0].read()
    assert not shared.ephemeral and "ana shared" in text(shared)
    assert len(content) < 2_000_000 and Image.open(io.BytesIO(content)).n_frames > 30
    assert "+250" in str(parts(shared))

    review = (await casino.press(casino.ana, "Review", (await casino.slash(casino.ana, "history")).response)).response
    assert "before the next. ⏳ <t:" in text(await casino.share(casino.ana, "Share replay", review))
    await casino.wait(30)
    assert (await casino.share(casino.ana, "Share replay", review)).attachments
