"""How a user names the hand that they want."""

from hhparse.model.hand import Hand


def handle(hand: Hand) -> str:
    """What `list` prints and `--hand` takes."""
    return hand.hand_id or _by_line(hand)


def answers_to(hand: Hand, asked: str) -> bool:
    """An id may be pasted as the room prints it, with its `#`."""
    asked = asked.strip().casefold()
    own = hand.hand_id.casefold()
    return asked == _by_line(hand) or (bool(own) and own in (asked, asked.strip("#:")))


def _by_line(hand: Hand) -> str:
    return f"line-{hand.line}"
