"""Who wins each pot, and what each winner is due."""

from collections.abc import Collection, Sequence
from itertools import combinations, groupby

from hhparse.engine.doubted import BOARD
from hhparse.engine.player import Player
from hhparse.engine.pots import Contribution, build_pots, split
from hhparse.engine.table import Table
from hhparse.model.cards import Cards
from hhparse.model.game import Ranking
from hhparse.model.report import Pot, Prize
from hhparse.ranking.hands import hand_in_words, hand_strength
from hhparse.ranking.upcards import highest_by_suit


def pots_of(table: Table) -> list[Pot]:
    """The pots as they stand, with the bets of an open round included."""
    by_name = table.by_name
    players = [by_name[seat.player] for seat in table.hand.seats if seat.player in by_name]
    dead, parts, eligible = table.added, [], []
    for player in players:
        dead += player.dead
        if player.stake:
            parts.append(player.stake)
        if player.folded_on is None:
            eligible.append(player.name)
    if table.with_chips < table.unfolded:
        stakes = [Contribution(p.name, p.stake, p.folded_on is None, p.all_in) for p in players]
        return build_pots(stakes, dead)
    parts.sort(reverse=True)
    return [Pot(sum(parts) + dead, tuple(eligible), tuple(parts), dead)]


def has_full_hand(table: Table, player: Player) -> bool:
    return len(player.cards) >= player.held and player.name not in table.doubted.cards


def can_be_ranked(table: Table, player: Player, board: Cards) -> bool:
    """Whether the cards that the player has at a showdown are all known."""
    game = table.game
    if BOARD in table.doubted.cards or player.name in table.doubted.cards:
        return False
    if game.is_stud:
        return len(player.cards) + len(board) == game.hole_cards
    has_board = len(board) == game.board_sizes[-1]
    is_dealt_out = table.street == game.last_street or (player.shown and not board)
    is_known = len(player.cards) == game.hole_cards or player.plays_board
    return has_board and is_dealt_out and is_known


def prizes_of(table: Table, pots: list[Pot], conceded: Collection[str] = ()) -> list[Prize]:
    """`conceded` names those who gave up their claim without the record saying that they mucked."""
    prizes = []
    for index, pot in enumerate(pots):
        if len(pot.eligible) == 1:
            prizes.append(Prize(index, pot.eligible))
            continue
        eligible = [player for player in table.players if player.name in pot.eligible]
        claiming = [p for p in eligible if not p.mucked and p.name not in conceded] or eligible
        if len(claiming) == 1 and not has_full_hand(table, claiming[0]):
            prizes.append(Prize(index, (claiming[0].name,)))
        else:
            for run in range(len(table.boards)):
                prizes += _contest(table, index, run, claiming)
    return prizes


def _contest(table: Table, pot: int, run: int, players: list[Player]) -> list[Prize]:
    board, game = table.boards[run], table.game
    if not all(can_be_ranked(table, player, board) for player in players):
        names = [player.name for player in players]
        sure = (table.hand.winners or {}).get((run, frozenset(names)), ())
        return [Prize(pot, tuple(name for name in names if name in sure or len(names) == 1), run)]
    prizes = []
    for half, ranking in enumerate(game.rankings):
        strengths = [hand_strength(player.cards, board, game, ranking) for player in players]
        if best := max(strengths):
            winners = [
                p for p, strength in zip(players, strengths, strict=True) if strength == best
            ]
            if game.is_stud and len(winners) > 1:
                winners = _by_suit(table, winners, ranking)
            names = [player.name for player in winners]
            prizes.append(Prize(pot, tuple(names), run, half > 0, hand_in_words(best, ranking)))
    return prizes


def _by_suit(table: Table, winners: list[Player], ranking: Ranking) -> list[Player]:
    """With no button, an odd chip goes to the highest card by suit among the five that play."""

    def strength(cards: Cards) -> int:
        return hand_strength(cards, (), table.game, ranking)

    def best_card(player: Player) -> int:
        cards = player.cards + table.boards[0]
        best = strength(cards)
        # Of two cards of one rank, either may play.
        fives = (five for five in combinations(cards, 5) if strength(five) == best)
        return max(highest_by_suit(five, ranking) for five in fives)

    return sorted(winners, key=best_card, reverse=True)


def share_out(prizes: Sequence[Prize], amount: int, chip: int, backwards: bool = False) -> None:
    """Fill in the shares of one pot's prizes.

    An odd chip goes to the first board, then to the high half, then to the first of the winners,
    or with `backwards` to the last.
    """
    boards = [list(halves) for _, halves in groupby(prizes, key=lambda prize: prize.run)]
    for halves, for_board in zip(boards, split(amount, len(boards), chip), strict=True):
        for prize, half in zip(halves, split(for_board, len(halves), chip), strict=True):
            shares = split(half, len(prize.winners), chip) if prize.winners else ()
            prize.shares = shares[::-1] if backwards else shares
