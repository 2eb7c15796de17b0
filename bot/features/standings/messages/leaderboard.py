"""A page of /leaderboard, in private or shared."""

from typing import assert_never

from bot.exhaustive import covering
from bot.features.standings.store.leaderboards import Board, Page, Ranked
from bot.features.standings.store.stats import ACCURACY_SCALE, MIN_DECISIONS
from bot.store.casinos.players import Player
from bot.translatable import N_
from bot.ui.connection.people import Names
from bot.ui.honours import MEDALS
from bot.ui.panels.sharing import shared_by
from bot.ui.parts import GOLD, Item, Message, button, menu, message, pager, route, row, text
from bot.ui.words import Words, when

BOARDS = covering(
    Board,
    {
        Board.WEEK: N_("Winnings this week"),
        Board.WINNINGS: N_("Winnings this season"),
        Board.CHIPS: N_("Largest balance"),
        Board.BIGGEST_WIN: N_("Biggest win"),
        Board.ACCURACY: N_("Accuracy"),
        Board.TITLES: N_("Tournament titles"),
        Board.TODAY: N_("Today's ten"),
    },
)


def written_value(_: Words, board: Board, value: int) -> str:
    match board:
        case Board.ACCURACY:
            return _.percent(value / ACCURACY_SCALE, 1)
        case Board.TITLES:
            return _.count(value)
        case Board.WEEK | Board.WINNINGS:
            return _.signed(value)
        case Board.CHIPS | Board.BIGGEST_WIN | Board.TODAY:
            return _.number(value)
        case _:
            assert_never(board)


def _ranked(_: Words, page: Page, each: Ranked, people: Names) -> str:
    medal = f" {MEDALS[each.rank]}" if each.rank in MEDALS and (each.value > 0 or page.board is Board.TODAY) else ""
    who = _.name(each.user_id, people.get(each.user_id))
    return f"**#{_.count(each.rank)}** {who} · {written_value(_, page.board, each.value)}{medal}"


def _board(_: Words, page: Page, people: Names) -> Item:
    listed = [_ranked(_, page, each, people) for each in page.rows] or [_("Nobody yet.")]
    return text(_, f"### {_(BOARDS[page.board])}", *listed)


def _small_print(_: Words, page: Page) -> str:
    is_todays = page.board is Board.TODAY
    period = _("What each gave up, on bets of 100") if is_todays else _("Season {number}", number=page.season)
    countdown = f" ⏳ {when(page.ends_at)}" if page.ends_at else ""
    small = [
        f"{period} · {_('This week')}{countdown}" if countdown and page.board is Board.WEEK else period + countdown,
    ]
    if page.pages > 1:
        small.append(_("Page {page} of {pages}", page=_.count(page.number + 1), pages=_.count(page.pages)))
    if page.board is Board.ACCURACY:
        small.append(
            _.ngettext(
                "It takes {count} decision to be ranked", "It takes {count} decisions to be ranked", MIN_DECISIONS
            )
        )
    return "-# " + " · ".join(small)


def leaderboard_message(_: Words, page: Page, people: Names) -> Message:
    own = _("You aren't on this board yet.")
    if page.own:
        facts = {"rank": _.count(page.own.rank), "players": _.count(page.players)}
        value = written_value(_, page.board, page.own.value)
        own = _("You are **#{rank}** of {players}, with {value}.", **facts, value=value)
    boards = {board.value: _(name) for board, name in BOARDS.items()}
    share = button(_("Share"), route("share-board", page.board, page.season, page.number), enabled=bool(page.rows))
    return message(
        _board(_, page, people),
        text(_, own, _small_print(_, page)),
        row(menu(route("board", page.season), boards, page.board)),
        row(
            *pager(_, "ranks", page.board, page.season, page=page.number, has_more=page.number + 1 < page.pages), share
        ),
        colour=GOLD,
    )


def shared_leaderboard_message(_: Words, page: Page, people: Names, sharer: Player) -> Message:
    return message(_board(_, page, people), text(_, _small_print(_, page), shared_by(_, sharer)), colour=GOLD)
