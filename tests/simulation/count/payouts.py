"""What a stored round should have paid, from its cards and rules. It shares no code with the bot."""

from tests.simulation.broken import require
from tests.support.loopback.payloads import Json

ORDER = "A23456789TJQKA"


def total(cards: list[str]) -> int:
    hard = sum(min(ORDER.index(card[0]) + 1, 10) for card in cards)
    return hard + 10 if hard <= 11 and any(card[0] == "A" for card in cards) else hard


def is_natural(cards: list[str]) -> bool:
    return len(cards) == 2 and total(cards) == 21


def _hand(hand: Json, seat: Json, dealer: list[str], rules: Json) -> int:
    cards, ended_by = hand["cards"].split(), hand.get("ended_by")
    stake = seat["bet"] * (2 if ended_by == "double" else 1)
    is_blackjack = is_natural(cards) and len(seat["hands"]) == 1
    if seat.get("even_money"):
        return stake
    if is_natural(dealer):
        return 0 if is_blackjack else -stake
    if is_blackjack:
        pays, to = map(int, rules["blackjack"].split(":"))
        return stake * pays // to
    if total(cards) > 21:
        return -stake
    if ended_by == "surrender":
        return -stake // 2
    if rules["charlie"] not in (None, 0, "off") and len(cards) >= int(rules["charlie"]):
        return stake
    require(total(dealer) >= 17, f"the dealer stood on {dealer}")
    to_beat = total(dealer) if total(dealer) <= 21 else 0
    return stake * ((total(cards) > to_beat) - (total(cards) < to_beat))


def _pairs(first: str, second: str) -> int:
    if first[0] != second[0]:
        return -1
    return 25 if first == second else 12 if (first[1] in "hd") == (second[1] in "hd") else 6


def _three_cards(*cards: str) -> int:
    ranks, is_flush = {card[0] for card in cards}, len({card[1] for card in cards}) == 1
    if len(ranks) == 1:
        return 100 if is_flush else 30
    if any(ranks == set(ORDER[low : low + 3]) for low in range(12)):
        return 40 if is_flush else 10
    return 5 if is_flush else -1


def main_net(seat: Json, dealer: list[str], rules: Json) -> int:
    """Without side bets."""
    won = sum(_hand(hand, seat, dealer, rules) for hand in seat["hands"])
    if seat.get("insurance"):
        won += seat["bet"] if is_natural(dealer) else -seat["bet"] // 2
    return won


def net(record: Json, at: int) -> int:
    """What the seat won or lost in all, in hundredths."""
    seat, seats, drawn = record["seats"][at], len(record["seats"]), record["cards"].split()
    dealer, first, second = record["dealer"].split(), drawn[at], drawn[seats + 1 + at]
    won = main_net(seat, dealer, record["rules"])
    for side in seat.get("sides", ()):
        odds = {"perfect_pairs": _pairs(first, second), "21+3": _three_cards(first, second, dealer[0])}
        won += side["stake"] * odds[side["bet"]]
    return won
