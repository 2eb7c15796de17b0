"""A made-up hand, to show a player how something from the shop would look at their table."""

from bot.game.cards import parse_cards
from bot.game.payouts import Outcome
from bot.picture.scene import HandScene, Scene, SeatScene
from bot.picture.table import draw_table
from bot.store.casinos.house import House
from bot.store.casinos.players import Player
from bot.store.outfits import Good, Outfit
from bot.ui.table.scenes import at_own_table, cloth, names_of
from bot.ui.words import Words


def draw_preview(_: Words, player: Player, worn: Outfit, good: Good, house: House) -> bytes:
    outfit, hand = worn.wearing([good]), HandScene(parse_cards("As Kh"), "21", outcome=Outcome.BLACKJACK)
    seat = SeatScene(
        names_of(player),
        house.min_bet,
        _.number(house.min_bet),
        (hand,),
        nameplate=outfit.nameplate,
        badge=outfit.badge,
    )
    scene = Scene(cloth(_, house.rules, None), (*parse_cards("9d"), None), "9", seats=(seat,))
    return draw_table(at_own_table(scene, outfit))
