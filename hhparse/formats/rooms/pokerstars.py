"""PokerStars in English."""

from hhparse.formats.text.room import Room, Unsupported
from hhparse.model.conventions import Conventions

ROOMS = (
    Room(
        name="pokerstars",
        grammar="pokerstars",
        opening=r"PokerStars (?:Zoom |Home Game )?(?:Hand|Game) #",
        house="pokerstars",
        conventions=Conventions(shows_in_order=True),
    ),
    Unsupported(
        name="tournament-summary",
        title="A tournament summary, which holds no hands,",
        opening=r"(?:PokerStars|Full Tilt|Run It Once Poker) Tournament #\d+, ",
    ),
)
