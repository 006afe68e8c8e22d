"""Builds the one command that says what the customer asks for, beyond the facts they state."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

from fin10.advice.facts import MAX_AMOUNT_VND
from fin10.language.quantities import MILLION
from fin10_chat.screening.reading import Reading
from fin10_chat.understanding import commands
from fin10_chat.understanding.commands import Command
from fin10_chat.understanding.outside import cues_by_stop, outside_offer
from fin10_chat.understanding.roles import Anchor
from fin10_chat.understanding.signs import named_groups
from fin10_chat.understanding.values import in_days, in_months, reckon

# An intent is named `family.kind`. These families' commands hold only the kind.
_PLAIN: dict[str, Any] = {
    "repair": commands.Repair,
    "talk": commands.SmallTalk,
    "scope": commands.OutOfScope,
    "handoff": commands.Handoff,
}
_MONTHLY_ROLES = ("can_pay", "monthly_saving", "repays", "monthly")
_OWED_ROLES = ("balance", "amount", "spending", "payment", "bare", "price")
_TIMES_A_YEAR = {
    "each_year": 1,
    "year_word": 1,
    "each_month": 12,
    "month_word": 12,
    "each_day": 365,
}
_MOST_YEARLY_PERCENT = 1000
_FOLLOW_UP_SYMBOLS = 11
_MOST_OFFERS = 20
_SUBJECTS = frozenset(
    {"jargon", "bad_debt", "card_perk", "debt", "collector", "secret", "assess"}
    | {"what_is", "differ", "flat", "declining"}
)


def request(
    intent: str, reading: Reading, anchors: Sequence[Anchor], product_code: str | None
) -> Command | None:
    family, _, kind_name = intent.partition(".")
    kind: Any = kind_name  # a test checks that every trained intent is a kind of its command
    if family in _PLAIN:
        plain: Command = _PLAIN[family](kind)
        return plain
    groups = named_groups(reading)
    position = _position(reading, anchors)
    builders: dict[str, Callable[[], Command]] = {
        "answer": lambda: commands.Answer(kind == "yes"),
        "consent": lambda: commands.Consent(kind == "give"),
        "push_back": commands.PushBack,
        "knowledge": lambda: commands.KnowledgeQuestion(
            reading.text,
            next(iter(groups), None),
            names_no_subject=not groups and _leans_on_the_talk(reading),
        ),
        "compare_groups": lambda: commands.CompareGroups(groups),
        "offer": lambda: commands.AskAboutOffer(kind, position, product_code),
        "application": lambda: commands.ApplicationRequest(kind, position, product_code),
        "outside": lambda: outside_offer(reading, anchors, scam=kind == "advance_fee"),
        "what_if": lambda: replace(
            _what_if(kind, reading, anchors, position), product_code=product_code
        ),
        "debt_plan": lambda: commands.DebtPlan(
            _value("amount", anchors, ("balance", "amount")),
            kind or "plan",
            _yearly_rate(reading, anchors),
        ),
    }
    return builders[family]() if family in builders else None


def _leans_on_the_talk(reading: Reading) -> bool:
    """A long question stands by itself, and so does one that names its subject."""
    concepts = reading.concepts
    on_the_law = "law" in concepts and len(reading.symbols) > _FOLLOW_UP_SYMBOLS // 2
    short = len(reading.symbols) <= _FOLLOW_UP_SYMBOLS or "offer" in concepts
    return short and not on_the_law and concepts.isdisjoint(_SUBJECTS)


def _position(reading: Reading, anchors: Sequence[Anchor]) -> int | None:
    for anchor in anchors:
        if anchor.role == "position" and anchor.value and 1 <= anchor.value <= _MOST_OFFERS:
            return int(anchor.value)
    return 1 if "first" in reading.concepts else -1 if "last" in reading.concepts else None


def _what_if(
    kind: commands.WhatIfKind, reading: Reading, anchors: Sequence[Anchor], position: int | None
) -> commands.WhatIf:
    if kind == "card_short":
        return _card_short(reading, anchors, position)
    if kind == "reach_goal":
        return _goal(anchors)
    if kind in ("pay_late", "settle_early") and (own := _on_own_loan(kind, reading, anchors)):
        return own
    monthly = kind in ("can_pay", "save_monthly")
    amount = _value("monthly_saving", anchors, _MONTHLY_ROLES) if monthly else None
    spans = [a.quantity for a in anchors if a.quantity and a.role in ("overdue", "elapsed")]
    if kind == "settle_early" and (left := _months_left(reading, anchors)):
        owed = _value("amount", anchors, _OWED_ROLES)
        return commands.WhatIf(kind, owed, position=position, months_left=left)
    return commands.WhatIf(
        kind,
        amount_vnd=amount if monthly else _value("amount", anchors, _OWED_ROLES),
        months=_value("term_months", anchors, ("term",) if monthly else ("elapsed",))
        or (None if monthly else _nth_month(anchors)),
        days_late=in_days(spans[0]) if spans and kind == "pay_late" else None,
        position=position,
    )


def _on_own_loan(
    kind: commands.WhatIfKind, reading: Reading, anchors: Sequence[Anchor]
) -> commands.WhatIf | None:
    """One sum, one rate and a term. Of two lengths of time, the longer is the term."""
    sums = [value for value, anchor in _sums(anchors) if anchor.role != "income"]
    rate = _yearly_rate(reading, anchors)
    if not rate or len(sums) != 1:
        return None
    percents = [anchor for anchor in anchors if anchor.family == "percent"]
    periods = {a.at + 1 for a in percents if _times_a_year(reading, a)}  # "20% một năm"
    spans = [
        a.quantity for a in anchors if a.quantity and a.family == "duration" and a.at not in periods
    ]
    # "Một kỳ" is the instalment that is late.
    spans = [s for s in spans if s.value and not (s.value == 1 and s.unit == "instalment")]
    spans.sort(key=lambda span: in_months(span) or 0)
    if not 0 < len(spans) <= 2 or spans[-1].unit == "day":
        return None
    term = reckon("term_months", spans[-1])
    if term.doubt or not term.value:
        return None
    fees = [a.value for a in percents if a.value and not _times_a_year(reading, a)]
    fee = fees[0] if len(fees) == 1 and "fee" in reading.concepts and fees[0] < 100 else None
    own = commands.OwnLoan(sums[0], term.value, rate, "flat" in reading.concepts, fee)
    if len(spans) == 1:
        return commands.WhatIf(kind, months=_nth_month(anchors), own_loan=own)
    if kind == "pay_late":
        return commands.WhatIf(kind, days_late=in_days(spans[0]), own_loan=own)
    if (left := _months_left(reading, anchors)) and left < term.value:
        return commands.WhatIf(kind, months_left=left, own_loan=own)
    return commands.WhatIf(kind, months=reckon("term_months", spans[0]).value, own_loan=own)


def _months_left(reading: Reading, anchors: Sequence[Anchor]) -> int | None:
    """ "Còn 6 tháng nữa" and "sớm 2 tháng" count from the end; "còn 6 tháng thì sao" does not."""
    cues = cues_by_stop(reading)
    for anchor in anchors:
        if anchor.quantity and anchor.family == "duration":
            following = {c for s in reading.symbols[anchor.at + 1 :][:1] for c in s.concepts}
            before = {c for s in reading.symbols[: anchor.at][-2:] for c in s.concepts}
            ahead = cues.get(anchor.quantity.first) == "ahead"
            if ahead or "balance" in before or ("still" in before and "more" in following):
                return reckon("term_months", anchor.quantity).value
    return None


def _nth_month(anchors: Sequence[Anchor]) -> int | None:
    """The 10 of "tháng thứ 10"."""
    numbers = (a for a in anchors if a.family == "number" and "month_word" in a.lead_in)
    ordinals = (
        a for a in numbers if a.role != "position" and a.quantity and a.quantity.kind == "number"
    )
    return next((int(a.value) for a in ordinals if a.value and 1 <= a.value <= 360), None)


def _yearly_rate(reading: Reading, anchors: Sequence[Anchor]) -> Decimal | None:
    """Only a single rate, with its period said."""
    percents = (anchor for anchor in anchors if anchor.family == "percent" and anchor.value)
    yearly = [(a.value or 0) * times for a in percents if (times := _times_a_year(reading, a))]
    return (
        Decimal(yearly[0]) if len(yearly) == 1 and 0 < yearly[0] <= _MOST_YEARLY_PERCENT else None
    )


def _times_a_year(reading: Reading, percent: Anchor) -> int | None:
    for symbol in reading.symbols[percent.at + 1 : percent.at + 2]:
        one = symbol.quantity if symbol.quantity and symbol.quantity.value == 1 else None
        said = (f"each_{one.unit}",) if one else symbol.concepts
        return next(filter(None, map(_TIMES_A_YEAR.get, said)), None)
    return None


def _sums(anchors: Sequence[Anchor]) -> list[tuple[int, Anchor]]:
    """Smallest first. These questions have a shape, so size tells more than a role would."""
    plain = (a for a in anchors if a.family == "money" and a.quantity and not a.quantity.doubt)
    sums = ((int(a.value), a) for a in plain if a.value and 0 < a.value <= MAX_AMOUNT_VND)
    return sorted(sums, key=lambda each: each[0])


def _card_short(
    reading: Reading, anchors: Sequence[Anchor], position: int | None
) -> commands.WhatIf:
    sums = [value for value, anchor in _sums(anchors) if anchor.role not in ("interest", "fee")]
    if len(sums) < 2:
        alone = next(iter(sums), None)
        if "short" in reading.concepts and (alone or 0) < MILLION:
            return commands.WhatIf("card_short", part_vnd=alone, position=position)
        return commands.WhatIf("card_short", alone, position=position)
    least, statement = sums[0], sums[-1]
    unpaid = least if "short" in reading.concepts else statement - least
    return commands.WhatIf("card_short", statement, part_vnd=unpaid or None, position=position)


def _goal(anchors: Sequence[Anchor]) -> commands.WhatIf:
    """The largest sum is the goal. A wage is no part of it, and savings in hand no monthly sum."""
    sums = [(v, a) for v, a in _sums(anchors) if a.lead_in.isdisjoint({"income", "spend"})]
    sums = sums or _sums(anchors)[-1:]
    spans = [a.role for a in anchors if a.family == "duration"]
    saved = [v for v, a in sums[:-1] if a.role == "have" or "have" in a.lead_in]
    parts = [a for v, a in sums[:-1] if v not in saved]
    monthly = (reckon("monthly_saving", a.quantity, a.period).value for a in parts if a.quantity)
    part = next(filter(None, monthly), None)
    return commands.WhatIf(
        "reach_goal",
        sums[-1][0] if sums else None,
        months=None if part else _value("term_months", anchors, spans),
        part_vnd=part,
        saved_vnd=sum(saved) if saved and sum(saved) < sums[-1][0] else None,
    )


def _value(fact: str, anchors: Sequence[Anchor], roles: Sequence[str]) -> int | None:
    """The first doubt-free figure, trying the roles in order."""
    for role in roles:
        for anchor in anchors:
            if anchor.role == role and anchor.quantity:
                found = reckon(fact, anchor.quantity, anchor.period)
                if not found.doubt:
                    return found.value
    return None
