"""In a typed hand, a pot that no claim covers is paid by the rules."""

from itertools import combinations

from hhparse.audit.ledger import by_player
from hhparse.audit.payout import due_from
from hhparse.model.claims import SOME_SIDE_POT, Award
from hhparse.model.report import Pot, Prize


def covered_pots(
    pots: list[Pot], nets: list[int], prizes: list[Prize], awards: list[Award]
) -> set[int]:
    """The pots that the claims are about: those they name, and the likeliest for the rest."""
    named = {a.pot for a in awards if a.pot is not None and 0 <= a.pot < len(pots)}
    rest = [a for a in awards if a.pot is None or a.pot == SOME_SIDE_POT]
    free = [
        i for i in range(len(pots)) if i not in named and (i or any(a.pot is None for a in rest))
    ]
    if not rest or not free:
        return named
    claimed = by_player(rest)

    def distance(chosen: tuple[int, ...]) -> tuple[int, int]:
        due = due_from([prize for prize in prizes if prize.pot in chosen])
        from_shares = sum(abs(amount - due.get(name, 0)) for name, amount in claimed.items())
        from_pots = abs(sum(claimed.values()) - sum(nets[index] for index in chosen))
        barred = sum(not any(name in pots[i].eligible for name in claimed) for i in chosen)
        return min(from_shares, from_pots), from_shares + barred

    choices = [c for size in range(1, len(free) + 1) for c in combinations(free, size)]
    return named | set(min(choices, key=distance))


def shares_left_unsaid(
    prizes: list[Prize], awards: list[Award], left: int, line: int
) -> list[Award]:
    """Pay the other winners of a split, where the claims name some of them and leave the rest."""
    claimed = by_player(awards)
    silent = {name: due for name, due in due_from(prizes).items() if name not in claimed}
    if left <= 0 or not silent:
        return []
    if len(silent) == 1 and claimed.keys() <= due_from(prizes).keys():
        silent = dict.fromkeys(silent, left)
    elif sum(silent.values()) != left:
        return []
    return [Award(line, name, amount) for name, amount in silent.items()]
