"""Rounds typed on one line, and hands that make each row of a paytable."""

from hhparse.banked.audit import settle_round
from hhparse.formats.reading import hands_in_text
from hhparse.model.money import decimal_text
from hhparse.rulebook.choice import choose_house
from tests.support import audit_one

CASINO, ULTIMATE, BONUS = "Casino hold'em", "Ultimate Texas hold'em", "Texas hold'em bonus"

# Hole cards and flop. With the turn 2d and the river 7c, no hand improves.
MAKING = {
    "royal flush": ("Ah Kh", "Qh Jh Th"),
    "straight flush": ("9h Kh", "Qh Jh Th"),
    "quads": ("Kh Kd", "Ks Kc Th"),
    "full house": ("Kh Kd", "Ks Tc Th"),
    "flush": ("Ah 9h", "Qh Jh 8h"),
    "straight": ("Ad Kh", "Qh Js Th"),
    "trips": ("Kh Kd", "Ks Jc Th"),
    "two pair": ("Kh Jd", "Ks Jc Th"),
    "aces": ("Ah Ad", "Ks Jc 9h"),
    "kings": ("Kh Qd", "Ks Jc 8h"),
    "high card": ("Ah Qd", "Ks Jc 8h"),
}


def typed(text):
    return "\n".join(line.strip() for line in text.split(";")) + "\n"


def audit(text, house=None):
    return audit_one(typed(text), house, "round.hand")


def played(game, bets, hole, flop, dealer, turn="2d", river="7c"):
    """The player makes the first bet that the game offers, for its largest size, and no other."""
    before = {CASINO: "", ULTIMATE: "Player bets 4x", BONUS: "Player bets 2x"}[game]
    after = "Player calls" if game == CASINO else ""
    return (
        f"{game}; {bets}; Player has {hole}; {before}; Flop {flop}; {after}; "
        f"Turn {turn}; River {river}; Dealer has {dealer}"
    )


def wins(text, house=None):
    """What each bet of a legal round wins."""
    (hand,) = hands_in_text(typed(text), "round.hand")
    round_ = settle_round(hand, choose_house(house).for_hand(hand))
    assert not round_.play.findings
    return {str(bet.box): float(decimal_text(bet.net)) for bet in round_.settled}


def house_file(folder, text):
    (path := folder / "house.toml").write_text(text, encoding="utf-8")
    return str(path)
