"""A seat's insurance and side bets, in one row. Where they do not fit they say less, because the text has it all."""

from collections.abc import Iterator, Sequence

from bot.picture.drawing.labels import BY_SIGN, PLAIN, Look, pill, pill_height
from bot.picture.drawing.legible import label
from bot.picture.pieces import Badge
from bot.picture.scene import Tag

_SIZE, _GAP = 22, 2
TAGS_HEIGHT = pill_height(_SIZE)

_LOOKS = {**BY_SIGN, 0: PLAIN}
_ANY_WIDTH = 400

_Wording = tuple[str, Look]


def tag_row(tags: Sequence[Tag], seat: int, x: int, bottom: int, room: int) -> list[Badge]:
    """Given the middle of its lower edge."""
    wordings = next(each for each in _ever_shorter(tags) if sum(map(_width, each)) <= room)
    left, row = x - sum(map(_width, wordings)) // 2, []
    for text, look in wordings:
        width = _width((text, look))
        row.append(Badge(left + width // 2, bottom - TAGS_HEIGHT // 2, text, _SIZE, look, _ANY_WIDTH, seat, None))
        left += width
    return row


def _ever_shorter(tags: Sequence[Tag]) -> Iterator[list[_Wording]]:
    """What was lost gives way first, and what was won last. The shortest is nothing at all."""
    kept = list(tags)
    while kept:
        for least_sign in (-1, 0, 1, 2):
            yield [_in_full(tag) if tag.sign >= least_sign else _by_name(tag) for tag in kept]
        kept.remove(min(kept, key=lambda tag: tag.sign))
    yield []


def _in_full(tag: Tag) -> _Wording:
    """The amount's own sign does for a mark. With one space, 2:1 and 100 would run together."""
    return f"{label(tag.name)}  {label(tag.amount)}", _LOOKS[tag.sign]._replace(mark=None)


def _by_name(tag: Tag) -> _Wording:
    return label(tag.name), _LOOKS[tag.sign]


def _width(wording: _Wording) -> int:
    text, look = wording
    return pill(text, _SIZE, look, _ANY_WIDTH).width + _GAP
