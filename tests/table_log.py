"""Write hand after hand of one PokerStars table, where the button raises and wins the blinds."""

from datetime import datetime, timedelta

SMALL, BIG = 1, 2


class TableLog:
    """Change `stacks`, `names`, `button` or `time` between hands to plant something."""

    def __init__(
        self, names=("Ann", "Bob", "Cy", "Dee"), tournament=False, table="Vega", first=1001
    ):
        self.names = dict(enumerate(names, start=1))
        self.stacks = {seat: 100 + 11 * seat for seat in self.names}
        self.tournament, self.table, self.hand_id = tournament, table, first
        self.sign = "" if tournament else "$"
        self.button = 1
        self.time = datetime(2024, 3, 9, 20, 0)
        self.hands = []

    @property
    def text(self):
        return "".join(self.hands)

    def after(self, seat):
        return min([other for other in self.names if other > seat] or self.names)

    def play(self, count=1, notice=None, blinds=None):
        """`blinds` gives the seats of the small and big blind where they are not the usual ones."""
        for _ in range(count):
            small = self.button if len(self.names) == 2 else self.after(self.button)
            small, big = blinds or (small, self.after(small))
            lines = [*self._head(), *self._play(small, big, notice)]
            self.hands.append("\n".join(lines) + "\n\n\n")
            self.button = self.after(self.button)
            self.hand_id += 1
            self.time += timedelta(seconds=40)
        return self

    def _head(self):
        game = f"Hold'em No Limit (${SMALL}/${BIG} USD)"
        if self.tournament:
            game = f"Tournament #77, $1+$0.10 USD Hold'em No Limit - Level I ({SMALL}/{BIG})"
        yield f"PokerStars Hand #{self.hand_id}: {game} - {self.time:%Y/%m/%d %H:%M:%S} ET"
        yield f"Table '{self.table}' 6-max Seat #{self.button} is the button"
        for seat in sorted(self.names):
            yield f"Seat {seat}: {self.names[seat]} ({self.sign}{self.stacks[seat]} in chips)"

    def _play(self, small, big, notice):
        sign, posts = self.sign, {small: SMALL, big: BIG} if small else {big: BIG}
        for seat, blind in posts.items():
            size = "small" if blind == SMALL else "big"
            yield f"{self.names[seat]}: posts {size} blind {sign}{blind}"
        yield "*** HOLE CARDS ***"
        order = sorted(self.names, key=lambda seat: (seat <= big, seat))
        winner = self.button if self.button in order else order[0]
        for seat in order:
            action = f"raises {sign}4 to {sign}6" if seat == winner else "folds"
            yield f"{self.names[seat]}: {action}"
        posts[winner] = BIG
        pot = sum(posts.values())
        yield f"Uncalled bet ({sign}4) returned to {self.names[winner]}"
        yield f"{self.names[winner]} collected {sign}{pot} from pot"
        yield from [notice] if notice else []
        yield from ["*** SUMMARY ***", f"Total pot {sign}{pot} | Rake {sign}0"]
        for seat, blind in posts.items():
            self.stacks[seat] -= blind
        self.stacks[winner] += pot


def mispaid(hand):
    """The first hand of a new TableLog, with Ann paid $4 of her $5 and Bob the rest."""
    return hand.replace("Ann collected $5", "Bob collected $1 from pot\nAnn collected $4")
