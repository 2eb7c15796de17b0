"""What is on the table partway from one arrangement to the next."""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from bot.picture.art.cards import tilt
from bot.picture.art.equipment import BANK
from bot.picture.pieces import BettingCircle, Glow, LaidCard, LaidPill, Piece, Plate, Stack
from bot.picture.replay.flight import LooseCard, LooseStack, between, dealt, ease, flipped
from bot.picture.scene import Scene

Moving = Piece | LooseCard | LooseStack


class Change(NamedTuple):
    """Each piece before and after. A new piece has no before, and a spot that is covered has no after."""

    pairs: list[tuple[Piece | None, Piece | None]]

    @property
    def deals(self) -> bool:
        return any(old is None and isinstance(new, LaidCard) for old, new in self.pairs)

    @property
    def flips(self) -> bool:
        return any(_is_flip(old, new) for old, new in self.pairs)

    @property
    def slides(self) -> bool:
        return any(old and new and old[:2] != new[:2] for old, new in self.pairs)

    def at(self, part: float) -> list[Moving]:
        # Cards make room late and quickly, because every frame in which they move must store them again.
        slid = ease((part - 0.35) / 0.35) if self.deals else ease(part)
        lying: list[Moving] = []
        flying: list[Moving] = []
        for old, new in self.pairs:
            if old is None and isinstance(new, LaidCard):
                (flying if part < 0.85 else lying).append(dealt(new, part))
            elif isinstance(old, LaidCard) and isinstance(new, LaidCard) and _is_flip(old, new):
                flying.append(flipped(old, new, part))
            elif old and new:
                lying.append(_slid(old, new, slid))
            elif isinstance(old, Glow) or (isinstance(old, BettingCircle) and slid < 1):
                lying.insert(0, old)
        return lying + flying


def change(before: Sequence[Piece], after: Sequence[Piece]) -> Change:
    hands = [
        Counter(seat for seat, _ in {(p.seat, p.hand) for p in each if isinstance(p, LaidCard)})
        for each in (before, after)
    ]
    split = {seat for seat, many in hands[0].items() if hands[1][seat] != many}
    old, new = _keyed(before, split), _keyed(after, split)
    pairs: list[tuple[Piece | None, Piece | None]] = [(old.pop(key, None), piece) for key, piece in new.items()]
    return Change(pairs + [(piece, None) for piece in old.values()])


def settlement(scene: Scene, pieces: Sequence[Piece], part: float) -> list[Moving]:
    """Add the chips in motion, as the dealer takes the losers' and then pays the winners.

    With both to do, each takes half the time.
    """
    signs = sorted({seat.sign for seat in scene.seats if seat.sign and seat.stake})
    moving: list[Moving] = []
    for plate in (piece for piece in pieces if isinstance(piece, Plate)):
        seat = scene.seats[plate.seat]
        if seat.sign and seat.stake:
            gone = part * len(signs) - signs.index(seat.sign)
            if gone < 1 and (gone > 0 or seat.sign < 0):
                home = ease(gone) if seat.sign > 0 else 1 - ease(gone)
                x, y = between(BANK[0], plate.x - plate.width // 2 + 24, home**0.7), between(BANK[1], plate.y, home)
                width = 36 + 60 * home * (1 - home)
                moving.append(LooseStack(x, y, Stack(x, y, seat.stake, 52, plate.seat), width))
    return [*pieces, *moving]


def _keyed(pieces: Sequence[Piece], split: set[int | None]) -> dict[Hashable, Piece]:
    """Key the pieces so that each can be found in the next arrangement.

    A split moves cards to another hand but keeps their order, so there they are counted through the seat.
    """
    seen = Counter[Hashable]()
    keyed: dict[Hashable, Piece] = {}
    for piece in pieces:
        kind: Hashable = type(piece).__name__
        if isinstance(piece, LaidCard):
            kind = (kind, piece.seat, None if piece.seat in split else piece.hand)
        elif isinstance(piece, LaidPill):
            kind = (kind, piece.seat, piece.hand)
        elif isinstance(piece, Plate | Stack | BettingCircle):
            kind = (kind, piece.seat)
        keyed[kind, seen[kind]] = piece
        seen[kind] += 1
    return keyed


def _is_flip(old: Piece | None, new: Piece | None) -> bool:
    return isinstance(old, LaidCard) and isinstance(new, LaidCard) and old.card != new.card


def _slid(old: Piece, new: Piece, part: float) -> Moving:
    """Place a piece partway to its new place.

    A label keeps its old text, so that a total does not change before the card has landed.
    """
    if old == new or part == 0:
        return old
    x, y = between(old.x, new.x, part), between(old.y, new.y, part)
    match old, new:
        case LaidCard() as was, LaidCard() as now if was.size != now.size:
            width = between(was.size.width, now.size.width, part)
            return LooseCard(x, y, now, width, tilt(now.card)) if part < 1 else now._replace(dim=was.dim)
        case Glow() as start, Glow() as end:
            width, height = between(start.width, end.width, part), between(start.height, end.height, part)
            return Glow(x, y, width, height, end.colour)
        case Stack() as big, Stack() as small if big.width != small.width:
            return LooseStack(x, y, big, between(big.width, small.width, part)) if part < 1 else small
        case Plate() as first, Plate() as last:
            width, indent = between(first.width, last.width, part), between(first.indent, last.indent, part)
            return first._replace(x=x, y=y, width=width, indent=indent)
    return old._replace(x=x, y=y)
