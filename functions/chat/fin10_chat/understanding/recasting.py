"""Roles that the other figures, or the conversation, decide. The classifier sees neither."""

from collections.abc import Callable
from decimal import Decimal

from fin10_chat.understanding.cues import NAMING_THE_AMOUNT, Figures
from fin10_chat.understanding.revisions import has_paid_off
from fin10_chat.understanding.roles import Anchor, clause_before, concepts_in
from fin10_chat.understanding.values import FACT_OF_ROLE, USUAL_TERMS

_AGES = (14, 80)
_ENGINES_CC = (49, 1_300)
_MOST_OF_PAY_TO_DEBTS = Decimal("0.6")
_NOT_SO = frozenset({"relative", "they", "not", "not_that", "formerly", "if", "how_much", "dont"})
_TELLING = frozenset(
    {"borrow", "want", "income", "debt", "more", "less", "higher", "up_to", "correction"}
)
_RUNNING = frozenset({"ongoing", "still", "debt", "balance"})
_MERE_COURTESY = frozenset({"about", "not", "yes", "agree", "oops", "question", "me", "hello"})


def recast(figures: Figures) -> None:
    for anchor in figures.anchors:
        if anchor.role in FACT_OF_ROLE and _gives_way(figures, anchor):
            anchor.settle("denied")
        elif anchor.role in FACT_OF_ROLE and _replaces_what_is_denied(figures, anchor):
            anchor.settle("bare")
        elif _only_asks(figures, anchor):
            anchor.settle("other")
        elif figures.group == "insurance" and _is_the_insured(figures, anchor):
            anchor.settle("insured_age")
        elif (rule := _RULES.get(anchor.role)) and (role := rule(figures, anchor)):
            anchor.settle(role)


def _gives_way(figures: Figures, anchor: Anchor) -> bool:
    """Of two figures for one fact, the one after "đừng" or "không phải" does."""
    if anchor.lead_in.isdisjoint({"not_that", "dont"}):
        return False
    just_before = concepts_in(clause_before(figures.reading.symbols, anchor.at)[-4:])
    denied = not just_before.isdisjoint({"not_that", "dont"})
    turned = not just_before.isdisjoint({"only", "instead", "that_is"})
    return denied and not turned and figures.has_role(anchor.role, besides=anchor)


def _replaces_what_is_denied(figures: Figures, anchor: Anchor) -> bool:
    """In "không phải 13tr mà là 13tr5" the fact is whichever holds 13."""
    if (
        len(figures.anchors) != 2
        or figures.is_named(anchor, FACT_OF_ROLE[anchor.role])
        or figures.strays(anchor)
    ):
        return False
    denied = next((other for other in figures.anchors if other.role == "denied"), None)
    if denied is None or anchor.family != "money":
        return False
    unnamed = denied.lead_in.isdisjoint({"income", "debt", "repay"})
    return unnamed or denied.value in figures.context.facts.values()


def _only_asks(figures: Figures, anchor: Anchor) -> bool:
    """Under the offers, "tháng đóng mấy đồng" is a question and no vague figure."""
    vague = anchor.quantity is not None and anchor.quantity.doubt == "vague"
    return vague and bool(figures.context.offers_shown) and anchor.lead_in.isdisjoint(_TELLING)


def _is_the_insured(figures: Figures, anchor: Anchor) -> bool:
    """The one other person whose age is given, when the cover is bought for someone."""
    others = (other for other in figures.anchors if other is not anchor)
    if not _is_an_age(anchor) or any(_is_an_age(o) and o.role != "age" for o in others):
        return False
    reading = figures.reading
    if anchor.role != "other":  # "cho mẹ em, 75 tuổi"
        just_before = concepts_in(reading.symbols[max(0, anchor.at - 5) : anchor.at])
        return "for_another" in just_before and "me" not in anchor.lead_in
    told_later = "insurance" not in reading.concepts and "relative" in anchor.lead_in
    return told_later or "for_another" in reading.concepts


def _is_an_age(anchor: Anchor) -> bool:
    return anchor.family == "age" or anchor.unit == "infant_age"


def _of_amount(figures: Figures, anchor: Anchor) -> str | None:
    """A sum with no word of its own answers the question that stands."""
    context, concepts = figures.context, figures.reading.concepts
    if _is_an_alternative(figures, anchor) or _is_outdone(figures, anchor):
        return "other"
    if context.pending and context.pending.fact == "monthly_income" and len(figures.anchors) == 1:
        return "bare" if NAMING_THE_AMOUNT.isdisjoint(concepts) else None
    asked = not {"monthly_income", "monthly_debt"}.isdisjoint(context.asked)
    wordless = concepts <= _MERE_COURTESY and anchor.at <= len(anchor.lead_in)
    return "bare" if asked and wordless and figures.holds("amount") else None


def _of_term(figures: Figures, anchor: Anchor) -> str | None:
    if _is_an_alternative(figures, anchor) or _is_outdone(figures, anchor):
        return "other"
    if anchor.value == 1 and anchor.unit == "month" and "term_months" not in figures.context.asked:
        of_pay = "income" in figures.reading.concepts and "borrow" not in anchor.lead_in
        before = (o for o in figures.anchors if o.at == anchor.at - 1)
        sums = (o for o in before if o.role == "bare" or of_pay)
        return "other" if figures.context.asked and any(sums) else None  # "15 triệu một tháng"
    if anchor.unit not in ("day", "week"):
        return None
    # It may be how soon they need the money.
    meant = "term_months" in figures.context.asked or figures.is_named(anchor, "term_months")
    return None if meant and not figures.has_role("term", besides=anchor) else "other"


def _is_outdone(figures: Figures, anchor: Anchor) -> bool:
    """ "Thưởng được 32tr, gửi 25tr": a later figure has the fact's own word, and this has none."""
    fact = FACT_OF_ROLE[anchor.role]
    later = (o for o in figures.anchors if o.role == anchor.role and o.at > anchor.at)
    return any(figures.is_named(o, fact) for o in later) and not figures.is_named(anchor, fact)


def _is_an_alternative(figures: Figures, anchor: Anchor) -> bool:
    """ "Là cho 6 tháng hay 1 tháng" chooses neither."""
    symbols, concepts = figures.reading.symbols, figures.reading.concepts
    if "or" not in concepts or not figures.holds(FACT_OF_ROLE.get(anchor.role, "amount")):
        return False
    reach = 4 if "which" in concepts else 2
    for other in figures.anchors:
        first, last = sorted((anchor.at, other.at))
        if other.family == anchor.family and 0 < last - first <= reach:
            asks = not concepts.isdisjoint({"question", "which", "how_much", "that_is"})
            return asks and "or" in concepts_in(symbols[first:last])
    return False


def _of_debt(figures: Figures, anchor: Anchor) -> str | None:
    said = anchor.lead_in
    running = not said.isdisjoint(_RUNNING)
    if (
        figures.group == "saving"
        and anchor.period
        and said.isdisjoint({*_RUNNING, "repay", "pay_later"})
        and not anchor.sure
    ):
        return "monthly"
    if _of_balance(figures, anchor):
        return "amount"
    if _has_ended(figures, anchor) or (
        not said.isdisjoint({"plans", "want"}) and not running and not anchor.period
    ):
        return "other"
    return "balance" if _is_beyond_their_pay(figures, anchor) else None


def _of_balance(figures: Figures, anchor: Anchor) -> str | None:
    """ "Trả góp máy giặt 7tr" is an old debt only once the purchase has its price."""
    if figures.group != "pay_later" or anchor.period or anchor.lead_in & _RUNNING:
        return None
    priced = figures.holds("amount") or figures.has_role("amount", "price")
    return None if priced or "monthly_debt" in figures.context.asked else "amount"


def _is_beyond_their_pay(figures: Figures, anchor: Anchor) -> bool:
    """ "Nợ 15tr" on a wage of 9 is what is owed, and not what is paid each month."""
    paid = not anchor.lead_in.isdisjoint({"repay", "pay_later", "each_month", "month_word"})
    if anchor.period or paid or "debt" not in anchor.lead_in:
        return False
    said = [o.value for o in figures.anchors if o.role == "income" and o.family == "money"]
    income = said[-1] if said else figures.context.facts.get("monthly_income")
    if not isinstance(income, int | Decimal) or not income:
        return False
    return (anchor.value or 0) > income * _MOST_OF_PAY_TO_DEBTS


def _has_ended(figures: Figures, anchor: Anchor) -> bool:
    reading = figures.reading
    if len(figures.anchors) > 1 and figures.has_role("debt", besides=anchor):
        return False
    return has_paid_off(reading, figures.context) and "paid_off" not in concepts_in(
        reading.symbols[: anchor.at]
    )


def _of_income(_figures: Figures, anchor: Anchor) -> str | None:
    """A bonus that comes once is not pay."""
    once = "one_off" in anchor.lead_in and "income" not in anchor.lead_in and not anchor.period
    return "other" if once and not anchor.sure else None


def _of_repays(figures: Figures, anchor: Anchor) -> str | None:
    if _has_ended(figures, anchor):
        return "other"
    return "debt" if figures.has_role("balance") else None


def _of_monthly(figures: Figures, anchor: Anchor) -> str | None:
    of_a_debt = "debt" in anchor.lead_in and figures.is_named(anchor, "monthly_debt")
    return "debt" if of_a_debt and anchor.runner_up == "debt" else None


def _of_add(figures: Figures, anchor: Anchor) -> str | None:
    """A bonus, or more each month, adds nothing to a loan, and one more "khoản" may be a debt."""
    if figures.group != "saving" and "one_off" in anchor.lead_in and "borrow" not in anchor.lead_in:
        return "other"
    in_debt = figures.group != "saving" and figures.context.facts.get("monthly_debt")
    if in_debt and figures.strays(anchor) > 1 and not figures.is_named(anchor, "amount"):
        anchor.doubt()
    if anchor.period != "month" or figures.holds("monthly_saving"):
        return None
    return {"saving": "monthly_saving", "loan": "other", "pay_later": "other"}.get(
        figures.group or ""
    )


def _of_age(figures: Figures, anchor: Anchor) -> str | None:
    if anchor.sure or anchor.family == "age":
        return None
    if anchor.unit:
        return _of_bare(figures, anchor)
    return None if "age" in figures.context.asked or figures.is_named(anchor, "age") else "other"


def _of_bare(figures: Figures, anchor: Anchor) -> str | None:
    """ "26t" is an age where it could be no term."""
    if anchor.family == "money" and "which" in figures.reading.concepts:
        return "other" if _is_an_alternative(figures, anchor) else None
    if anchor.unit != "t" or "age" not in (anchor.role, anchor.runner_up):
        return None
    no_term = figures.group in ("credit_card", "insurance") or anchor.value not in USUAL_TERMS
    return "age" if no_term and _AGES[0] <= (anchor.value or 0) <= _AGES[1] else None


def _of_other(figures: Figures, anchor: Anchor) -> str | None:
    if "debt_group" in anchor.lead_in and figures.has_role("denied") and anchor.family == "number":
        return "bare" if "cic_group" in figures.context.facts else None
    if {"me", "bad_debt", "debt_group"} <= anchor.lead_in and anchor.lead_in.isdisjoint(_NOT_SO):
        return "cic_group" if anchor.value in range(1, 6) else None
    if anchor.family == "duration" and anchor.lead_in == {"term"} and anchor.unit != "day":
        after_the_sum = any(o.role == "amount" and o.at == anchor.at - 2 for o in figures.anchors)
        return "term" if after_the_sum and not figures.has_role("term") else None
    if anchor.family == "money" and "monthly_debt" in figures.context.asked:
        paid = "repay" in anchor.lead_in and figures.is_named(anchor, "monthly_debt")
        if (
            paid
            and not figures.has_role("debt")
            and not _has_ended(figures, anchor)
            and anchor.lead_in.isdisjoint({"plans", "want", "elsewhere", "insurance"})
        ):
            anchor.role = "debt"
            anchor.doubt()
        return None
    asked = "engine_cc" in figures.context.asked and anchor.family == "number" and not anchor.unit
    return "bare" if asked and _ENGINES_CC[0] <= (anchor.value or 0) <= _ENGINES_CC[1] else None


def _of_household(_figures: Figures, anchor: Anchor) -> str | None:
    if "borrow" in anchor.lead_in:
        return "amount"
    return "income" if "on_their_own" in anchor.lead_in else None


def _of_price(figures: Figures, anchor: Anchor) -> str | None:
    """Straight after "lương" a sum is pay, whatever was bought earlier in the clause."""
    before = figures.reading.symbols[max(0, anchor.at - 2) : anchor.at]
    pay = "income" in concepts_in(before) and figures.is_named(anchor, "monthly_income")
    if pay and not figures.has_role("income"):
        return "income"
    # A loan may cover only part of a price, so a price alone replaces no sum asked for.
    if (
        figures.group == "loan"
        and figures.holds("amount")
        and not figures.has_role("amount", "have")
    ):
        anchor.doubt()
    return None


def _of_denied(figures: Figures, anchor: Anchor) -> str | None:
    """A figure is denied only in favour of another, or by a word of denial."""
    alone = not any(o.family == anchor.family and o is not anchor for o in figures.anchors)
    if not alone or not anchor.lead_in.isdisjoint({"not_that", "dont", "formerly"}):
        return None
    if anchor.value in figures.context.facts.values() or anchor.family != "money":
        return None
    return "bare" if anchor.lead_in & {"correction", "up_to", "change"} else None


def _of_cic_group(_figures: Figures, anchor: Anchor) -> str | None:
    return None if anchor.lead_in.isdisjoint({"if", "how_much", "how_long"}) else "other"


_RULES: dict[str, Callable[[Figures, Anchor], str | None]] = {
    "amount": _of_amount,
    "term": _of_term,
    "debt": _of_debt,
    "income": _of_income,
    "price": _of_price,
    "household": _of_household,
    "denied": _of_denied,
    "balance": _of_balance,
    "cic_group": _of_cic_group,
    "repays": _of_repays,
    "monthly": _of_monthly,
    "add": _of_add,
    "age": _of_age,
    "bare": _of_bare,
    "other": _of_other,
}
