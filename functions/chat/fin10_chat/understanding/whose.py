"""Sets aside the figures of someone else's loan, or of an old one, which read like the need's."""

from collections.abc import Sequence

from fin10_chat.screening.reading import BREAK, Reading
from fin10_chat.understanding.context import Context
from fin10_chat.understanding.cues import Figures
from fin10_chat.understanding.roles import Anchor, is_said_of

_SOMEONE_ELSE = frozenset({"relative", "elsewhere"})
_SUMS = ("amount", "add", "subtract")
_INSTALMENTS = ("debt", "repays", "can_pay", "monthly")
_A_NEW_WISH = frozenset({"want", "instead", "correction", "change", "if", "up_to", "short", "buy"})
_CHANGING = frozenset({"instead", "correction", "up_to", "less", "more", "short", "misfortune"})


def mark_old_loan(reading: Reading, anchors: Sequence[Anchor], context: Context) -> None:
    """ "Đang vay bên kia 80tr 36 tháng, đóng 3tr" tells of a debt, and leaves the need alone."""
    held = context.facts.get("amount")
    if held is None or context.group == "saving" or not _A_NEW_WISH.isdisjoint(reading.concepts):
        return
    sums = [a for a in anchors if a.role in ("amount", "price", "balance") and a.value != held]
    if len(sums) != 1:
        return
    paid = [a for a in anchors if a.role in _INSTALMENTS and a.at > sums[0].at]
    old = "ongoing" in sums[0].lead_in or (paid and "refinance" in sums[0].lead_in)
    if old or (paid and "monthly_debt" in context.asked and _is_an_answer(sums[0], paid[0])):
        sums[0].settle("balance")
        for anchor in anchors:
            if anchor in paid:
                anchor.settle("debt")
            elif anchor.role == "term" and sums[0].at < anchor.at <= sums[0].at + 3:
                anchor.settle("other")


def _is_an_answer(lent: Anchor, paid: Anchor) -> bool:
    """A new loan told beside an old debt, as in "vay 30tr, đang góp xe 2tr", is not one."""
    return "borrow" not in lent.lead_in and paid.lead_in.isdisjoint({"ongoing", "debt", "afford"})


def drop_hearsay(figures: Figures) -> None:
    """What a friend borrowed, or another lender offers, replaces no figure of the customer's own.

    With no such figure it stands: "mẹ nằm viện cần 30tr" is the speaker's need.
    """
    reading, anchors = figures.reading, figures.anchors
    if _SOMEONE_ELSE.isdisjoint(reading.concepts):
        return
    for fact, roles in (("amount", _SUMS), ("term_months", ("term",))):
        said = [anchor for anchor in anchors if anchor.role in roles]
        hearsay = [
            anchor
            for anchor in said
            if is_said_of(_SOMEONE_ELSE, reading.symbols, anchor.at, past_sums=True)
        ]
        beside_their_own = len(hearsay) < len(said)
        if not beside_their_own and (not figures.holds(fact) or reading.concepts & _CHANGING):
            continue
        for anchor in hearsay:
            if "advises" in reading.concepts and not beside_their_own and _heeded(reading):
                anchor.doubt()  # they may be taking the advice
            elif fact == "amount":
                _drop_clause(reading, anchors, anchor)
            elif beside_their_own or not any(other.role in _SUMS for other in anchors):
                anchor.settle("other")


def _heeded(reading: Reading) -> bool:
    """Advice that ends in a refusal, or in "hả", is only being reported."""
    ending = {concept for symbol in reading.symbols[-3:] for concept in symbol.concepts}
    return ending.isdisjoint({"not", "dont", "question"})


def _drop_clause(reading: Reading, anchors: Sequence[Anchor], first: Anchor) -> None:
    """The term and the instalment that follow belong to the same loan."""
    stop = next(
        (
            at
            for at, symbol in enumerate(reading.symbols[first.at :], first.at)
            if symbol.name == BREAK or "me" in symbol.concepts
        ),
        len(reading.symbols),
    )
    for anchor in anchors:
        if anchor is first or (first.at < anchor.at < stop and anchor.role not in _SUMS):
            anchor.settle("other")
