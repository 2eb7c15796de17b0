"""The pages of /help. Each command has a line of its own, which is translated apart from the others."""

from collections.abc import Iterator

from discord import ButtonStyle

from bot.place import Place
from bot.store.casinos.house import House
from bot.translatable import N_
from bot.ui.parts import Message, button, message, route, row, text
from bot.ui.words import Words

FROM_HELP = "help"  # the last argument of a button whose answer takes the place of /help

_PLAY = (
    N_("**Play**"),
    N_("`/solo` a hand of your own, at once"),
    N_("`/blackjack` a table that friends can join"),
    N_("Play three rounds together, and the evening ends with a recap of who won, and why."),
    N_("`/duel` five rounds against one friend, for a stake or the score"),
    N_("`/rules` this table's rules and house edge"),
    N_("`/odds` the best move for any hand, or a chart"),
    N_("`/fair` check the shuffle for yourself"),
)
_LEARN = (
    N_("**Get better**"),
    N_("`/train` drills in strategy and counting, today's ten, and your own chart"),
    N_("`/settings coach` hear of your mistakes as you make them"),
    N_("`/stats` your profile and achievements"),
    N_("`/stats player:` your record against a friend"),
)
_YOU = (
    N_("**You**"),
    N_("`/balance` `/daily` to count and collect your chips"),
    N_("`/shop` nameplates, badges, card backs, felts, and a server's roles, for good or for a time"),
    N_("`/history` your rounds, and where your chips went"),
    N_("`/settings` your language, turn pings, and your solo table's pace and look"),
    N_("`/privacy` see or delete your data"),
    N_("`/break` lock yourself out of betting for a while"),
)
_ON_A_SERVER = (
    N_("**This server**"),
    N_("`/crowd` up to 1,000 people on one hand, each with their own bet and moves"),
    N_("`/tournament` a game night for 2 to 500, now or at a set time"),
    N_("`/leaderboard` this week's winnings from play, and other boards"),
    N_("`/give` share your chips"),
    N_("`/moderate` `/casino` for those who run the house"),
    N_("`/casino economy` the last 30 days in figures, free chips and the currency"),
    N_("`/casino tournaments` organisers, the time zone, and a role to ping"),
    N_("`/casino week` a weekly podium, and a champion's role"),
)
_PERSONAL = (
    N_(
        "Here you play with your personal chips. "
        "A server that adds me has chips, leaderboards and tournaments of its own."
    ),
)


def _moves(_: Words, house: House) -> Iterator[str]:
    yield _(
        "**Hit** takes a card. **Stand** stops. **Double** doubles your bet for one last card. "
        "**Split** makes two hands of a pair."
    )
    if house.rules.surrender == "late":
        yield _("Late surrender gives back half your bet.")
    if house.hints:
        yield _("Not sure? Press **Hint**.")


def _terms(_: Words, house: House) -> Iterator[str]:
    yield _(
        "A **blackjack** is 21 with your first two cards. It pays {ratio}, and other wins 1:1.",
        ratio=house.rules.blackjack,
    )
    yield _("A **push** is a tie: your bet comes back.")
    yield _("**7/17** is a soft hand: its ace counts 1 or 11, whichever is better.")
    if house.rules.soft17 == "stand":
        yield _("The **dealer** plays last, and must draw until 17 or more.")
    else:
        yield _("The **dealer** plays last, and must draw until 17 or more, and on a soft 17.")
    yield _(
        "**Insurance** is offered when the dealer shows an ace. "
        "It costs half your bet, and pays 2:1 if the dealer has blackjack."
    )


def help_message(_: Words, place: Place, house: House) -> Message:
    game = _(
        "### Blackjack\nGet closer to 21 than the dealer without going over. Aces count 1 or 11, and picture cards 10."
    )
    return message(
        text(_, game),
        text(_, " ".join(_moves(_, house))),
        text(_, *(f"- {line}" for line in _terms(_, house))),
        text(
            _,
            "-# " + _("Out of chips? A **Free hand** keeps you playing, and wins and loses nothing."),
            _("-# Chips are play money, never bought or cashed out."),
        ),
        row(
            button(_("Play solo"), route("solo"), ButtonStyle.success),
            button(_("Open a table"), route("open"), ButtonStyle.primary),
        ),
        row(
            None if place.is_personal else button(_("Join the crowd"), route("crowd")),
            button(_("Train"), route("new-drill")),
            button(_("Rules"), route("house-rules")),
        ),
        row(
            button(_("Collect today's chips"), route("daily", FROM_HELP)),
            button(_("All commands"), route("commands")),
        ),
    )


def with_way_back(_: Words, page: Message) -> Message:
    """Add the button that leads back to /help, to a page that has taken its place."""
    return message(*page.parts, row(button(_("Back"), route("help"))), colour=page.colour)


def commands_message(_: Words, place: Place) -> Message:
    sections = _PLAY, _LEARN, _YOU, _PERSONAL if place.is_personal else _ON_A_SERVER
    return with_way_back(_, message(*(text(_, *map(_, lines)) for lines in sections)))
