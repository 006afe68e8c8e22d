"""Sets aside the figures of someone else's loan or deposit, which read just like one's own."""

from collections.abc import Sequence

from fin10_chat.screening.reading import BREAK, Reading
from fin10_chat.understanding.roles import Anchor, is_said_of

_SOMEONE_ELSE = frozenset({"relative", "elsewhere"})
_SUMS = ("amount", "add", "subtract")
_CHANGING = frozenset({"instead", "correction", "up_to", "less", "more", "short", "misfortune"})


def drop_hearsay(reading: Reading, anchors: Sequence[Anchor], held: Sequence[str]) -> None:
    """What a friend borrowed, or another lender offers, replaces no figure of the customer's own.

    With no such figure it stands: "mẹ nằm viện cần 30tr" is the speaker's need.
    """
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
        if not beside_their_own and (fact not in held or reading.concepts & _CHANGING):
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
