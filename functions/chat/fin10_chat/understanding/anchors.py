"""The things in a message that can carry a fact, and the features that decide each one's role.

An anchor is a quantity, or a mention of debts or credit history ("không nợ", "dính nợ xấu").
"""

from bisect import bisect
from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import cache
from itertools import chain, pairwise
from pathlib import Path

from fin10.language.quantities import Quantity
from fin10.language.text import fold
from fin10.language.vocabulary import read_vocabulary
from fin10_chat.screening.reading import BREAK, Reading, Symbol

FAMILIES = ("money", "duration", "age", "number", "percent", "mention")
_MENTIONS = frozenset({"debt", "bad_debt", "late", "collector", "balance"})
# Too common to judge everywhere, but "chưa vay đâu" and "không có thu nhập" state a zero.
_MENTIONS_WHEN_DENIED = frozenset({"borrow", "repay", "pay_later", "income"})
_TOPICS = frozenset(
    {"borrow", "loan", "pay_later", "credit_card", "saving", "insurance", "elsewhere", "dear"}
    | {"buy", "what_is", "what_then", "early", "scam", "if", "job", "how_much", "quoted"}
    | {"relative", "formerly", "paid_off", "correction", "balance", "question"}
)
_SIZES = {
    "money": (1, 50_000, 500_000, 3_000_000, 8_000_000, 30_000_000, 150_000_000),
    "other": (1, 2, 6, 13, 18, 37, 81, 1_000, 1_930, 2_030),
}
_RATIOS = (Decimal("0.2"), Decimal("0.6"), Decimal(1), Decimal(2))
_REACH = 7


def find_anchors(reading: Reading) -> Iterator[tuple[int, str]]:
    """Each anchor's place among the symbols, and the family whose classifier judges it."""
    denied_until = -1
    for at, symbol in enumerate(reading.symbols):
        if symbol.quantity:
            yield at, symbol.quantity.kind if symbol.quantity.kind in FAMILIES else "number"
        elif "not" in symbol.concepts:
            denied_until = at + symbol.width + 2
        elif not _MENTIONS.isdisjoint(symbol.concepts) or (
            at <= denied_until and not _MENTIONS_WHEN_DENIED.isdisjoint(symbol.concepts)
        ):
            yield at, "mention"


def anchor_features(reading: Reading, at: int, previous_role: str) -> set[str]:
    symbols, anchor = reading.symbols, reading.symbols[at]
    after = at + (1 if anchor.quantity else anchor.width)
    left = symbols[max(0, at - 2 * _REACH) : at][::-1]
    right = symbols[after : after + _REACH]
    shape = _shape(anchor.quantity) if anchor.quantity else "+".join(anchor.concepts)
    l1, l2, l3 = ([symbol.name for symbol in left[:3]] + ["^"] * 3)[:3]
    r1, r2, r3 = ([symbol.name for symbol in right[:3]] + ["$"] * 3)[:3]
    near_left, near_right = _side("L", left), _side("R", right)
    features = {
        f"is={shape}",
        f"word={anchor.accented or anchor.name}",
        f"l1={l1}",
        f"l2={l2}",
        f"l21={l2} {l1}",
        f"l321={l3} {l2} {l1}",
        f"r1={r1}",
        f"r2={r2}",
        f"r12={r1} {r2}",
        f"r123={r1} {r2} {r3}",
        f"around={l1} {r1}",
        f"is,l1={shape} {l1}",
        f"is,r1={shape} {r1}",
        f"after={previous_role}",
        f"after,l1={previous_role} {l1}",
        f"after,near={previous_role} {near_left[0]}",
        f"is,near={shape} {near_left[0]}",
        f"is,next={shape} {near_right[0]}",
        f"between={near_left[0]} {near_right[0]}",
        *near_left,
        *near_right,
    }
    if anchor.quantity:
        size = _size(anchor.quantity)
        features.update(
            (f"unit={anchor.quantity.unit}", f"size={size}", f"size,near={size} {near_left[0]}")
        )
        features.add(f"after,scale={previous_role} {_beside_last(anchor.quantity, left)}")
        features.add(f"clause={min(_words(left), 3)} {min(_words(right), 3)}")
        anyone = "me" in reading.concepts or "relative" in reading.concepts
        features.add(f"who={_subject(left) if anyone else ''} {previous_role}")
        before, beyond = min(stray_words(left), 2), min(stray_words(right), 2)
        touching = stray_words(left[:1])
        features.update(
            (
                f"stray={before} {beyond} {touching}",
                f"stray,near={before} {near_left[0]}",
                f"stray after,near={beyond} {near_left[0]}",
            )
        )
    features.update(["topic=" + topic for topic in reading.concepts & _TOPICS])
    return features


def _side(side: str, outward: Sequence[Symbol]) -> list[str]:
    """Features of one side, the nearest concept first. What lies past a boundary counts apart."""
    words: list[str] = []
    near: list[str] = []
    far: list[str] = []
    crossed = ""
    for symbol in outward:
        if symbol.name == BREAK or symbol.quantity:
            crossed = BREAK if BREAK in (crossed, symbol.name) else "#"
        elif crossed or len(words) == _REACH:
            far += [f"{side}{crossed}@{concept}" for concept in symbol.concepts]
        else:
            words.append(symbol.name)
            near += [concept for concept in symbol.concepts if concept not in ("me", "about")]
    return [
        f"{side}1@{near[0] if near else ''}",
        f"{side}12@{' '.join(near[:2])}",
        *[f"{side}@{concept}" for concept in near],
        *[f"{side}:{word}" for word in words],
        *[f"{side}:{one} {two}" for one, two in pairwise(words[:5])],
        *far,
        *(["near" + far[0]] if far and not near else []),
    ]


@cache
def _plain_words() -> frozenset[str]:
    listed = read_vocabulary(Path(__file__).with_name("plain_words.toml"))["words"]
    words = " ".join(chain.from_iterable(listed.values()))
    return frozenset(f"{words} {fold(words)}".split())


def stray_words(outward: Sequence[Symbol]) -> int:
    """How many words, up to the next boundary, are of no use in giving a figure."""
    plain, count = _plain_words(), 0
    for symbol in outward:
        if symbol.name == BREAK or symbol.quantity:
            break
        count += (symbol.accented or symbol.name) not in plain and symbol.name.isalpha()
    return count


def _subject(left: Sequence[Symbol]) -> str:
    """Who was named last. The "em" of "mẹ em" only says whose mother."""
    for place, symbol in enumerate(left):
        if "relative" in symbol.concepts:
            return "either" if "me" in symbol.concepts else "relative"
        if "me" in symbol.concepts:
            return "relative" if any("relative" in s.concepts for s in left[place:][:2]) else "me"
    return ""


def _words(outward: Sequence[Symbol]) -> int:
    """How many words part the anchor from the next boundary."""
    for count, symbol in enumerate(outward):
        if symbol.name == BREAK or symbol.quantity:
            return count
    return len(outward)


def _beside_last(quantity: Quantity, left: Sequence[Symbol]) -> str:
    """An instalment is far below its balance, and a correction close to the slip."""
    for symbol in left:
        if (last := symbol.quantity) and last.kind == quantity.kind:
            if not (last.value and quantity.value):
                break
            return str(bisect(_RATIOS, quantity.value / last.value))
    return ""


def _size(quantity: Quantity) -> int:
    bounds = _SIZES["money" if quantity.kind == "money" else "other"]
    return -1 if quantity.value is None else bisect(bounds, Decimal(quantity.value))


def _shape(quantity: Quantity) -> str:
    if quantity.kind == "money":
        return quantity.unit or "money"
    one = "1" if quantity.value == 1 else ""
    return f"{quantity.kind}{one} {quantity.unit}{'~' * quantity.spelled}"
