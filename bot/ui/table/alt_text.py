"""A picture in words, for those who cannot see it."""

from collections.abc import Iterator

from bot.picture.scene import AnyScene, CrowdScene, HandScene, PodiumScene, Scene
from bot.ui.words import Words


def _hand(hand: HandScene) -> str:
    return f"{' '.join(map(str, hand.cards))} {hand.total}".strip()


def _table(_: Words, scene: Scene | CrowdScene) -> Iterator[str]:
    yield _("A blackjack table.")
    if scene.dealer:
        yield f"{_('Dealer')}: {' '.join(str(card or _('face down')) for card in scene.dealer)}."
    if isinstance(scene, CrowdScene):
        yield f"{scene.players.words}."
        yield from (f"{shared.holders}: {_hand(shared.hand)}." for shared in scene.hands)
        return
    for seat in scene.seats:
        facts = ", ".join(filter(None, ("; ".join(map(_hand, seat.hands)), seat.net_label or seat.stake_label)))
        yield f"{seat.names[0]}: {facts}." if facts else f"{seat.names[0]}."


def alt_text(_: Words, scene: AnyScene) -> str:
    if isinstance(scene, PodiumScene):
        places = (f"#{place.rank} {place.names[0]}: {place.stack}." for place in scene.places)
        return " ".join([_("The winners' podium."), *places])
    return " ".join(_table(_, scene))
