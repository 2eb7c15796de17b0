from bot.ui import parts
from bot.ui.words import Words


async def test_a_message_gives_the_same_view_after_a_variant_of_it_has_been_sent():
    message = parts.message(parts.text(Words("en-US"), "Hello"), parts.row(parts.button("Hit", "bj:hit")))
    first = message.view.to_components()
    assert message.headed_by(parts.picture("table.jpg", b"", "")).view.to_components() != first
    assert message.view.to_components() == first


async def test_every_view_is_stopped_so_that_discord_py_does_not_keep_it():
    buttons = parts.row(parts.button("Hit", "bj:hit"))
    form = parts.Form("Bet", "bj:bet", [parts.box("amount", "Amount")])
    assert all(view.is_finished() for view in (parts.message(buttons).view, parts.ButtonRow(buttons), form))


def test_an_upload_that_has_been_sent_frees_its_bytes_without_the_cycle_collector():
    file = parts.upload("table.jpg", b"pixels")
    buffer = file.fp
    file.close()
    del file
    assert buffer.closed
