"""What /privacy says, and its questions and answers about a download or a deletion."""

from discord import ButtonStyle

from bot.features.privacy.store.servers import KEPT_DAYS
from bot.place import Place
from bot.ui.parts import Attached, Message, button, message, notice, route, row, text
from bot.ui.words import Words


def privacy_message(_: Words) -> Message:
    stored = _(
        "For each server, I store your Discord id and name, your balance and every change to it, the rounds you "
        "played, your statistics, drills, achievements, purchases and settings. I never read or store messages."
    )
    kept = _.ngettext(
        "A server's data is deleted {count} day after I'm removed from it, "
        "or a year after its last use if it added my commands without me.",
        "A server's data is deleted {count} days after I'm removed from it, "
        "or a year after its last use if it added my commands without me.",
        KEPT_DAYS,
    )
    personal = _(
        "Your play in DMs and in servers that haven't added me is stored in the same way, as your personal casino, "
        "and deleted after a year away."
    )
    return message(
        text(_, "### " + _("Your data"), stored, kept, personal),
        row(
            button(_("Download my data"), route("my-data")),
            button(_("Delete my data"), route("erase?"), ButtonStyle.danger),
        ),
    )


def data_message(_: Words, file: Attached, place: Place) -> Message:
    if place.is_personal:
        said = _("Everything that I store about you in your personal casino. Amounts are in hundredths of a chip.")
    else:
        said = _("Everything that I store about you on this server. Amounts are in hundredths of a chip.")
    return message(text(_, said), file)


def erasure_question(_: Words, place: Place) -> Message:
    if place.is_personal:
        here = _("Delete my personal casino")
        warning = _(
            "If you play again within a year you start from nothing, "
            "not with new starting chips: to know that, I keep a hash of your id."
        )
    else:
        here = _("Delete on this server")
        warning = _(
            "If you play again this season you start from nothing, "
            "not with new starting chips: to know that, I keep a hash of your id."
        )
    lost = _("Your balance, history, statistics, achievements and shop purchases go for good, with no refund.")
    kept = _("A server keeps any ban on you, and its log of what admins did and why.")
    held_over = _(
        "So that deleting wins nothing, these stay under that hash until they would have lapsed: this season's losses, "
        "mistakes and gifts, the week's losses, your try at today's ten, and the tournaments that you organise."
    )
    return message(
        text(
            _,
            "### " + _("Delete your data?"),
            f"{lost} {warning}",
            held_over,
            kept,
            _("A `/break` is kept until it ends."),
        ),
        row(
            button(here, route("erase", "here"), ButtonStyle.danger),
            button(_("Delete everywhere"), route("erase", "everywhere"), ButtonStyle.danger),
            button(_("Cancel"), route("never-mind")),
        ),
    )


def erased_message(_: Words, is_done: bool, is_paused: bool) -> Message:
    if is_paused and not is_done:
        return notice(_, _("The casino is paused for a moment. Your data will be deleted within a minute after that."))
    later = _(
        "You're in a hand or a tournament. You can play it out, but start nothing new. "
        "Your data will be deleted within a minute of its end."
    )
    return notice(_, _("Your data has been deleted.") if is_done else later)
