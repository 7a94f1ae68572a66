"""The paytables that a house uses in each banked game, with the edge of its side bet."""

from hhparse.banked.audit import settle_round, settlement_rows
from hhparse.banked.paytables import house_edge, rows_in_words
from hhparse.model.banked import CASINO_HOLDEM, HOLDEM_BONUS, ULTIMATE, BankedGame, Box
from hhparse.model.hand import Hand
from hhparse.model.house import House
from hhparse.teach.page import Heading, Page, Paragraph, Rows, capitalised

GAME_OF_TOPIC = {
    "casino-holdem": CASINO_HOLDEM,
    "ultimate-holdem": ULTIMATE,
    "holdem-bonus": HOLDEM_BONUS,
}


def paytables_page(game: BankedGame, house: House, level: int) -> Page:
    page: Page = []
    for box in game.paytables:
        page += [Heading(f"{box} paytable", level), paytable_rows(game, box, house)]
    edge = house_edge(game.side_bet, house.banked.paytables[game.paytables[game.side_bet]])
    favours = "" if edge >= 0 else ", so this table favours the player"
    folded = "loses" if house.banked.fold_loses_side_bet else "is still settled by its paytable"
    return [
        *page,
        Paragraph(
            f"{float(edge):.3%} of each {game.side_bet} bet{favours}.",
            "House edge:",
        ),
        Paragraph(
            f"After a fold, the {game.side_bet} bet {folded}. Casinos differ on this and on the "
            "paytables: set your own under [banked] in a file given with --house."
        ),
    ]


def paytable_rows(game: BankedGame, box: Box, house: House) -> Rows:
    table = house.banked.paytables[game.paytables[box]]
    rows = [(capitalised(hands), odds) for hands, odds in rows_in_words(table)]
    if "high_card" not in table:
        rows.append(
            ("Anything else", "loses") if box is game.side_bet else ("Any other win", "pushes")
        )
    return Rows(rows, ("Hand", "Pays"))


def settlement_lines(hand: Hand, house: House) -> list[str]:
    settled = settle_round(hand, house).settled
    return settlement_rows(settled, hand.money) if settled else []
