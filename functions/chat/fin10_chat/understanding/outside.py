"""Reads the terms of someone else's offer, keeping the units that it was quoted in."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from fin10.language.quantities import Quantity
from fin10_chat.screening.reading import Reading
from fin10_chat.understanding.commands import OutsideOffer
from fin10_chat.understanding.context import Context
from fin10_chat.understanding.roles import Anchor
from fin10_chat.understanding.values import in_months, reckon

_MONEY_FIELDS = {
    "amount": "amount_vnd",
    "price": "amount_vnd",
    "down_payment": "down_payment_vnd",
    "received": "received_vnd",
    "fee": "upfront_fee_vnd",
    "total": "total_repaid_vnd",
    "interest": "interest_vnd",
    # Out of their sentence, these are all the offer's instalment.
    **dict.fromkeys(("payment", "repays", "monthly", "can_pay"), "payment_vnd"),
}
# These make it a need for cover, or a demand to pay first.
_NO_MERE_FEE = frozenset({"want", "misfortune", "vehicle", "before_payout", "transfer", "scam"})


def outside_offer(reading: Reading, anchors: Sequence[Anchor], *, scam: bool) -> OutsideOffer:
    terms: dict[str, Any] = {}
    for anchor in anchors:
        if anchor.value is None or anchor.quantity is None:
            continue
        if anchor.family == "money":
            _add_money(terms, anchor)
        elif anchor.family == "percent":
            _add_percent(terms, anchor, anchor.value)
        elif anchor.role == "term":
            _add_term(terms, anchor)
    _fill_from_leftovers(terms, anchors)
    _mend_by_size(terms)
    _convert_shares(terms)
    for basis in ("declining", "flat"):
        if basis in reading.concepts:
            terms["rate_basis"] = basis
    return OutsideOffer(**terms, fee_before_payout=scam)


def added_fee_figure(reading: Reading, context: Context) -> Quantity | None:
    """The figure of "à còn phí hồ sơ 300k", said of an offer that was already checked."""
    if not context.outside_offer_checked or reading.concepts.isdisjoint({"fee", "insurance"}):
        return None
    figures = [symbol.quantity for symbol in reading.symbols if symbol.quantity]
    if len(figures) != 1 or not reading.concepts.isdisjoint(_NO_MERE_FEE):
        return None
    figure = figures[0]
    return figure if figure.kind in ("money", "percent") and not figure.doubt else None


def added_fee(reading: Reading, figure: Quantity) -> OutsideOffer:
    when = "monthly" if "each_month" in reading.concepts else "upfront"
    unit, value = (
        ("vnd", int(figure.value or 0)) if figure.kind == "money" else ("percent", figure.value)
    )
    terms: dict[str, Any] = {f"{when}_fee_{unit}": value}
    return OutsideOffer(**terms, adds_fee="correction" not in reading.concepts)


def _add_money(terms: dict[str, Any], anchor: Anchor) -> None:
    # The reply repeats every term, so slang with one meaning can be seen and corrected.
    if anchor.quantity is None or anchor.quantity.doubt not in (None, "slang"):
        return
    if anchor.role == "per_base":
        terms["base"], terms["base_period"] = anchor.value, anchor.period
        return
    name = _MONEY_FIELDS.get(anchor.role, "amount_vnd" if anchor.role == "bare" else None)
    value = int(anchor.value or 0)
    if name is None or (
        value and name != "interest_vnd" and not reckon("amount", anchor.quantity).value
    ):
        return
    if name == "upfront_fee_vnd":
        name = "monthly_fee_vnd" if anchor.period == "month" else name
        value += terms.get(name, 0)
    elif name in terms:
        return
    terms[name] = value
    if name in ("payment_vnd", "interest_vnd") and anchor.period:
        terms[name.replace("_vnd", "_period")] = anchor.period


def _add_percent(terms: dict[str, Any], anchor: Anchor, value: Decimal) -> None:
    if anchor.role == "fee":
        name = "monthly_fee_percent" if anchor.period == "month" else "upfront_fee_percent"
        terms[name] = terms.get(name, 0) + value
    elif anchor.role == "down_payment":
        terms["down_share"] = value
    elif anchor.role == "rate" or "rate_percent" not in terms:
        per_million = anchor.quantity is not None and anchor.quantity.unit == "per_million"
        terms["rate_percent"] = value
        terms["rate_period"] = anchor.period or ("day" if per_million and value <= 1 else None)


def _add_term(terms: dict[str, Any], anchor: Anchor) -> None:
    if anchor.quantity is None or anchor.value is None:
        return
    if anchor.quantity.unit in ("day", "week"):
        terms["term"], terms["term_unit"] = int(anchor.value), anchor.quantity.unit
    elif (months := in_months(anchor.quantity)) and months == int(months):
        counted = anchor.quantity.unit in ("instalment", "times", "")
        period = terms.get("payment_period", "month") if counted else "month"
        terms["term"], terms["term_unit"] = int(months), period if period != "year" else "month"
    elif months:
        terms["term"], terms["term_unit"] = int(months * 30), "day"


def _fill_from_leftovers(terms: dict[str, Any], anchors: Sequence[Anchor]) -> None:
    """An offer has a shape: its largest sum is what is lent, and a smaller one the instalment."""
    sums = [a for a in anchors if a.family == "money" and a.value and a.role != "income"]
    used = {value for name, value in terms.items() if name.endswith("_vnd") or name == "base"}
    unused = sorted((a for a in sums if a.value not in used), key=lambda a: a.value or 0)
    lone_answer = len(sums) == 1 and "rate_percent" not in terms
    larger = bool(unused) and (unused[-1].value or 0) >= terms.get("payment_vnd", 0)
    if "amount_vnd" not in terms and larger and not lone_answer:
        terms["amount_vnd"] = int(unused.pop().value or 0)
    spans = [a for a in anchors if a.family == "duration" and (a.value or 0) > 1]
    if "term" not in terms and len(spans) == 1:
        _add_term(terms, spans[0])
    priced = {"payment_vnd", "total_repaid_vnd", "interest_vnd", "rate_percent"} & terms.keys()
    if not priced and "amount_vnd" in terms and len(unused) == 1:
        value = int(unused[0].value or 0)
        terms["payment_vnd" if value < terms["amount_vnd"] else "total_repaid_vnd"] = value


def _mend_by_size(terms: dict[str, Any]) -> None:
    """Nobody lends for half of it back, nor asks for all of it in each of many instalments."""
    amount, term = terms.get("amount_vnd", 0), terms.get("term", 0)
    if "payment_vnd" not in terms and 0 < terms.get("total_repaid_vnd", 0) * 2 < amount:
        terms["payment_vnd"] = terms.pop("total_repaid_vnd")
    elif "total_repaid_vnd" not in terms and 0 < amount <= terms.get("payment_vnd", 0):
        terms["total_repaid_vnd"] = terms.pop("payment_vnd")
        terms.pop("payment_period", None)
    unit = terms.get("term_unit", "month")
    if unit != "month" and 0 < amount <= terms.get("payment_vnd", 0) * term <= amount * 2:
        terms.setdefault("payment_period", unit)


def _convert_shares(terms: dict[str, Any]) -> None:
    """ "1 triệu lãi 3k một ngày" is a rate, and "trả trước 30%" a sum."""
    base, base_period = terms.pop("base", None), terms.pop("base_period", None)
    if base and "interest_vnd" in terms:
        terms["rate_percent"] = terms.pop("interest_vnd") * 100 / base
        terms["rate_period"] = terms.pop("interest_period", base_period)
    share = terms.pop("down_share", None)
    if share is not None and "amount_vnd" in terms:
        terms["down_payment_vnd"] = int(terms["amount_vnd"] * share / 100)
