"""The compact look, the four-colour deck, reduced motion and replays."""

import io

from PIL import Image

from tests.casino import buttons, parts, private, text


def uploads(casino):
    return sum(request.method == "POST" and request.path.endswith("/emojis") for request in casino.env.http_requests)


async def test_compact_cards_are_text_until_their_emojis_are_uploaded_once(casino):
    await casino.set_house(compact="yes", four_colour="yes", turn_seconds=120)
    await casino.deal("2s Kd 3c 9h 4h")
    assert "`K♦` `??`" in casino.text()
    await casino.wait(85)
    await casino.press(casino.ana, "Hit")
    for name in ("king_of_diamonds_blue", "face_down_card", "2_of_spades", "3_of_clubs_green", "4_of_hearts"):
        assert f"<:{name}:" in casino.text()
    await casino.restart()
    await casino.press(casino.ana, "Stand")
    await casino.finish()
    assert "<:9_of_hearts:" in casino.text()
    assert (uploads(casino), casino.table().attachments) == (79, [])
    assert await casino.balance(casino.ana) == 900


async def test_refused_emojis_are_not_asked_for_again(casino):
    casino.env.inject_error("POST", "/applications/*/emojis", status=400, code=30008, times=None)
    await casino.set_house(compact="yes")
    await casino.deal("T Kd T 9h")
    await casino.restart()
    await casino.press(casino.ana, "Stand")
    await casino.finish()
    assert "`K♦` `9♥`" in casino.text()
    assert uploads(casino) == 1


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
    assert "before the next. ⏳ <t:" in private(await casino.press(casino.ana, "Share replay", review))
    await casino.wait(30)
    assert (await casino.press(casino.ana, "Share replay", review)).response.attachments
