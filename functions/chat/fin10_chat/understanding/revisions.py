"""Figures and words that bear on one already held: they add to it, repeat it or take it back."""

from collections.abc import Collection, Iterator, Sequence

from fin10_chat.screening.reading import Reading, Symbol
from fin10_chat.understanding.commands import Group, SetFact, UnsetFact, UnsureQuantity
from fin10_chat.understanding.context import Context
from fin10_chat.understanding.roles import Anchor, clause_before, concepts_in
from fin10_chat.understanding.values import FACT_OF_ROLE, SLOTS, in_months

_REPLACING = frozenset({"total", "only", "instead", "now", "up_to", "less", "finished", "not_that"})
_EARNING = frozenset({"income", "job", "bonus", "take_home"})
_OWING = frozenset({"debt", "ongoing"})
_NOT_THEIR_OWN = frozenset({"relative", "couple"})
_SOMETHING_ELSE = _NOT_THEIR_OWN | {"turnover", "expense", "one_off", "balance", "not_that"}
_UNPLACED = ("bare", "price", "have", "monthly", "household")
_NOT_YET = frozenset({"if", "not", "relative", "want", "what_then", "how_long"})
_CHANGING = frozenset({"up_to", "less", "higher", "if", "change"})
_ROLE_OF_THE_SUM = {
    "saving": "monthly_saving",
    "credit_card": "spending",
    "insurance": "sum_insured",
}
_NAMING = _OWING | {"borrow", "income", "job", "repay", "spend", "put", "afford", "down_payment"}
_NEAREST_IN_SIZE = 4


def relate_to_held(
    reading: Reading, anchors: Sequence[Anchor], context: Context, group: Group | None
) -> None:
    for anchor in anchors:
        held_as = _held_as(anchor, context)
        if "amount" in held_as and _is_called_off(reading, anchor):
            anchor.settle("denied")
        elif FACT_OF_ROLE.get(anchor.role) in held_as and anchor.role != "income_extra":
            anchor.sure = True  # nothing changes, so there is nothing to ask
            rivals = (o for o in anchors if o.role == anchor.role and o.at > anchor.at)
            if anchor.role != "debt" and any(not _held_as(other, context) for other in rivals):
                anchor.settle("other")  # "6 tháng nặng quá, cho 15 tháng"
            elif _is_cited(reading, anchor, anchors) and anchor.role == "income":
                _doubt_the_next_sum(anchor, anchors)
        elif held_as and anchor.role in _UNPLACED and _is_cited(reading, anchor, anchors):
            anchor.settle("other")
        elif len(held_as) == len(anchors) == 1 and _only_repeats(anchor, context):
            roles = (role for role, fact in FACT_OF_ROLE.items() if fact in held_as)
            anchor.settle(next(roles, "other"))
        elif anchor.family in ("money", "duration") and anchor.value:
            _as_a_shift(reading, anchor, context)
            _as_the_only_sum(reading, anchor, context, group)


def _held_as(anchor: Anchor, context: Context) -> list[str]:
    quantity = anchor.quantity
    if quantity is None or quantity.doubt or not quantity.value:
        return []
    unit = {"money": "vnd", "duration": "months", "age": "years_old"}.get(anchor.family)
    value = in_months(quantity) if unit == "months" else quantity.value
    return [
        fact
        for fact, held in context.facts.items()
        if held == value and fact in SLOTS and SLOTS[fact].unit == unit
    ]


def _is_called_off(reading: Reading, anchor: Anchor) -> bool:
    """ "Không vay 40tr nữa"."""
    after = concepts_in(reading.symbols[anchor.at + 1 : anchor.at + 2])
    return {"not", "borrow"} <= anchor.lead_in and "more" in after


def _doubt_the_next_sum(cited: Anchor, anchors: Sequence[Anchor]) -> None:
    """ "14tr là tính cả tăng ca, cứng có 10tr": a sum beside the explanation may replace it."""
    later = [a for a in anchors if a.at > cited.at and a.family == "money" and a.role == "other"]
    if len(later) == 1 and (later[0].value or 0) * 2 > (cited.value or 0):
        later[0].settle(cited.role)
        cited.settle("other")
        later[0].doubt()


def _only_repeats(anchor: Anchor, context: Context) -> bool:
    """A held figure, said again when it could answer no question."""
    unclear = anchor.role == "bare" or anchor.role in FACT_OF_ROLE
    awaited = any(fact in SLOTS and SLOTS[fact].unit == "vnd" for fact in context.asked)
    return unclear and anchor.family == "money" and not awaited and not anchor.lead_in & _NAMING


def _is_cited(reading: Reading, anchor: Anchor, anchors: Sequence[Anchor]) -> bool:
    """ "18tr là của hai vợ chồng" speaks of the figure given before, and answers no question."""
    explained = len(anchors) > 1 or not _SOMETHING_ELSE.isdisjoint(reading.concepts)
    after = reading.symbols[anchor.at + 1 : anchor.at + 4]
    return explained and any("that_is" in symbol.concepts for symbol in after)


def _as_a_shift(reading: Reading, anchor: Anchor, context: Context) -> None:
    """ "Còn góp điện thoại 800k nữa" is one more debt, and "lương giảm 1tr" is less pay."""
    before = clause_before(reading.symbols, anchor.at)
    said = set(anchor.lead_in)
    after = concepts_in(reading.symbols[anchor.at + 1 : anchor.at + 5])
    if direction := _direction(anchor, before):
        _shift(anchor, direction, said | concepts_in(reading.symbols[anchor.at :][1:2]), context)
    elif said & _REPLACING or "instead" in after or anchor.family != "money":
        return
    elif anchor.role == "debt" and context.facts.get("monthly_debt"):
        # Straight before the figure, "còn" means "down to".
        also = "still" in concepts_in(before[:-1])
        counts_down = any(s.quantity for s in reading.symbols[anchor.at + 1 : anchor.at + 6])
        anchor.shift = int(also or "more" in said or ("more" in after and not counts_down))
    elif (
        anchor.role == "income"
        and "more" in said | after
        and "still" not in concepts_in(before[-1:])
    ):
        held = context.facts.get("monthly_income")
        anchor.shift = int(isinstance(held, int) and (anchor.value or 0) < held)


def _direction(anchor: Anchor, before: Sequence[Symbol]) -> int:
    """A verb of change with no "lên" or "còn" after it gives the step, and not the new figure."""
    if anchor.role in ("add", "subtract"):
        return 1 if anchor.role == "add" else -1
    last = before[-1].concepts if before else ()
    return 1 if "higher" in last else -1 if "less" in last or "cut" in last else 0


def _shift(anchor: Anchor, direction: int, said: set[str], context: Context) -> None:
    if anchor.family == "money" and said & _EARNING:
        role = "income"
    elif anchor.family == "money" and said & _OWING and "borrow" not in said:
        role = "debt"
    else:
        role = "term" if anchor.family == "duration" else "amount"
    held = context.facts.get(FACT_OF_ROLE[role])
    step = in_months(anchor.quantity) if role == "term" and anchor.quantity else anchor.value
    if not isinstance(held, int) or step is None:
        return
    if role in ("income", "debt"):
        if anchor.role in (role, "add", "subtract") or (role, anchor.role) == ("income", "other"):
            anchor.settle(role)
            anchor.shift = direction if step < held or anchor.role == "debt" else 0
    elif anchor.role == role and step * 2 <= held:
        anchor.settle("add" if direction > 0 else "subtract")


def _as_the_only_sum(
    reading: Reading, anchor: Anchor, context: Context, group: Group | None
) -> None:
    """When the only sum held is a monthly one or a cover, "lên 3tr đi" changes that."""
    role = _ROLE_OF_THE_SUM.get(group or "", "")
    held = context.facts.get(FACT_OF_ROLE.get(role, ""))
    if not isinstance(held, int) or "amount" in context.facts or anchor.family != "money":
        return
    alike = (anchor.value or 0) <= held * _NEAREST_IN_SIZE and "have" not in reading.concepts
    answers = context.asked and _CHANGING.isdisjoint(reading.concepts)
    unnamed = anchor.role in ("amount", "bare", "income") and _EARNING.isdisjoint(reading.concepts)
    if alike and unnamed and not (answers and anchor.role != "amount"):
        anchor.settle(role)


def taken_back(
    reading: Reading, anchors: Sequence[Anchor], context: Context, restated: Collection[str | None]
) -> Iterator[SetFact | UnsureQuantity | UnsetFact]:
    """What the message withdraws without giving another figure in its place."""
    for anchor in anchors:
        cited = anchor.role == "denied" or (
            reading.concepts & _SOMETHING_ELSE and _is_cited(reading, anchor, anchors)
        )
        for fact in _held_as(anchor, context) if cited else ():
            if fact in restated or (fact in ("amount", "term_months") and anchor.role != "denied"):
                continue
            if fact == "monthly_debt" and "expense" in reading.concepts:
                yield SetFact(fact, 0, reading.text)
            else:
                shared = fact == "monthly_income" and reading.concepts & _NOT_THEIR_OWN
                yield UnsureQuantity("shared" if shared else "vague", fact, None, reading.text)
    if "monthly_debt" not in restated and has_paid_off(reading, context):
        yield from _debt_left(reading, anchors, context)
    if "insured_age" in context.facts and _turns_to_themselves(reading):
        yield UnsetFact("insured_age")
    if "as_before" in reading.concepts and not anchors:
        yield from _as_before(reading, context)


def _turns_to_themselves(reading: Reading) -> bool:
    return {"me", "buy"} <= reading.concepts and reading.concepts.isdisjoint(
        {"relative", "for_another", "they", "question", "how"}
    )


def has_paid_off(reading: Reading, context: Context) -> bool:
    """Only where debts are the subject does "trả xong rồi" say what is owed now."""
    if "paid_off" not in reading.concepts:
        return False
    at = next(at for at, symbol in enumerate(reading.symbols) if "paid_off" in symbol.concepts)
    said = concepts_in(clause_before(reading.symbols, at))
    of_debts = "monthly_debt" in context.asked or bool(context.facts.get("monthly_debt"))
    return of_debts and said.isdisjoint(_NOT_YET) and "if" not in reading.concepts


def _debt_left(
    reading: Reading, anchors: Sequence[Anchor], context: Context
) -> Iterator[SetFact | UnsureQuantity]:
    held = context.facts.get("monthly_debt")
    held = held if isinstance(held, int) else 0
    ended = [int(a.value) for a in anchors if a.family == "money" and a.value and a.value <= held]
    if ended:
        yield SetFact("monthly_debt", held - ended[0], reading.text)
    elif context.has_several_debts and "all" not in reading.concepts:
        yield UnsureQuantity("vague", "monthly_debt", None, reading.text)  # one of several
    else:
        yield SetFact("monthly_debt", 0, reading.text)


def _as_before(reading: Reading, context: Context) -> Iterator[SetFact]:
    """ "Thôi như cũ đi" keeps a figure that is being asked back, or undoes the last change."""
    if (pending := context.pending) and pending.fact and pending.fact in context.facts:
        wanted = {pending.fact: context.facts[pending.fact]}
    else:
        changed = {f: was for f, was in context.earlier.items() if f in ("amount", "term_months")}
        named = [
            f for f, c in (("amount", "sum"), ("term_months", "term")) if c in reading.concepts
        ]
        meant = named or [fact for fact in context.last_said if fact in changed] or changed
        wanted = {fact: was for fact, was in changed.items() if fact in meant}
    for fact, value in wanted.items():
        if isinstance(value, int):
            yield SetFact(fact, value, reading.text)
