"""Cards, names and pots as terminal text, for consoles with or without Unicode and colour."""

from dataclasses import dataclass

from rich.console import Console
from rich.text import Text

from hhparse.model.cards import Cards
from hhparse.replay.narration import percent
from hhparse.replay.steps import PotState, Replay, Words

_SUITS = {"s": "♠", "h": "♥", "d": "♦", "c": "♣"}
_SUIT_STYLES = {"s": "bold", "h": "bold red", "d": "bold bright_blue", "c": "bold green"}
_CONTROLS = dict.fromkeys((*range(32), *range(127, 160)), "?") | {9: " ", 10: "\n"}


def printable(text: str) -> str:
    """A control character in a name must not reach the terminal as a command."""
    return text.translate(_CONTROLS)


@dataclass(frozen=True, slots=True)
class Ink:
    unicode: bool

    @classmethod
    def of(cls, console: Console) -> "Ink":
        """Text that is piped keeps to `Ah Kd`, which can be searched for and typed again."""
        return cls(console.is_terminal and not console.options.ascii_only)

    def either(self, fancy: str, plain: str) -> str:
        return fancy if self.unicode else plain

    def card(self, card: str) -> str:
        return card[0] + self.either(_SUITS[card[1]], card[1])

    def cards(self, cards: Cards, gap: str = " ") -> Text:
        return Text(gap).join(Text(self.card(card), _SUIT_STYLES[card[1]]) for card in cards)

    def words(self, words: Words, style: str = "") -> Text:
        text = Text.assemble((printable(words.text), style))
        return Text.assemble(text, " ", self.cards(words.cards)) if words.cards else text


def hand_title(replay: Replay) -> str:
    hand = replay.report.hand
    return printable(f"Hand {hand.hand_id}" if hand.hand_id else f"Hand at line {hand.line}")


def contenders(pot: PotState) -> str:
    """Who can win a pot, with each one's equity where it is known and still matters."""
    if pot.equity and len(pot.eligible) > 1 and not pot.outcome:
        shares = zip(pot.eligible, pot.equity, strict=True)
        return ", ".join(f"{name} {percent(share)}" for name, share in shares)
    return ", ".join(pot.eligible)
