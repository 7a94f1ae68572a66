"""Hold a converted hand to its source, by our own audit and by PokerKit."""

import warnings
from decimal import Decimal

import pokerkit

from hhparse.model.findings import Verdict
from hhparse.model.money import to_decimal
from tests.support import audit_one


def assert_same_results(conversion):
    source, again = conversion.report, audit_one(conversion.text)
    assert again.verdict is Verdict.CLEAN
    assert [(p.amount, set(p.eligible)) for p in again.pots] == [
        (p.amount, set(p.eligible)) for p in source.pots
    ]
    assert {k: v for k, v in again.net.items() if v} == {k: v for k, v in source.net.items() if v}


def assert_pokerkit_agrees(conversion):
    """PokerKit takes no rake, and gives a split's odd chips to one player or cuts them finer."""
    report, history = conversion.report, pokerkit.HandHistory.loads(conversion.text)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "There is no reason for this player to fold")
        *_, state = history
    folds = sum(isinstance(operation, pokerkit.Folding) for operation in state.operations)
    assert not state.status
    assert folds == sum(action.endswith(" f") for action in history.actions)

    rake, dust = to_decimal(report.rake), Decimal("1e-12")
    is_split = any(len(prize.winners) > 1 or prize.low for prize in report.prizes)
    odd_chips = 2 * len(report.prizes) * to_decimal(report.hand.chip) * is_split
    payoffs = zip(history.players, state.payoffs, strict=True)
    extra = {name: payoff - to_decimal(report.net[name]) for name, payoff in payoffs}
    assert abs(sum(extra.values()) - rake) < dust
    for name, amount in extra.items():
        assert -odd_chips <= amount <= (rake + odd_chips if name in report.paid else 0)
