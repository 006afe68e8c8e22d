"""Settles, from where the conversation stands, the roles that the classifier left in doubt."""

from collections.abc import Sequence
from decimal import Decimal

from fin10_chat.screening.reading import BREAK, Reading
from fin10_chat.understanding.anchors import stray_words
from fin10_chat.understanding.commands import Group
from fin10_chat.understanding.context import Context
from fin10_chat.understanding.revisions import has_paid_off, relate_to_held
from fin10_chat.understanding.roles import Anchor, clause_before, concepts_in, is_said_of
from fin10_chat.understanding.values import FACT_OF_ROLE, USUAL_TERMS
from fin10_chat.understanding.whose import drop_hearsay

_LIKELY_FACT = {**FACT_OF_ROLE, "price": "amount"}
# With one of these in the message, a sum that states no fact is no surprise.
_EXPLAINING = frozenset(
    {"expense", "relative", "couple", "formerly", "turnover", "one_off", "limit", "fee", "debt"}
    | {"each_month", "month_word", "each_day", "day_word", "insurance", "saving", "elsewhere"}
)
_SUMMED = frozenset({"monthly_debt"})
_NAMING_THE_AMOUNT = frozenset(
    {"borrow", "loan", "sum", "price", "buy", "want", "correction", "put", "saving", "income"}
)
_WORDS_FOR = {
    "amount": ("borrow", "loan", "sum", "want", "put", "saving", "short", "pay_later", "change"),
    "term_months": ("borrow", "term", "repay", "put", "saving", "pay_later", "change"),
    "monthly_income": ("income", "take_home"),
    "monthly_debt": ("debt", "ongoing", "repay"),
    "max_monthly_payment": ("afford",),
    "age": ("me",),
}
_ELSEWHERE = frozenset({"relative", "they", "formerly", "expense", "turnover", "one_off", "limit"})
_A_CHANGE = frozenset(
    {"instead", "correction", "up_to", "less", "more", "change", "if", "what_then", "how_much"}
    | {"borrow", "buy", "quoted", "only", "total"}
)
_FEWEST_INSTALMENTS = 6
_AGES = (14, 80)
_ENGINES_CC = (49, 1_300)
_FAR_SMALLER = 4


def settle_close_calls(
    reading: Reading, anchors: Sequence[Anchor], context: Context, group: Group | None
) -> None:
    """A close call goes to the fact that was asked for, or to the sum that a need must have."""
    drop_hearsay(reading, anchors, tuple(context.facts) if group == context.group else ())
    relate_to_held(reading, anchors, context, group)
    for anchor in anchors:
        if role := _role_in_context(reading, anchor, anchors, context, group):
            anchor.settle(role)
    expected = set(context.asked)
    if group and not (group == context.group and "amount" in context.facts):
        expected.add("amount")
    stated = {FACT_OF_ROLE.get(anchor.role) for anchor in anchors if anchor.sure}
    expected -= stated
    for anchor in anchors:
        if anchor.quantity and anchor.quantity.unit in ("engine_cc", "seats"):
            anchor.sure = True
        elif (anchor.role == "other" and len(reading.symbols) == 1) or _corrects(reading, anchor):
            anchor.role, anchor.sure = "bare", True
        elif _answers_the_term(reading, anchor, context):
            anchor.role, anchor.sure = "term", True
        elif anchor.role == "cic_group" and "bad_debt" in reading.concepts:
            anchor.sure = True
        elif not anchor.sure and any(
            o.sure and o.value == anchor.value and o.role != "denied" for o in anchors
        ):
            anchor.role = "other"  # the same figure, said twice
        elif anchor.role == "other" and FACT_OF_ROLE.get(anchor.runner_up, "") in stated - _SUMMED:
            continue  # another figure states that fact clearly
        elif not anchor.sure:
            _lean(reading, anchor, expected, stated)
    if group == context.group:
        for anchor in anchors:
            _guard_what_is_held(reading, anchor, context)
    if group and len(anchors) == 1:
        _doubt_a_lone_sum(reading, anchors[0], context, expected)


def _role_in_context(
    reading: Reading,
    anchor: Anchor,
    anchors: Sequence[Anchor],
    context: Context,
    group: Group | None,
) -> str | None:
    """The role that the other figures, or the conversation, leave to this one."""
    quantity, others = anchor.quantity, [other for other in anchors if other is not anchor]
    if quantity is None:
        return None
    if anchor.role in FACT_OF_ROLE and _is_denied(reading, anchor, others):
        return "denied"
    if anchor.role == "add" and anchor.period and group in ("loan", "pay_later"):
        return "other"  # paying more each month adds nothing to the loan
    if anchor.role == "term" and quantity.unit == "day":  # it may be how soon they need the money
        meant = "term_months" in context.asked or _is_named(reading, anchor, "term_months")
        return None if meant and all(other.role != "term" for other in others) else "other"
    if anchor.role == "debt" and _is_the_purchase(reading, anchor, others, context, group):
        return "amount"
    if anchor.role == "repays" and any(other.role == "balance" for other in others):
        return "debt"
    if anchor.role in ("debt", "repays") and not others and has_paid_off(reading, context):
        ended = not any("paid_off" in s.concepts for s in reading.symbols[: anchor.at])
        return "other" if ended else None
    if quantity.unit == "t" and {anchor.role, anchor.runner_up} == {"age", "bare"}:
        no_term = group in ("credit_card", "insurance") or anchor.value not in USUAL_TERMS
        return "age" if no_term and _could_be_an_age(anchor) else None
    if anchor.role == "debt" and _is_a_balance(reading, anchor, others, context):
        return "balance"
    if group == "insurance" and _is_the_insured(reading, anchor, others):
        return "insured_age"
    if anchor.role in ("amount", "other") and _is_only_an_answer(reading, anchor, context):
        return "bare"
    if anchor.role == "age" and not (anchor.sure or quantity.unit or anchor.family == "age"):
        return (
            None
            if "age" in context.asked
            or _is_named(reading, anchor, "age")
            or "age" in reading.concepts
            else "other"
        )
    if (pending := context.pending) and pending.fact == "monthly_income" and not others:
        unnamed = _NAMING_THE_AMOUNT.isdisjoint(reading.concepts)
        return "bare" if anchor.role == "amount" and unnamed else None
    return None


def _is_denied(reading: Reading, anchor: Anchor, others: Sequence[Anchor]) -> bool:
    """Of two figures for one fact, the one after "đừng" or "không phải" gives way."""
    if all(other.role != anchor.role for other in others):
        return False
    before = clause_before(reading.symbols, anchor.at)[-4:]
    said = {concept for symbol in before for concept in symbol.concepts}
    return not said.isdisjoint({"not_that", "dont"}) and said.isdisjoint(
        {"only", "instead", "that_is"}
    )


def _is_the_purchase(
    reading: Reading,
    anchor: Anchor,
    others: Sequence[Anchor],
    context: Context,
    group: Group | None,
) -> bool:
    """ "Trả góp máy giặt 7tr" is an old debt only once the purchase has its price."""
    priced = "amount" in context.facts and group == context.group
    priced = priced or any(other.role in ("amount", "price") for other in others)
    said = concepts_in(clause_before(reading.symbols, anchor.at))
    running = anchor.period or not said.isdisjoint({"ongoing", "still", "debt"})
    return group == "pay_later" and not priced and not running


def _is_a_balance(
    reading: Reading, anchor: Anchor, others: Sequence[Anchor], context: Context
) -> bool:
    """ "Nợ 15tr" on a wage of 9 is what is owed, and not what is paid each month."""
    said = [other.value for other in others if other.role == "income" and other.family == "money"]
    income = said[-1] if said else context.facts.get("monthly_income")
    if anchor.period or not isinstance(income, int | Decimal) or not income:
        return False
    words = concepts_in(clause_before(reading.symbols, anchor.at))
    paid = not words.isdisjoint({"repay", "pay_later", "each_month", "month_word"})
    return "debt" in words and not paid and (anchor.value or 0) * 5 > income * 3


def _is_only_an_answer(reading: Reading, anchor: Anchor, context: Context) -> bool:
    """A figure with no word of its own, or the size of an engine, answers what was asked."""
    if "engine_cc" in context.asked and anchor.family == "number":
        return _ENGINES_CC[0] <= (anchor.value or 0) <= _ENGINES_CC[1]
    if anchor.family != "money" or "monthly_debt" not in context.asked:
        return False
    before = clause_before(reading.symbols, anchor.at)
    after = reading.symbols[anchor.at + 1 : anchor.at + 2]
    wordless = all("about" in s.concepts for s in before) and all(s.name == BREAK for s in after)
    return wordless and anchor.role == "amount" and reading.concepts <= {"about", "not", "yes"}


def _could_be_an_age(anchor: Anchor) -> bool:
    return _AGES[0] <= (anchor.value or 0) <= _AGES[1]


def _is_the_insured(reading: Reading, anchor: Anchor, others: Sequence[Anchor]) -> bool:
    """The one other person whose age is given, when the cover is bought for someone."""
    if not is_an_age(anchor) or any(is_an_age(o) and o.role != "age" for o in others):
        return False
    said = concepts_in(clause_before(reading.symbols, anchor.at))
    if anchor.role != "other":  # "cho mẹ em, 75 tuổi"
        just_before = concepts_in(reading.symbols[max(0, anchor.at - 5) : anchor.at])
        return "for_another" in just_before and "me" not in said
    later = "insurance" not in reading.concepts and "relative" in said
    return later or "for_another" in reading.concepts


def is_an_age(anchor: Anchor) -> bool:
    return anchor.family == "age" or bool(anchor.quantity and anchor.quantity.unit == "infant_age")


def _doubt_a_lone_sum(
    reading: Reading, anchor: Anchor, context: Context, expected: set[str]
) -> None:
    read_back = context.offers_shown and "question" in reading.concepts
    if ("amount" in expected or not (read_back or _strays(reading, anchor))) and _is_unexplained(
        reading, anchor
    ):
        anchor.role, anchor.sure = "bare", False
        if "amount" not in expected:
            anchor.runner_up = "other"  # so that it is asked about, whatever it might answer
    if _may_be_an_instalment(reading, anchor, context):
        anchor.role, anchor.runner_up, anchor.sure = "amount", "can_pay", False


def _may_be_an_instalment(reading: Reading, anchor: Anchor, context: Context) -> bool:
    """Under the offers for a large loan, "1tr thôi" is as likely the payment as a new amount."""
    held = context.facts.get("amount")
    if context.group not in ("loan", "pay_later") or not isinstance(held, int):
        return False
    unnamed = "instead" in reading.concepts and _NAMING_THE_AMOUNT.isdisjoint(reading.concepts)
    small = anchor.family == "money" and (anchor.value or held) * _FEWEST_INSTALMENTS <= held
    return bool(context.offers_shown) and anchor.role in ("amount", "bare") and unnamed and small


def _answers_the_term(reading: Reading, anchor: Anchor, context: Context) -> bool:
    """Asked how long, "18 tháng nữa" counts from today and adds to nothing."""
    asked = "term_months" in context.asked and "term_months" not in context.facts
    alone = len(reading.symbols) == 2 and reading.concepts == {"more"}
    return asked and alone and anchor.family == "duration"


def _corrects(reading: Reading, anchor: Anchor) -> bool:
    """In "vay 40tr, nhầm, 14tr" the figure before it tells the role, not the words after."""
    if anchor.sure or "bare" not in (anchor.role, anchor.runner_up):
        return False
    before = reading.symbols[max(0, anchor.at - 3) : anchor.at]
    return any("correction" in symbol.concepts for symbol in before)


def _lean(reading: Reading, anchor: Anchor, expected: set[str], stated: set[str | None]) -> None:
    first, second = _LIKELY_FACT.get(anchor.role), _LIKELY_FACT.get(anchor.runner_up)
    if first in expected and second not in expected - {first}:
        anchor.sure = True
    elif first and first not in stated and (second is None or second in stated - _SUMMED):
        alone = first == "age" and anchor.family == "age" and not reading.concepts & _ELSEWHERE
        anchor.sure = _is_named(reading, anchor, first) or second is not None or alone
    elif anchor.role == "other" and second and anchor.family != "number":
        needed = second == "amount" and second in expected
        if not (needed or _is_named(reading, anchor, second)) and _strays(reading, anchor):
            return
        # Possibly a fact: held if it is the missing one, and otherwise asked about.
        anchor.role, anchor.runner_up = anchor.runner_up, anchor.role
        anchor.sure = second in expected


def _is_named(reading: Reading, anchor: Anchor, fact: str) -> bool:
    """Its own clause has a word for the fact, and none for another person or time."""
    said = concepts_in(clause_before(reading.symbols, anchor.at))
    if said.isdisjoint(_WORDS_FOR.get(fact, ())) or said & _ELSEWHERE:
        return False
    return not is_said_of({"relative"}, reading.symbols, anchor.at, past_sums=True)


def _strays(reading: Reading, anchor: Anchor) -> int:
    symbols = reading.symbols
    return stray_words(symbols[: anchor.at][::-1]) + stray_words(symbols[anchor.at + 1 :])


def _guard_what_is_held(reading: Reading, anchor: Anchor, context: Context) -> None:
    """A sum or a term is not replaced by a figure from a story that speaks of no change."""
    fact = _LIKELY_FACT.get(anchor.role) or ("amount" if anchor.role == "have" else "")
    if _is_a_sudden_drop(reading, anchor, fact, context):
        anchor.doubt()
    if fact not in ("amount", "term_months") or fact not in context.facts or context.pending:
        return
    said = concepts_in(clause_before(reading.symbols, anchor.at))
    if _is_named(reading, anchor, fact) or not (strays := _strays(reading, anchor)):
        return
    if said & _ELSEWHERE - {"relative"} and said.isdisjoint(_WORDS_FOR[fact]):
        anchor.settle("other")
    elif reading.concepts.isdisjoint(_A_CHANGE):
        if strays > 1 and context.group != "pay_later":
            anchor.settle("other")
        elif strays > 1 or anchor.family == "duration":
            anchor.doubt()


def _is_a_sudden_drop(reading: Reading, anchor: Anchor, fact: str, context: Context) -> bool:
    """A sum far below the one held is more often a part of it, or a step, than the new figure."""
    held = context.facts.get(fact)
    if fact not in ("amount", "monthly_income") or not isinstance(held, int) or anchor.shift:
        return False
    if (
        anchor.family != "money"
        or anchor.role == "income_extra"
        or anchor.period not in (None, "month")
    ):
        return False
    meant = "correction" in reading.concepts or (
        fact == "amount" and _is_named(reading, anchor, fact)
    )
    return not meant and 0 < (anchor.value or 0) * _FAR_SMALLER <= held


def _is_unexplained(reading: Reading, anchor: Anchor) -> bool:
    """A message's only sum was said for a reason: better to ask than to drop it."""
    plain_sum = anchor.family == "money" and anchor.quantity and not anchor.quantity.doubt
    explained = not _EXPLAINING.isdisjoint(reading.concepts)
    return bool(plain_sum) and anchor.role == "other" and not explained
