"""One hand as its record tells it."""

from dataclasses import dataclass, field

from hhparse.model.banked import BankedGame
from hhparse.model.claims import Claim
from hhparse.model.conventions import Conventions
from hhparse.model.events import Event
from hhparse.model.findings import Finding
from hhparse.model.game import HOLDEM, Game, Limit, Stakes
from hhparse.model.money import UNIT, money_text

_NO_STAKES = Stakes()
_USUAL_CONVENTIONS = Conventions()


@dataclass(slots=True)
class Seat:
    line: int
    player: str
    number: int
    stack: int
    sitting_out: bool = False
    """Marked as away. Such a player is still dealt in if the record has them post or act."""
    bounty: int | None = None


@dataclass(frozen=True, slots=True)
class BuyIn:
    """The price of entry to a tournament."""

    prize: int
    fee: int = 0
    bounty: int = 0
    currency_code: str = ""


@dataclass(slots=True)
class Hand:
    file: str
    line: int
    source: list[str]
    """The hand's text as it stands in the file; the first item is line number `line`."""
    site: str
    conventions: Conventions = _USUAL_CONVENTIONS
    house: str = "online"
    """The house rules that apply unless the user names others."""
    hand_id: str = ""
    time: str = ""
    """`YYYY-MM-DD HH:MM:SS` by the clock that the record uses, or empty."""
    zone: str = ""
    iana_zone: str = ""
    """Such as `America/Toronto`, where the record gives it."""
    table: str = ""
    table_size: int | None = None
    tournament: str | None = None
    """The tournament's id, empty if it has none; None in a cash game."""
    fast_fold: bool = False
    game: Game = HOLDEM
    limit: Limit = Limit.NO_LIMIT
    stakes: Stakes = _NO_STAKES
    bomb_pot: bool = False
    currency: str = ""
    """The sign written before amounts, such as `$`."""
    currency_code: str = ""
    """ISO 4217, where a data format states it. `formats.header_money` also reads a text header."""
    buy_in: BuyIn | None = None
    """Likewise."""
    chip: int = UNIT
    """The smallest amount that a pot is split into."""
    button: int | None = None
    """A seat number. The seat may be empty; None leaves it to be told from the blinds."""
    button_line: int = 0
    hero: str | None = None
    seats: list[Seat] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    ended: bool = False
    """The record reaches its format's proper end."""
    ended_at: int = 0
    """The first line that shows it, in a text format."""
    torn: bool = False
    """The file stops on the hand's last line with no line ending, perhaps inside a number."""
    followed: bool = False
    """Another hand comes after it in a room's text."""
    unread: list[Finding] = field(default_factory=list)
    """One `unread-line` warning for each line that could not be read."""
    notes: tuple[Finding, ...] = ()
    """What the reader had to assume, or what other hands show about this one."""
    unchecked: tuple[str, ...] = ()
    """What this record hides, in the words of a report."""
    hides_money: bool = False
    """Chips left or reached a stack with no line to say whose, so the next stacks may differ."""
    sequence: dict[int, int] | None = None
    """Each line's place in time, where time does not simply run down the file."""
    winners: dict[tuple[int, frozenset[str]], frozenset[str]] | None = None
    """By run and rivals: who wins whatever the suits, where the cards are written without them."""
    refusal: Finding | None = None
    """Why the hand cannot be replayed at all: `unsupported-game`, `unread-line` or `cut-short`."""
    banked: BankedGame | None = None
    """The game, in a round against the house. No such hand may go to the betting engine."""

    @property
    def last_line(self) -> int:
        return self.line + len(self.source) - 1 if self.source else self.line

    def source_line(self, line: int) -> str:
        index = line - self.line
        return self.source[index] if 0 <= index < len(self.source) else ""

    def when(self, line: int) -> int:
        """A number that orders lines by time."""
        return self.sequence.get(line, line) if self.sequence else line

    def lines_read(self) -> list[int]:
        """The lines of the events and claims, earliest in time first."""
        lines = [event.line for event in self.events] + [claim.line for claim in self.claims]
        return sorted(lines, key=self.when)

    def money(self, amount: int) -> str:
        return money_text(amount, self.currency)
