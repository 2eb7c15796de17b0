"""From a table's view to the scene that is drawn."""

from collections.abc import Iterator
from functools import lru_cache

from bot.game.hand import Move
from bot.game.record import Stakes
from bot.game.rules import Rules
from bot.picture.art.outfits import ArtOf, OutfitArt, no_art
from bot.picture.drawing.legible import caption
from bot.picture.scene import Caption, Cloth, HandScene, Scene, SeatScene, Tag
from bot.store.casinos.house import House
from bot.store.casinos.players import Player
from bot.store.outfits import NO_OUTFIT
from bot.tables.seatings.own import OwnTable
from bot.tables.stakes import Terms
from bot.tables.view import RoundView, SeatView, TableView, Waiting
from bot.ui import names
from bot.ui.table.hands import dealer_cards, dealer_outcome, hand_outcome, hand_total, is_active
from bot.ui.words import Words, span


def _sign(amount: int) -> int:
    return (amount > 0) - (amount < 0)


@lru_cache(maxsize=256)
def cloth(_: Words, rules: Rules, terms: Terms | None) -> Cloth:
    wins, stake = rules.blackjack.split(":")
    dealer = _("Dealer stands on all 17s") if rules.soft17 == "stand" else _("Dealer hits soft 17")
    small, marks = [_.ngettext("{count} deck", "{count} decks", rules.decks)], [f"{rules.decks}×52"]
    if not rules.peek:
        small.append(_("No hole card"))
    if rules.surrender == "late":
        small.append(_("Late surrender"))
    if rules.charlie:
        small.append(_.ngettext("{count}-card Charlie", "{count}-card Charlie", rules.charlie))
    if terms and terms.stakes is not Stakes.PRACTICE:
        small.append(names.bet_limits(_, terms.min_bet, terms.max_bet))
        marks.append(span(_.number(terms.min_bet), _.number(terms.max_bet)))
    headline = _("BLACKJACK PAYS {wins} TO {stake}", wins=wins, stake=stake)
    return Cloth(
        words=(headline, f"{dealer} · {_('Insurance pays 2 to 1')}", " · ".join(small)),
        symbols=(f"A+K = {rules.blackjack}", "S17" if rules.soft17 == "stand" else "H17", " · ".join(marks)),
    )


def _tags(_: Words, seat: SeatView) -> Iterator[Tag]:
    if seat.seat.insurance and seat.payout:
        yield Tag("2:1", _.signed(seat.payout.insurance_net), _sign(seat.payout.insurance_net))
    elif seat.seat.insurance:
        yield Tag("2:1", _.number(seat.seat.insurance))
    for side in seat.sides:
        yield Tag(names.SIDE_BET_MARKS[side.bet], _.signed(side.net), _sign(side.net))


def names_of(player: Player) -> tuple[str, ...]:
    return player.name, player.handle


def players_caption(_: Words, players: int) -> Caption:
    return Caption(_.ngettext("{count} player", "{count} players", players), _.count(players))


def hand_scenes(shown: RoundView, seat: SeatView) -> tuple[HandScene, ...]:
    return tuple(
        HandScene(
            hand.cards,
            hand_total(shown, seat, hand),
            is_active(seat, index),
            hand.ended_by is Move.DOUBLE,
            hand_outcome(shown, seat, index),
        )
        for index, hand in enumerate(seat.seat.hands)
    )


def _free_label(_: Words) -> str:
    # Translators: in place of the stake of a free hand, in a picture with room for about eight letters.
    return caption(Caption(_("Free"), "FREE"))


def _seat(_: Words, shown: RoundView, seat: SeatView) -> SeatScene:
    hands = hand_scenes(shown, seat)
    if shown.stakes_of(seat) is Stakes.PRACTICE:
        return SeatScene(names_of(seat.player), 0, _free_label(_) if seat.is_free else "", hands)
    stake = sum(hand.stake for hand in seat.seat.hands)
    net = _.signed(seat.net) if seat.payout else ""
    sign = _sign(seat.net) if seat.payout else 0
    return SeatScene(names_of(seat.player), stake, _.number(stake), hands, net, sign, tuple(_tags(_, seat)))


def _waiting(_: Words, view: TableView, waiting: Waiting) -> SeatScene:
    if not waiting.wager or view.terms.stakes is Stakes.PRACTICE:
        return SeatScene(names_of(waiting.player), 0, "?" if waiting.has_bet and not waiting.wager else "")
    if waiting.wager.is_free:
        return SeatScene(names_of(waiting.player), 0, _free_label(_))
    main, sides = waiting.wager.main, waiting.wager.sides.items()
    tags = tuple(Tag(names.SIDE_BET_MARKS[bet], _.number(stake)) for bet, stake in sides)
    return SeatScene(names_of(waiting.player), main, _.number(main), tags=tags)


def _wearing(seat: SeatScene, art: OutfitArt) -> SeatScene:
    return seat._replace(nameplate=art.nameplate, badge=art.badge) if any(art) else seat


def at_own_table(scene: Scene, art: OutfitArt) -> Scene:
    return scene._replace(felt=art.felt, back=art.back)


def round_scene(_: Words, shown: RoundView, felt: Scene, art_of: ArtOf) -> Scene:
    return felt._replace(
        dealer=dealer_cards(shown),
        dealer_total=names.total(shown.dealer) if shown.dealer else "",
        dealer_outcome=dealer_outcome(shown),
        seats=tuple(_wearing(_seat(_, shown, seat), art_of(seat.outfit)) for seat in shown.seats),
    )


def scene_of(_: Words, view: TableView, art_of: ArtOf = no_art) -> Scene:
    felt = Scene(cloth(_, view.house.rules, view.terms), shoe_left=view.shoe_left, four_colour=view.house.four_colour)
    if isinstance(view.seating, OwnTable):
        felt = at_own_table(felt, art_of(view.outfit_of(view.seating.player_id) or NO_OUTFIT))
    if view.round:
        return round_scene(_, view.round, felt, art_of)
    return felt._replace(seats=tuple(_wearing(_waiting(_, view, each), art_of(each.outfit)) for each in view.waiting))


def bare_felt(_: Words, shown: RoundView, house: House) -> Scene:
    """Return the empty table for a round from history, with its own rules and without limits, which it lacks."""
    return Scene(cloth(_, shown.rules, None), four_colour=house.four_colour)
