"""How a crowd's votes fell: a bar in the colours of the buttons, over a key with the counts."""

from collections.abc import Sequence

from PIL import Image

from bot.exhaustive import covering
from bot.game.hand import Move
from bot.picture.art.felt import WIDTH
from bot.picture.drawing import legible
from bot.picture.drawing.colours import BLACK, BRASS, NIGHT, WHITE, Colour
from bot.picture.drawing.lettering import measure, whole, write
from bot.picture.drawing.marks import Mark, mark_sprite
from bot.picture.drawing.panels import panel
from bot.picture.drawing.sprite import lay
from bot.picture.scene import Caption, Vote

VOTES_HEIGHT = 60

_BAR, _BAR_HEIGHT, _THINNEST = WIDTH - 32, 16, 8
_KEY_HEIGHT, _TEXT, _MARK, _PADDING, _GAP = 30, 24, 22, 16, 4
_BLURPLE, _GREY = (88, 101, 242), (104, 110, 122)
# Fill, text, and what stands for the name.
_MOVES: dict[Move, tuple[Colour, Colour, Mark]] = covering(
    Move,
    {
        Move.HIT: ((16, 146, 76), WHITE, Mark.PLUS),
        Move.STAND: ((210, 45, 57), WHITE, Mark.PALM),
        Move.DOUBLE: (_BLURPLE, WHITE, Mark.CHEVRONS),
        Move.SPLIT: ((140, 200, 255), BLACK, Mark.APART),
        Move.SURRENDER: (_GREY, WHITE, Mark.FLAG),
        Move.INSURE: (_BLURPLE, WHITE, Mark.SHIELD),
        Move.DECLINE: (_GREY, WHITE, Mark.CROSS),
    },
)


def draw_votes(canvas: Image.Image, votes: Sequence[Vote], top: int) -> None:
    lay(canvas, panel(WIDTH - 16, VOTES_HEIGHT, 10, NIGHT, BRASS), WIDTH // 2, top + VOTES_HEIGHT // 2)
    left = (WIDTH - _BAR) // 2
    for vote, width in zip(votes, segment_widths(votes), strict=True):
        fill = _MOVES[vote.move][0]
        lay(canvas, panel(width - 2, _BAR_HEIGHT, 3, fill, fill), left + width // 2, top + 6 + _BAR_HEIGHT // 2)
        left += width
    _draw_key(canvas, votes, top + VOTES_HEIGHT - 5 - _KEY_HEIGHT // 2)


def segment_widths(votes: Sequence[Vote]) -> list[int]:
    """Share the bar among the votes, so that even one voter in a thousand shows."""
    cast = sum(vote.share for vote in votes) or 1
    return [_THINNEST + round((_BAR - _THINNEST * len(votes)) * vote.share / cast) for vote in votes]


def key_names(votes: Sequence[Vote]) -> list[str]:
    """Return each move's name, or "" where its mark must do. In a long row, the least chosen lose theirs first."""
    names = [legible.caption(Caption(vote.name, "")) for vote in votes]
    for number in sorted(range(len(votes)), key=lambda number: votes[number].share):
        if sum(map(_key_width, votes, names)) <= _BAR:
            break
        names[number] = ""
    return names


def _key_text(vote: Vote, name: str) -> str:
    return f"{name} {legible.label(vote.voters)}"


def _key_width(vote: Vote, name: str) -> int:
    return measure(_key_text(vote, name), _TEXT) + (0 if name else _MARK) + _PADDING + _GAP


def _draw_key(canvas: Image.Image, votes: Sequence[Vote], y: int) -> None:
    names = key_names(votes)
    widths = list(map(_key_width, votes, names))
    extra = min(24, (_BAR - sum(widths)) // len(votes))
    left = (WIDTH - sum(widths) - extra * len(votes)) // 2
    for vote, name, width in zip(votes, names, widths, strict=True):
        fill, colour, mark = _MOVES[vote.move]
        x, text = left + (width + extra) // 2, whole(_key_text(vote, name), _TEXT, colour, _BAR)
        lay(canvas, panel(width + extra - _GAP, _KEY_HEIGHT, 7, fill, fill), x, y)
        if not name:
            lay(canvas, mark_sprite(mark, _MARK, colour), x - (text.width + _MARK) // 2, y)
        write(canvas, text, x + (0 if name else _MARK // 2), y)
        left += width + extra
