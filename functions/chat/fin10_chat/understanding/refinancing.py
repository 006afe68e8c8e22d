"""Whether the money asked for would go to another lender."""

from collections.abc import Sequence
from itertools import takewhile

from fin10_chat.screening.reading import BREAK, Reading
from fin10_chat.understanding.commands import Group
from fin10_chat.understanding.roles import Anchor
from fin10_chat.understanding.statements import stated_facts

_CREDITORS = frozenset({"they", "elsewhere", "collector", "refinance"})
_NOT_A_PURPOSE = frozenset(
    {
        "not",
        "not_that",
        "ongoing",
        "finished",
        "how",
        "how_long",
        "how_much",
        "each_month",
        "if",
        "early",
    }
)


def would_repay_a_debt(reading: Reading, anchors: Sequence[Anchor], group: Group | None) -> bool:
    if group not in ("loan", "pay_later", "credit_card"):
        return False
    stated = any(fact.value == "repay_debt" for fact in stated_facts(reading, "loan"))
    sums = (anchor for anchor in anchors if anchor.role == "amount")
    return stated or any(_goes_to_a_creditor(reading, anchor) for anchor in sums)


def _goes_to_a_creditor(reading: Reading, sum_borrowed: Anchor) -> bool:
    """ "Vay 3tr bên bạn trả họ". A later figure in the clause would make it a repayment plan."""
    clause = list(takewhile(lambda s: s.name != BREAK, reading.symbols[sum_borrowed.at + 1 :]))
    ideas = [concept for symbol in clause for concept in symbol.concepts]
    if any(symbol.quantity for symbol in clause) or not _NOT_A_PURPOSE.isdisjoint(ideas):
        return False
    to_whom = ideas[ideas.index("repay") + 1 :] if "repay" in ideas else ()
    return "old_debt" in ideas or not _CREDITORS.isdisjoint(to_whom)
