"""Turns one quantity into the value of one fact, or into the doubt that must be asked back."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from fin10.advice.facts import MAX_AMOUNT_VND, MAX_MONTHLY_VND, MAX_TERM_MONTHS
from fin10.language.quantities import MILLION, THOUSAND, Quantity
from fin10_chat.understanding.commands import Doubt, Period

Unit = Literal["vnd", "months", "years_old"]
DAYS = {"day": 1, "week": 7, "year": 365}
DAYS_IN_MONTH = 30
A_SLIP = 6  # a figure within a sixth of a held one is likely its correction
USUAL_TERMS = frozenset({3, 6, 9, 12, 18, 24, 36, 48})
_TIMES_A_YEAR = {"day": 365, "week": 52}
_LEAST_VND = 10_000  # below this a unit was surely left out
_LEAST_PAY_VND = 400_000
_LIKELY_YEARLY_VND = 120_000_000


@dataclass(frozen=True, slots=True)
class Slot:
    unit: Unit | Literal["days", "count"]
    least: int
    most: int
    monthly: bool = False


FACT_OF_ROLE = {
    "amount": "amount",
    "term": "term_months",
    "income": "monthly_income",
    "income_extra": "monthly_income",
    "debt": "monthly_debt",
    "insured_age": "insured_age",
    "can_pay": "max_monthly_payment",
    "spending": "monthly_spending",
    "monthly_saving": "monthly_saving",
    "down_payment": "down_payment",
    "sum_insured": "sum_insured",
    "age": "age",
    "cic_group": "cic_group",
    "overdue": "days_overdue",
    "late_count": "late_payments_12m",
}
SLOTS = {
    "amount": Slot("vnd", _LEAST_VND, MAX_AMOUNT_VND),
    "down_payment": Slot("vnd", 0, MAX_AMOUNT_VND),
    "card_balance": Slot("vnd", 0, MAX_AMOUNT_VND),
    "sum_insured": Slot("vnd", _LEAST_VND, MAX_AMOUNT_VND),
    "monthly_income": Slot("vnd", 0, MAX_MONTHLY_VND, monthly=True),
    "monthly_debt": Slot("vnd", 0, MAX_MONTHLY_VND, monthly=True),
    "max_monthly_payment": Slot("vnd", _LEAST_VND, MAX_MONTHLY_VND, monthly=True),
    "monthly_spending": Slot("vnd", _LEAST_VND, MAX_MONTHLY_VND, monthly=True),
    "monthly_saving": Slot("vnd", _LEAST_VND, MAX_MONTHLY_VND, monthly=True),
    "term_months": Slot("months", 1, MAX_TERM_MONTHS),
    "age": Slot("years_old", 6, 110),
    "insured_age": Slot("years_old", 0, 110),
    "days_overdue": Slot("days", 0, 36_500),
    "cic_group": Slot("count", 1, 5),
    "late_payments_12m": Slot("count", 0, 365),
    "engine_cc": Slot("count", 1, 10_000),
    "seats": Slot("count", 1, 100),
}


@dataclass(frozen=True, slots=True)
class Reckoned:
    """With a `doubt`, the value is a guess to offer, if there is one."""

    value: int | None
    doubt: Doubt | None = None
    slang_word: str | None = None


def reckon(fact: str, quantity: Quantity, period: Period | None = None) -> Reckoned:
    slot = SLOTS[fact]
    value, doubt = quantity.value, quantity.doubt
    if value is None or doubt == "negative":
        return Reckoned(None, doubt or "vague", quantity.unit if doubt == "slang" else None)
    if fact == "monthly_saving" and period in ("day", "week") and quantity.kind == "money":
        return _saved_in_a_month(value, period)
    converted = (
        _money(slot, quantity, value, period) if slot.unit == "vnd" else _count(slot, quantity)
    )
    if converted.value is not None and not slot.least <= converted.value <= slot.most:
        return Reckoned(None, "absurd")
    return converted


def _saved_in_a_month(value: Decimal, period: Period) -> Reckoned:
    """Saving, unlike work, goes on every day, so there is a guess to offer."""
    monthly = int(value * _TIMES_A_YEAR[period] / 12) // THOUSAND * THOUSAND
    slot = SLOTS["monthly_saving"]
    return Reckoned(monthly if slot.least <= monthly <= slot.most else None, "period")


def _money(slot: Slot, quantity: Quantity, value: Decimal, period: Period | None) -> Reckoned:
    if slot.monthly and period in ("day", "week"):
        return Reckoned(None, "period")  # nobody said how many days a month they work
    if slot.monthly and period == "year":
        value /= 12
    if quantity.kind != "money" and value:
        return Reckoned(int(value * MILLION) if value <= 300 else None, "no_unit")
    if slot.monthly and not period and value >= _LIKELY_YEARLY_VND:
        return Reckoned(int(value), quantity.doubt or "role", quantity.unit or None)
    if slot is SLOTS["monthly_income"] and not period and 0 < value < _LEAST_PAY_VND:
        return Reckoned(None, "period")  # by the hour or the day, surely
    if 0 < value < _LEAST_VND:
        return Reckoned(None, "absurd")
    return Reckoned(int(value), quantity.doubt, quantity.unit or None)


def _count(slot: Slot, quantity: Quantity) -> Reckoned:
    if quantity.unit == "infant_age":
        return Reckoned(int(quantity.value or 0) // 12 if (quantity.value or 0) <= 36 else 0)
    if slot.unit == "days":
        return Reckoned(in_days(quantity))
    value = in_months(quantity) if slot.unit == "months" else quantity.value
    if value is None or value == int(value):
        return Reckoned(None if value is None else int(value))
    return Reckoned(
        int(value) + (slot.unit == "months"), "vague" if slot.unit == "months" else None
    )


def in_months(quantity: Quantity) -> Decimal | None:
    if quantity.value is None:
        return None
    if quantity.unit in ("day", "week"):
        return quantity.value * DAYS[quantity.unit] / DAYS_IN_MONTH
    return quantity.value * (12 if quantity.unit == "year" else 1)


def in_days(quantity: Quantity) -> int | None:
    if quantity.value is None:
        return None
    return int(quantity.value * DAYS.get(quantity.unit, DAYS_IN_MONTH))
