"""The picture of a crowd's table."""

from collections.abc import Sequence

from PIL import Image

from bot.features.crowd.picture.layout import Place, arrange_crowd
from bot.features.crowd.picture.votes import VOTES_HEIGHT, draw_votes
from bot.game.chips import chips
from bot.picture.art.cards import LARGE, card_sprite
from bot.picture.art.cloth import Printing, cloth_sprite
from bot.picture.art.equipment import SHOE, SHOE_LEVELS, furnished_table, shoe_sprite
from bot.picture.art.felt import HEIGHT, WIDTH
from bot.picture.art.stacks import betting_spot, stack_sprite
from bot.picture.drawing import legible
from bot.picture.drawing.colours import BRASS, CREAM, GOLD, NIGHT, WHITE, WON, mix
from bot.picture.drawing.files import jpeg
from bot.picture.drawing.labels import PLAIN, LabelStyle, pill
from bot.picture.drawing.lettering import largest_size, measure, whole, write
from bot.picture.drawing.marks import Mark, mark_sprite
from bot.picture.drawing.panels import glow, panel
from bot.picture.drawing.sprite import lay
from bot.picture.fans import Fan
from bot.picture.hands import dealer_pieces, hand_pieces, light_first
from bot.picture.pieces import Plate, lay_pieces
from bot.picture.scene import Caption, CrowdScene, Winner

_QUALITY = 70
_PLAYERS_WIDTH = 172
_WIDEST_WINNER, _WINNER_HEIGHT = 400, 58
_PAID = LabelStyle(NIGHT, GOLD, WON)
# Whole chips, and how far from the middle. They are scenery, and say nothing of the bets.
_LOBBY_STACKS = ((20, 236, 390), (400, 172, 410), (3_000, 104, 420))


def draw_crowd(scene: CrowdScene) -> bytes:
    """Return a JPEG of a round, or of the table that waits for its first."""
    canvas = furnished_table(None).copy()
    (_draw_round if scene.dealer or scene.hands else _draw_lobby)(canvas, scene)
    return jpeg(canvas, _QUALITY)


def _draw_lobby(canvas: Image.Image, scene: CrowdScene) -> None:
    lay(canvas, shoe_sprite(SHOE_LEVELS, None), *SHOE)
    lay(canvas, cloth_sprite(Printing(legible.cloth_lines(scene.cloth), 160)), 0, 0)
    # Face down, or they would be taken for the dealer's hand.
    for place in Fan(WIDTH / 2, 80, LARGE, 22, 7, WIDTH).places():
        lay(canvas, card_sprite(None, LARGE, False), *place)
    for amount, across, y in _LOBBY_STACKS:
        lay(canvas, stack_sprite(chips(amount), 52), WIDTH // 2 - across, y)
        lay(canvas, stack_sprite(chips(amount * 5), 52), WIDTH // 2 + across, y)
    lay(canvas, betting_spot(76, True), WIDTH // 2, 408)
    text = legible.caption(scene.players)
    size = largest_size((52, 38, 26), 400, text)
    width = min(400, measure(text, size)) + 130
    lay(canvas, glow(width + 14, 92), WIDTH // 2, 302)
    lay(canvas, panel(width + 10, 88, 9, NIGHT, NIGHT), WIDTH // 2, 302)
    _draw_people(canvas, (WIDTH - width) // 2 + 54, 302, 44)
    write(canvas, whole(text, size, WHITE), WIDTH // 2 + 46, 302)


def _draw_round(canvas: Image.Image, scene: CrowdScene) -> None:
    bottom = HEIGHT - 4
    if scene.winners:
        bottom -= _WINNER_HEIGHT + 2
        _draw_winners(canvas, scene.winners, bottom + 2)
    if votes := [vote for vote in scene.votes if vote.share]:
        bottom -= VOTES_HEIGHT + 2
        draw_votes(canvas, votes, bottom + 2)
    layout = arrange_crowd(scene.hands, bottom)
    _draw_cloth(canvas, scene, layout.plan.dealer.height + 20, layout.top)
    _draw_players(canvas, scene.players)
    pieces = dealer_pieces(scene, layout.plan.dealer)
    for number, place in enumerate(layout.places):
        pieces += hand_pieces(place.shared.hand, place.fan, number, 0, scene.four_colour)
    lay_pieces(canvas, light_first(pieces))
    for place in layout.places:
        _draw_holders(canvas, place, layout.plan.plate)
    if layout.rest:
        lay(canvas, card_sprite(None, layout.plan.cards, False), *layout.rest)
        lay(canvas, pill(f"+{len(scene.hands) - len(layout.places)}", 26, PLAIN, 80).sprite, *layout.rest)


def _draw_cloth(canvas: Image.Image, scene: CrowdScene, top: int, bottom: int) -> None:
    """Print as much of the rules as the hands leave room for."""
    lines = legible.cloth_lines(scene.cloth)
    if bottom - top >= 36:
        lay(canvas, cloth_sprite(Printing(lines if bottom - top >= 80 else lines[:1], top)), 0, 0)


def _draw_people(canvas: Image.Image, x: int, y: int, size: int) -> None:
    behind = size * 3 // 4
    for left in (x - size * 7 // 8, x + size * 7 // 8 - behind):
        lay(canvas, mark_sprite(Mark.PERSON, behind, BRASS), left, y + size // 16)
    lay(canvas, mark_sprite(Mark.PERSON, size, GOLD), x - size // 2, y)


def _draw_players(canvas: Image.Image, players: Caption) -> None:
    x, room, text = WIDTH - 8 - _PLAYERS_WIDTH // 2, _PLAYERS_WIDTH - 14, legible.caption(players)
    if measure(text, 22) > room:
        text = legible.label(players.symbol)
    lay(canvas, panel(_PLAYERS_WIDTH, 72, 10, NIGHT, BRASS, 2), x, 44)
    _draw_people(canvas, x, 29, 26)
    write(canvas, whole(text, 26, WHITE, room), x, 60)


def _draw_holders(canvas: Image.Image, place: Place, height: int) -> None:
    shared, holders = place.shared, legible.label(place.shared.holders)
    width, x, y = min(place.width - 8, 260), round(place.fan.x), place.bottom - height // 2
    lay(canvas, panel(width, height, 10, NIGHT, GOLD if shared.hand.active else BRASS, 2), x, y)
    left, count = x - width // 2 + 9, whole(holders, 26, WHITE, width // 2)
    lay(canvas, mark_sprite(Mark.PERSON, 16, WHITE), left, y)
    write(canvas, count, left + 20, y, align=0)
    taken = 27 + max(count.width, measure("000", 26))  # so that bars side by side are to one scale
    left, length = left + taken, width - taken - 19
    filled = max(6, round(length * min(1, shared.share)))
    for reach, colour in ((length, mix(NIGHT, CREAM, 0.22)), (filled, GOLD)):
        lay(canvas, panel(reach, 14, 3, colour, colour), left + reach // 2, y)


def _draw_winners(canvas: Image.Image, winners: Sequence[Winner], top: int) -> None:
    width, height = min(_WIDEST_WINNER, (WIDTH - 13) // len(winners) - 3), _WINNER_HEIGHT
    for number, winner in enumerate(winners):
        x, y = round(WIDTH / 2 + (number - (len(winners) - 1) / 2) * (width + 3)), top + height // 2
        name, amount = legible.seat_name(winner.names, number + 1), legible.label(winner.amount)
        lay_pieces(canvas, [Plate(x, y, width, height, name, amount, _PAID, 38, number)])
        lay(canvas, mark_sprite(Mark.CUP, 30, GOLD), x - width // 2 + 9, y)
