"""Deal random legal hands with PokerKit's engine, and write them down as PokerStars would.

Nothing of hhparse's is used here, so what PokerKit pays is an independent answer.
"""

import random
import warnings
from dataclasses import dataclass

import pokerkit
from pokerkit import Automation, BettingStructure, Mode

# Every amount is a multiple of this, so no split of up to ten ways leaves an odd chip. PokerKit
# would give them all to one player.
CHIP = 2520 * 2
NAMES = ["Ann", "Bob Jr", "Cy", "Dee_7", "Eve", "Flo", "Gus", "Hal", "Ivy", "Jo"]
GAMES = {
    "Hold'em No Limit": pokerkit.NoLimitTexasHoldem,
    "Hold'em Pot Limit": type(
        "PotLimitHoldem",
        (pokerkit.NoLimitTexasHoldem,),
        {"betting_structure": BettingStructure.POT_LIMIT},
    ),
    "Hold'em Limit": type(
        "CappedHoldem",
        (pokerkit.FixedLimitTexasHoldem,),
        {"max_completion_betting_or_raising_count": 3},
    ),
    "Omaha Pot Limit": pokerkit.PotLimitOmahaHoldem,
    "Omaha Hi/Lo Limit": type(
        "CappedOmaha",
        (pokerkit.FixedLimitOmahaHoldemHighLowSplitEightOrBetter,),
        {
            "betting_structure": BettingStructure.FIXED_LIMIT,
            "max_completion_betting_or_raising_count": 3,
        },
    ),
}
_AUTOMATIC = (
    Automation.ANTE_POSTING,
    Automation.BLIND_OR_STRADDLE_POSTING,
    Automation.RUNOUT_COUNT_SELECTION,
)


@dataclass
class Dealt:
    lines: list[str]
    net: dict[str, int]
    """In whole chips, as PokerKit paid them."""

    @property
    def text(self):
        return "\n".join(self.lines) + "\n"


def deal(seed, game=None):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return _Dealer(random.Random(seed), game).play()


class _Dealer:
    def __init__(self, chance, game):
        self.chance = chance
        self.game = game or chance.choice(list(GAMES))
        self.limit = self.game.endswith("em Limit") or "Lo Limit" in self.game
        count = chance.choice([2, 2, 3, 3, 4, 5, 6, 9, 10])
        self.names = NAMES[:count]
        self.blind, ante = 10 * CHIP, chance.choice([0, 0, CHIP])
        stacks = [
            chance.choice([chance.randint(12, 60), chance.randint(60, 400)]) * CHIP
            for _ in self.names
        ]
        sizes = (self.blind, 2 * self.blind) if self.limit else (self.blind,)
        blinds = self.blind // 2, self.blind
        self.state = GAMES[self.game].create_state(
            _AUTOMATIC, True, ante, blinds, *sizes, stacks, count, mode=Mode.CASH_GAME
        )
        self.deck = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
        chance.shuffle(self.deck)
        self.hole = {}
        self.board = []

        seats = sorted(chance.sample(range(1, 11), count))
        turn = chance.randrange(count)
        seats = seats[turn:] + seats[:turn]
        stakes = "/".join(map(str, sizes if self.limit else blinds))
        self.lines = [
            f"PokerStars Hand #{chance.randrange(10**9)}: Tournament #7, $1+$0.10 USD {self.game} - Level I ({stakes}) - 2024/01/02 3:04:05 ET",
            f"Table '7 1' 10-max Seat #{seats[-1]} is the button",
            *(
                f"Seat {s}: {n} ({c} in chips)"
                for s, n, c in sorted(zip(seats, self.names, stacks, strict=True))
            ),
            *(f"{name}: posts the ante {ante}" for name in self.names if ante),
        ]
        small, big = self.names[1::-1] if count == 2 else self.names[:2]
        self.lines += [
            f"{small}: posts small blind {blinds[0]}",
            f"{big}: posts big blind {blinds[1]}",
        ]
        self.lines.append("*** HOLE CARDS ***")

    def _cards(self, count):
        return [self.deck.pop() for _ in range(count)]

    def play(self):
        state = self.state
        if state.can_collect_bets():
            state.collect_bets()
        for index, name in enumerate(self.names):
            self.hole[name] = self._cards(4 if "Omaha" in self.game else 2)
            state.deal_hole("".join(self.hole[name]), index)
        self._new_round(self.blind)
        shown, won = [], dict.fromkeys(self.names, 0)
        while state.status:
            if state.actor_index is not None:
                self._act()
            elif state.can_collect_bets():
                self._return_uncalled()
                if sum(state.statuses) == 1:
                    # PokerKit leaves the last player's called bet out of the pot that it pushes.
                    won[self.names[state.statuses.index(True)]] += min(
                        sorted(state.bets)[-2], state.bets[state.statuses.index(True)]
                    )
                state.collect_bets()
            elif state.can_burn_card("??"):
                state.burn_card("??")
            elif state.can_deal_board():
                self._deal_board()
            elif state.can_show_or_muck_hole_cards():
                name = self.names[state.show_or_muck_hole_cards(True).player_index]
                shown.append(f"{name}: shows [{' '.join(self.hole[name])}]")
            elif state.can_kill_hand():
                state.kill_hand()
            elif state.can_push_chips():
                for name, amount in zip(self.names, state.push_chips().amounts, strict=True):
                    won[name] += amount
            else:
                state.pull_chips()
        self.lines += ["*** SHOW DOWN ***", *shown] if shown else []
        self.lines += [
            f"{name} collected {amount} from pot" for name, amount in won.items() if amount
        ]
        self.lines += ["*** SUMMARY ***", f"Total pot {sum(won.values())} | Rake 0"]
        self.lines += [f"Board [{' '.join(self.board)}]"] if self.board else []
        return Dealt(self.lines, dict(zip(self.names, state.payoffs, strict=True)))

    def _new_round(self, increment):
        self.increment, self.acted_at, self.short_all_in = increment, {}, False

    def _deal_board(self):
        cards = self._cards(1 if self.board else 3)
        self.state.deal_board("".join(cards))
        street = {0: "FLOP", 3: "TURN", 4: "RIVER"}[len(self.board)]
        earlier = f"[{' '.join(self.board)}] " if self.board else ""
        self.lines.append(f"*** {street} *** {earlier}[{' '.join(cards)}]")
        self.board += cards
        self._new_round(self.blind * (2 if self.limit and len(self.board) > 3 else 1))

    def _return_uncalled(self):
        second, top = sorted(self.state.bets)[-2:]
        if top > second:
            name = self.names[self.state.bets.index(top)]
            self.lines.append(f"Uncalled bet ({top - second}) returned to {name}")

    def _may_raise(self, name, level):
        """PokerKit lets some players raise whom the rule books do not, so both must agree."""
        reopened = name not in self.acted_at or level - self.acted_at[name] >= self.increment
        if self.limit and self.short_all_in:
            return False
        return reopened and self.state.can_complete_bet_or_raise_to()

    def _act(self):
        state, roll = self.state, self.chance.random()
        index = state.actor_index
        name, level, owed = self.names[index], max(state.bets), state.checking_or_calling_amount
        if roll < 0.3 and self._may_raise(name, level):
            least = state.min_completion_betting_or_raising_to_amount // CHIP
            most = state.max_completion_betting_or_raising_to_amount // CHIP
            to = self.chance.choice([least, most, self.chance.randint(least, most)]) * CHIP
            if least * CHIP < to < level + self.increment:
                # PokerKit allows any bet that covers the other stacks, however small.
                to = least * CHIP
            words = f"raises {to - level} to {to}" if level else f"bets {to}"
            all_in = to == state.bets[index] + state.stacks[index]
            state.complete_bet_or_raise_to(to)
            self.short_all_in |= to - level < self.increment
            self.increment, level = max(self.increment, to - level), to
        elif roll < 0.55 and owed:
            words, all_in = "folds", False
            state.fold()
        else:
            words, all_in = f"calls {owed}" if owed else "checks", owed == state.stacks[index]
            state.check_or_call()
        self.acted_at[name] = level
        self.lines.append(f"{name}: {words}{' and is all-in' * all_in}")
