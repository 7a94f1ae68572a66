"""Deal random legal hands, rich in short stacks, ties and odd forced bets."""

import random
from dataclasses import replace

from hhparse.engine.options import options
from hhparse.engine.play import play
from hhparse.formats.documents.phh.reader import VARIANTS
from hhparse.model.claims import Totals
from hhparse.model.conventions import Conventions, Payouts
from hhparse.model.events import Board, Call, Deal, Fold, Forced, Post, Raise
from hhparse.model.game import Limit, Stakes, Street
from hhparse.model.hand import Hand, Seat
from hhparse.model.money import UNIT
from hhparse.rulebook.houses import HOUSES

SMALL, BIG, ANTE = 2 * UNIT, 4 * UNIT, 3 * UNIT
_CONVENTIONS = Conventions(payouts=Payouts.OPTIONAL, prints_refunds=False, lists_idle_seats=False)


def random_hand(seed):
    chance = random.Random(seed)
    hand = Hand("dealt", 1, [], "phh", _CONVENTIONS, "pokerstars", str(seed))
    hand.game, hand.limit = VARIANTS[chance.choice(["NT", "NT", "NT", "FT", "PO", "FO/8"])]
    hand.stakes = Stakes(SMALL, BIG)
    for number in range(1, chance.randint(2, 6) + 1):
        stack = chance.randint(1, chance.choice([12, 60, 60, 200])) * UNIT
        hand.seats.append(Seat(1, f"Player {number}", number, stack))
    hand.button = len(hand.seats)
    _post(hand, chance)
    # Few ranks make for many ties.
    ranks = chance.choice(["A2345678K", "23456789TJQKA"])
    deck = [card for card in hand.game.deck if card[0] in ranks]
    chance.shuffle(deck)
    for seat in hand.seats:
        cards = tuple(deck.pop() for _ in range(hand.game.hole_cards))
        hand.events.append(Deal(1, seat.player, cards))
    while not (table := play(hand, HOUSES[hand.house])).over:
        if table.to_act:
            hand.events.append(_action(options(table, table.to_act), chance))
        else:
            cards = tuple(deck.pop() for _ in range(1 if table.street else 3))
            hand.events.append(Board(1, "", Street(table.street + 1), cards))
    hand.claims.append(Totals(1, "", rake=chance.choice([0, table.pot // (20 * UNIT) * UNIT])))
    hand.events = [replace(event, line=line) for line, event in enumerate(hand.events, start=1)]
    return hand


def _post(hand, chance):
    names = [seat.player for seat in hand.seats]
    small, big, *others = names[::-1] if len(names) == 2 else names
    posts = [(small, Forced.SMALL_BLIND, SMALL), (big, Forced.BIG_BLIND, BIG)]
    extra = chance.choice(["", "", "antes", "big-blind ante", "straddle", "missed blinds"])
    left = {seat.player: seat.stack for seat in hand.seats}
    if extra == "antes":
        hand.stakes = replace(hand.stakes, ante=ANTE)
        posts = [(name, Forced.ANTE, ANTE) for name in names] + posts
    elif extra == "big-blind ante":
        posts.append((big, Forced.TABLE_ANTE, BIG))
    elif extra == "straddle" and others and hand.limit is not Limit.FIXED:
        posts += [(others[0], Forced.STRADDLE, 2 * BIG)] * (left[others[0]] > 2 * BIG)
    elif extra == "missed blinds" and others:
        posts += [(others[-1], Forced.MISSED_BLINDS, SMALL + BIG)] * (left[others[-1]] > 2 * BIG)
    for name, kind, due in posts:
        if amount := min(due, left[name]):
            left[name] -= amount
            hand.events.append(Post(1, name, kind, amount))


def _action(legal, chance):
    roll = chance.random()
    if roll < 0.2 and legal.call:
        return Fold(1, legal.player)
    if roll > 0.65 and legal.min_to:
        return Raise(1, legal.player, to=chance.choice([legal.min_to, legal.min_to, legal.max_to]))
    return Call(1, legal.player)
