from collections import Counter
from itertools import permutations, product
from math import factorial

import pytest

from bot.game.cards import DECK, parse_card
from bot.game.shoe import Shoe, commitment, shuffled

SEED = bytes(range(32)).hex()
TOP = 2**32 - 1


def codes(shoe, start, count):
    return [shoe.card(start, nth).code for nth in range(count)]


def swaps_with_any_place(items, stream):
    order = list(items)
    for at in range(len(order)):
        other = next(stream) % len(order)
        order[at], order[other] = order[other], order[at]
    return order


def never_leaves_a_card_in_place(items, stream):
    order = list(items)
    for last in range(len(order) - 1, 0, -1):
        other = next(stream) % last
        order[last], order[other] = order[other], order[last]
    return order


SHUFFLES = [(shuffled, True), (swaps_with_any_place, False), (never_leaves_a_card_in_place, False)]


def looks_even(counts, cells):
    """Pearson's chi-squared is within five standard deviations of its mean."""
    expected = counts.total() / cells
    chi_squared = sum(seen**2 for seen in counts.values()) / expected - counts.total()
    return abs(chi_squared - (cells - 1)) < 5 * (2 * (cells - 1)) ** 0.5


@pytest.mark.parametrize(("shuffle", "is_fair"), SHUFFLES)
def test_every_order_of_four_cards_is_equally_likely(shuffle, is_fair):
    stream = Shoe(SEED, 1).stream()
    assert looks_even(Counter(tuple(shuffle("abcd", stream)) for _ in range(12_000)), factorial(4)) == is_fair


@pytest.mark.parametrize(("shuffle", "is_fair"), SHUFFLES)
def test_across_shoes_every_card_is_equally_likely_in_every_place(shuffle, is_fair):
    orders = (shuffle(DECK, Shoe(SEED, 1, (str(click),)).stream()) for click in range(2500))
    assert looks_even(Counter(cell for order in orders for cell in enumerate(order)), 52 * 52) == is_fair


def test_each_choice_of_words_gives_its_own_order():
    orders = [tuple(shuffled("abcde", iter(words))) for words in product(range(5), range(4), range(3), range(2))]
    assert sorted(orders) == list(permutations("abcde"))


@pytest.mark.parametrize(("size", "rejected"), [(2, 0), (3, 1), (52, 48), (312, 256), (416, 256)])
def test_exactly_the_words_of_the_last_partial_multiple_are_thrown_away(size, rejected):
    kept = TOP - rejected
    stream = iter([*range(TOP, kept - 1, -1), *[0] * (size - 2)])
    assert shuffled(range(size), stream)[-1] == kept % size == size - 1
    assert list(stream) == []


def test_the_vectors_of_method_1():
    assert commitment(SEED) == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
    assert " ".join(codes(Shoe(SEED, 1), 0, 8)) == "7h 8c 6c 5s 5c 6d Jc 2c"
    mixed = Shoe(SEED, 6, ("1456074443980800017", "1456074448175104021", "café ♠"))
    assert " ".join(codes(mixed, 0, 8)) == "9h Qd 5c Kd 2d 2h 5d Qc"
    assert " ".join(codes(mixed, 310, 8)) == "Jh As 9c Js 4d 8c 2h 8h"


@pytest.mark.parametrize("decks", [1, 6, 8])
def test_a_shoe_holds_each_card_once_a_deck(decks):
    shoe = Shoe(SEED, decks)
    assert Counter(codes(shoe, 0, shoe.size)) == {card.code: decks for card in DECK}


def test_the_seed_and_each_part_of_the_mix_with_its_place_and_bounds_change_the_order():
    shoes = [Shoe(SEED, 1, mix) for mix in [(), ("",), ("ab",), ("a", "b"), ("b", "a"), ("ab", "")]]
    assert len({tuple(codes(shoe, 0, 52)) for shoe in [*shoes, Shoe("f" * 64, 1)]}) == 7


def test_a_dry_shoe_goes_on_with_its_discards_shuffled_and_then_with_new_decks():
    shoe = Shoe(SEED, 1)
    order, dealt = codes(shoe, 0, 52), codes(shoe, 40, 104)
    assert shoe.discards_by_points(40) == tuple(
        sum(parse_card(code).points == points for code in order[:40]) for points in range(1, 11)
    )
    assert dealt[:12] == order[40:]
    assert dealt[12:52] != order[:40]
    assert sorted(dealt[12:52]) == sorted(order[:40])
    assert dealt[52:] != order
    assert sorted(dealt[52:]) == sorted(order)


def test_the_cut_card():
    shoe = Shoe(SEED, 6)
    assert [shoe.is_spent(dealt, 75) for dealt in (233, 234)] == [False, True]
    assert shoe.is_spent(4, 0)
