"""The recap of an evening. Its text says all that its picture does, and names people without mentioning them."""

from collections.abc import Iterable, Iterator

from discord import ButtonStyle

from bot.exhaustive import covering
from bot.features.friends.messages.rivalries import score
from bot.features.friends.picture.recap import MAX_LINES, Honour, Line, RecapScene, draw_recap
from bot.features.friends.rules.highlights import Feat
from bot.features.friends.rules.recaps import MAX_NAMED, Finish, HandOfTheNight, Recap
from bot.picture.scene import Caption, HandScene
from bot.store.casinos.house import House
from bot.store.casinos.players import NOBODY, Player
from bot.store.play.rounds import Play
from bot.tables.view import finished
from bot.translatable import N_
from bot.ui import names
from bot.ui.honours import MEDALS
from bot.ui.parts import (
    GOLD,
    MAX_TEXT,
    Item,
    Message,
    Picture,
    Text,
    button,
    divider,
    message,
    picture,
    route,
    row,
    text,
)
from bot.ui.table.narration import award_line
from bot.ui.table.replays import replay_picture
from bot.ui.table.scenes import hand_scenes, names_of
from bot.ui.words import Words

OF_THE_WEEK = "week"  # the last argument of a button that shows the week's hand, and not an evening's
_FEATS = covering(
    Feat,
    {
        Feat.WIN: N_("A win"),
        Feat.DEALER_BUST: N_("Won as the dealer went bust"),
        Feat.BLACKJACK: N_("Blackjack"),
        Feat.DRAWN_21: N_("Drew to 21"),
        Feat.DOUBLE: N_("Doubled and won"),
        Feat.SPLIT: N_("Split and won every hand"),
        Feat.LONG_HAND: N_("Won with five cards or more"),
        Feat.SIDE_BET: N_("Hit a side bet"),
    },
)


def mark_of(evening_id: int) -> str:
    """Return the custom id that an evening's message has and no other does, by which it is found after a kill."""
    return route("open", "", evening_id)


def _open_again(_: Words, evening_id: int) -> Item:
    return button(_("Open the table again"), mark_of(evening_id), ButtonStyle.primary)


def opening_message(_: Words, evening_id: int) -> Message:
    """Return the line that is edited into the recap. It promises nothing, as a crash can leave it as it is."""
    return message(text(_, _("That was the evening.")), row(_open_again(_, evening_id)), colour=GOLD)


def _named(_: Words, finishes: Iterable[Finish]) -> str:
    return ", ".join([_.name(each.player.id, each.player.name) for each in finishes][:MAX_NAMED])


def _rounds(_: Words, count: int) -> str:
    return _.ngettext("{count} round", "{count} rounds", count)


def _accuracy(_: Words, finish: Finish) -> str:
    return _.percent(finish.part.correct / finish.part.decisions)


def _luck_title(_: Words, recap: Recap) -> str:
    return _("Luckiest") if recap.luckiest[0].luck >= 0 else _("Least unlucky")


def _headline(_: Words, recap: Recap) -> str:
    match recap.winners:
        case []:
            return _("Tonight, the house wins")
        case [winner]:
            return _("Tonight goes to {player}", player=_named(_, [winner]))
    return _("Tonight ends in a tie")


def _standings(_: Words, recap: Recap, listed: int) -> Iterator[str]:
    yield f"## {_headline(_, recap)}"
    for each in recap.finishes[:listed]:
        played = f" · {_rounds(_, each.part.rounds)}" if each.part.rounds < recap.rounds else ""
        yield f"{MEDALS.get(each.rank, '▫️')} {_named(_, [each])} **{_.signed(each.part.net)}**{played}"
    if more := len(recap.finishes[listed:]):
        yield _.ngettext("…and {count} more player", "…and {count} more players", more)
    facts = [_rounds(_, recap.rounds)]
    if series := recap.series:
        one, other, so_far = _named(_, [series.one]), _named(_, [series.other]), score(_, series.won, series.lost)
        facts.append(_("Evenings so far: {one} {score} {other}", one=one, score=so_far, other=other))
    yield "-# " + " · ".join(facts)


def _honours(_: Words, recap: Recap) -> Iterator[str]:
    if hand := recap.hand:
        record, seat = hand.play.record, hand.play.seat
        yield f"⭐ **{_('Hand of the night')}** · {_named(_, [hand.finish])}"
        yield f"-# {_(_FEATS[hand.feat])} · {_.signed(record.net(seat))}"
        yield "-# " + " / ".join(names.card_tiles(each.cards) for each in record.seats[seat].hands)
    if recap.best_played:
        part = recap.best_played[0].part
        yield f"🎯 **{_('Best played')}** · {_named(_, recap.best_played)}"
        yield "-# " + _(
            "Right decisions: {correct} of {made}", correct=_.count(part.correct), made=_.count(part.decisions)
        )
    yield f"🍀 **{_luck_title(_, recap)}** · {_named(_, recap.luckiest)}"
    yield "-# " + _("From the cards alone: {amount}", amount=_.signed(recap.luckiest[0].luck))
    yield from (award_line(_, award) for award in recap.awards)


def _texts(_: Words, recap: Recap) -> tuple[Text, Text]:
    """Return the standings, with as many players as the message has room for, and the honours."""
    honours = text(_, *_honours(_, recap))
    most = min(len(recap.finishes), MAX_TEXT // 20)  # no line is shorter
    ever_shorter = (text(_, *_standings(_, recap, listed)) for listed in range(most, 0, -1))
    return next(each for each in ever_shorter if len(each.content + honours.content) <= MAX_TEXT), honours


def recap_message(_: Words, evening_id: int, recap: Recap, chart: Picture | None) -> Message:
    """Build the recap. It offers the replay only where it has its own picture."""
    (standings, honours), watch = _texts(_, recap), None
    if chart and (hand := recap.hand):
        watch = button(_("Watch the hand"), route("watch", hand.play.user_id, hand.play.round_id))
    return message(chart, standings, divider(), honours, row(_open_again(_, evening_id), watch), colour=GOLD)


def _line(finish: Finish) -> Line:
    return Line(names_of(finish.player), finish.rank, finish.part.course)


def _charted(recap: Recap) -> list[Finish]:
    """Choose whom the chart has room for: the first, and then those who played the most."""
    first, *others = recap.finishes
    kept = sorted(others, key=lambda each: -each.part.rounds)[: MAX_LINES - 1]
    return [first, *(each for each in others if each in kept)]


def _hand_honour(_: Words, hand: HandOfTheNight) -> Honour:
    net = hand.play.record.net(hand.play.seat)
    return Honour(Caption(_("Hand of the night"), ""), [_line(hand.finish)], _.signed(net))


def _cards_of(play: Play) -> tuple[HandScene, ...]:
    shown = finished(play.record, [NOBODY] * len(play.record.seats))
    return hand_scenes(shown, shown.seats[play.seat])


def _scene(_: Words, recap: Recap, house: House) -> RecapScene:
    hand, best = recap.hand, recap.best_played[:MAX_NAMED]
    return RecapScene(
        caption=Caption(f"{_('Tonight')} · {_rounds(_, recap.rounds)}", ""),
        rounds=recap.rounds,
        winners=[_line(each) for each in recap.winners[:MAX_NAMED]],
        without_winner=Caption(_("The house wins"), "BLACKJACK"),
        lines=[_line(each) for each in _charted(recap)],
        hand_of_the_night=_hand_honour(_, hand) if hand else None,
        hands=_cards_of(hand.play) if hand else (),
        best_played=Honour(Caption(_("Best played"), ""), [*map(_line, best)], _accuracy(_, best[0])) if best else None,
        luckiest=Honour(
            Caption(_luck_title(_, recap), ""),
            [*map(_line, recap.luckiest[:MAX_NAMED])],
            _.signed(recap.luckiest[0].luck),
        ),
        four_colour=house.four_colour,
    )


def recap_picture(_: Words, recap: Recap, house: House) -> Picture:
    """Draw the recap's picture. It takes a tenth of a second, so it belongs on a thread."""
    nets = (f"{each.player.name}: {_.signed(each.part.net)}." for each in _charted(recap))
    description = " ".join([_("A chart of each player's net, round by round."), *nets])
    return picture("evening.jpg", draw_recap(_scene(_, recap, house), _.signed), description)


def watched_message(_: Words, animation: bytes, play: Play, players: list[Player], occasion: str) -> Message:
    player, honour = players[play.seat], _("Hand of the week") if occasion == OF_THE_WEEK else _("Hand of the night")
    title = f"⭐ **{honour}** · {_.name(player.id, player.name)}"
    return message(text(_, title), replay_picture(_, animation, play.record, players), colour=GOLD)
