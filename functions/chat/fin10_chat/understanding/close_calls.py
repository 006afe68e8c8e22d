"""Settles, from where the conversation stands, the roles that the classifier left in doubt."""

from fin10_chat.screening.reading import BREAK
from fin10_chat.understanding.anchors import stray_words
from fin10_chat.understanding.cues import ANOTHER_MATTER, NAMING_THE_AMOUNT, WORDS_FOR, Figures
from fin10_chat.understanding.roles import Anchor, clause_before, concepts_in
from fin10_chat.understanding.values import FACT_OF_ROLE

_LIKELY_FACT = {**FACT_OF_ROLE, "price": "amount"}
# With one of these in the message, a sum that states no fact is no surprise.
_EXPLAINING = frozenset(
    {"expense", "relative", "couple", "formerly", "turnover", "one_off", "limit", "fee", "debt"}
    | {
        "now_and_then",
        "each_month",
        "month_word",
        "each_day",
        "day_word",
        "insurance",
        "saving",
        "elsewhere",
    }
)
_SUMMED = frozenset({"monthly_debt"})
_A_CHANGE = frozenset(
    {"instead", "correction", "up_to", "less", "more", "change", "if", "what_then", "how_much"}
    | {"borrow", "buy", "quoted", "only", "total", "still", "not_that"}
)
_NEARLY_THE_AMOUNT = 0.8
_NO_PART_OF_IT = frozenset(
    {"expense", "formerly", "turnover", "limit", "income", "debt", "fee", "relative"}
)
_A_WISH = frozenset({"afford", "at_most", "under", "want", "if", "only"})
_FEWEST_INSTALMENTS = 6
_FAR_SMALLER = 4


def settle_close_calls(figures: Figures) -> None:
    """A close call goes to the fact that was asked for, or to the sum that a need must have."""
    anchors = figures.anchors
    expected = set(figures.context.asked)
    if figures.group and not figures.holds("amount"):
        expected.add("amount")
        if figures.group == "saving" and any(anchor.period for anchor in anchors):
            expected.add("monthly_saving")
    stated = {FACT_OF_ROLE.get(anchor.role) for anchor in anchors if anchor.sure}
    expected -= stated
    for anchor in anchors:
        if role := _plain_role(figures, anchor):
            anchor.role, anchor.sure = role, True
        elif not anchor.sure and anchor.scores:
            _settle_one(figures, anchor, expected, stated)
        _guard_what_is_held(figures, anchor)
    if figures.group != figures.context.group or "amount" in figures.context.asked:
        _fill_the_need(figures)
    for anchor in anchors:
        if anchor.role == "other" and anchor.scores and _is_the_sums_term(figures, anchor):
            anchor.settle("term")
    if figures.group and len(anchors) == 1:
        _doubt_a_lone_sum(figures, anchors[0], expected)


def _plain_role(figures: Figures, anchor: Anchor) -> str | None:
    """The role that needs no score."""
    reading, pending = figures.reading, figures.context.pending
    if anchor.unit in ("engine_cc", "seats"):
        return anchor.role
    if anchor.role == "cic_group" and "bad_debt" in reading.concepts:
        return anchor.role
    alone = anchor.role == "other" and len(reading.symbols) == 1
    our_guess = anchor.role == "bare" and pending is not None and pending.guess == anchor.value
    if alone or our_guess or _corrects(figures, anchor):
        return "bare"
    return "term" if _answers_the_term(figures, anchor) else None


def _settle_one(
    figures: Figures, anchor: Anchor, expected: set[str], stated: set[str | None]
) -> None:
    if any(o.sure and o.value == anchor.value and o.role != "denied" for o in figures.anchors):
        anchor.role = "other"  # the same figure, said twice
    elif _is_passed_by(figures, anchor):
        anchor.settle("other")
    elif anchor.role != "other" or FACT_OF_ROLE.get(anchor.runner_up, "") not in stated - _SUMMED:
        _lean(figures, anchor, expected, stated)


def _is_passed_by(figures: Figures, anchor: Anchor) -> bool:
    """A figure with little for it, and a plain reason to be there."""
    if anchor.role in ("bare", "monthly") and anchor.runner_up in ("other", "denied"):
        beside_a_fact = any(o.sure and o.role in FACT_OF_ROLE for o in figures.anchors)
        strays = figures.strays(anchor)
        return "expense" in anchor.lead_in or (
            beside_a_fact and (strays > 0 or anchor.runner_up == "denied")
        )
    if (anchor.role, anchor.runner_up) == ("can_pay", "other"):
        return figures.reading.concepts.isdisjoint({"afford", "repay", "pay_later"})
    a_month = anchor.value == 1 and anchor.unit == "month" and figures.holds("term_months")
    return anchor.role == "other" and (a_month or "plans" in anchor.lead_in)


def _fill_the_need(figures: Figures) -> None:
    """A new need has a sum, so the figure that came nearest to being one is it."""
    if figures.has_role("amount", "price", "have", "bare", "monthly_saving", "can_pay"):
        return
    shortfalls = {
        place: anchor.scores[anchor.role] - max(anchor.scores["amount"], anchor.scores["price"])
        for place, anchor in enumerate(figures.anchors)
        if anchor.family == "money"
        and anchor.role in anchor.scores
        and (anchor.role == "other" or not anchor.sure)
        and anchor.lead_in.isdisjoint(_NO_PART_OF_IT)
        and not figures.is_monthly(anchor)
    }
    nearest = min(shortfalls, key=shortfalls.__getitem__, default=None)
    if nearest is not None and shortfalls[nearest] < _NEARLY_THE_AMOUNT:
        figures.anchors[nearest].settle("amount")


def _answers_the_term(figures: Figures, anchor: Anchor) -> bool:
    """Asked how long, "18 tháng nữa" counts from today and adds to nothing."""
    context, reading = figures.context, figures.reading
    asked = "term_months" in context.asked and "term_months" not in context.facts
    alone = len(reading.symbols) == 2 and reading.concepts == {"more"}
    return asked and alone and anchor.family == "duration"


def _corrects(figures: Figures, anchor: Anchor) -> bool:
    """In "vay 40tr, nhầm, 14tr" the figure before it tells the role, not the words after."""
    symbols = figures.reading.symbols
    if "correction" not in concepts_in(symbols[max(0, anchor.at - 3) : anchor.at]):
        return False
    if not anchor.sure and "bare" in (anchor.role, anchor.runner_up):
        return True
    ends = all(symbol.name == BREAK for symbol in symbols[anchor.at + 1 : anchor.at + 2])
    wordless = ends and not clause_before(symbols, anchor.at)
    return wordless and anchor.family == "money" and anchor is not figures.anchors[0]


def _lean(figures: Figures, anchor: Anchor, expected: set[str], stated: set[str | None]) -> None:
    first, second = _LIKELY_FACT.get(anchor.role), _LIKELY_FACT.get(anchor.runner_up)
    if (first in expected and second not in expected - {first}) or _follows_the_amount(
        figures, anchor
    ):
        anchor.sure = True
    elif (anchor.role, anchor.runner_up) == ("debt", "can_pay"):
        anchor.sure = anchor.lead_in.isdisjoint(_A_WISH) and not figures.context.offers_shown
    elif first and first not in stated and (second is None or second in stated - _SUMMED):
        concepts = figures.reading.concepts
        nobody_else = "relative" not in concepts and concepts.isdisjoint(ANOTHER_MATTER)
        their_age = anchor.family == "age" and nobody_else
        # A bare number is too little for an age, and a story too little to change a held figure.
        risky = anchor.family == "number" or (
            figures.holds(first) and anchor.runner_up == "balance"
        )
        anchor.sure = (
            second is not None or their_age or (figures.is_named(anchor, first) and not risky)
        )
    elif anchor.role == "other" and second and anchor.family != "number":
        needed = second == "amount" and second in expected
        if anchor.unit == "day" and second == "term_months":
            return
        if needed or figures.is_named(anchor, second) or not figures.strays(anchor):
            # Possibly a fact: held if it is the missing one, and otherwise asked about.
            anchor.role, anchor.runner_up = anchor.runner_up, anchor.role
            anchor.sure = (
                second in expected
                or _follows_the_amount(figures, anchor)
                or {"ongoing", "late"} <= anchor.lead_in
            )


def _is_the_sums_term(figures: Figures, anchor: Anchor) -> bool:
    """In "12tr 18 tháng", whatever the story, the two go together."""
    if anchor.unit not in ("month", "year") or figures.has_role("term"):
        return False
    roles = ("amount", "bare") if anchor.value != 1 else ("amount",) * (anchor.unit == "year")
    return any(o.role in roles and o.at == anchor.at - 1 for o in figures.anchors)


def _follows_the_amount(figures: Figures, anchor: Anchor) -> bool:
    """The "3 tháng" of "7tr 3 tháng"."""
    return anchor.role == "term" and any(
        other.role == "amount" and other.at == anchor.at - 1 for other in figures.anchors
    )


def _guard_what_is_held(figures: Figures, anchor: Anchor) -> None:
    """A held figure is not replaced by one from a story that speaks of no change."""
    fact = _LIKELY_FACT.get(anchor.role) or ("amount" if anchor.role == "have" else "")
    if fact not in ("amount", "term_months", "monthly_income") or not figures.holds(fact):
        return
    said, context = anchor.lead_in, figures.context
    if _is_a_sudden_drop(figures, anchor, fact):
        anchor.doubt()
    if fact == "monthly_income":
        if "now_and_then" in said:
            anchor.settle("other")
        return
    if context.pending or figures.is_named(anchor, fact) or not (strays := figures.strays(anchor)):
        return
    if said & ANOTHER_MATTER and said.isdisjoint(WORDS_FOR[fact]):
        anchor.settle("other")
    elif anchor.family == "duration" and not stray_words(
        figures.reading.symbols[: anchor.at][::-1]
    ):
        return  # "6 tháng thì phí có tăng không"
    elif figures.reading.concepts.isdisjoint(_A_CHANGE):
        if strays > 1 and context.group != "pay_later":
            anchor.settle("other")
        elif strays > 1 or anchor.family == "duration" or context.asked:
            anchor.doubt()


def _is_a_sudden_drop(figures: Figures, anchor: Anchor, fact: str) -> bool:
    """A sum far below the one held is more often a part of it, or a step, than the new figure."""
    held = figures.context.facts[fact]
    whole = not anchor.shift and anchor.role != "income_extra" and anchor.period in (None, "month")
    if not (isinstance(held, int) and anchor.family == "money" and whole):
        return False
    if not 0 < (anchor.value or 0) * _FAR_SMALLER <= held:
        return False
    named = fact == "amount" and (figures.is_named(anchor, fact) or figures.context.warned)
    return not named and "correction" not in figures.reading.concepts


def _doubt_a_lone_sum(figures: Figures, anchor: Anchor, expected: set[str]) -> None:
    """A message's only sum was said for a reason: better to ask than to drop it."""
    plain_sum = anchor.family == "money" and anchor.quantity and not anchor.quantity.doubt
    unplaced = plain_sum and anchor.role == "other"
    if unplaced and figures.holds("amount") and _may_mend_the_amount(figures, anchor):
        if "correction" in figures.reading.concepts:
            anchor.settle("bare")
        else:
            anchor.role = "amount"
            anchor.doubt()
    elif unplaced and _EXPLAINING.isdisjoint(figures.reading.concepts):
        if "amount" in expected:
            anchor.role, anchor.sure = "bare", False
        elif not (figures.reads_back or figures.strays(anchor)):
            anchor.role = "bare"
            anchor.doubt()  # so that it is asked about, whatever it might answer
    if _may_be_an_instalment(figures, anchor):
        anchor.role, anchor.runner_up, anchor.sure = "amount", "can_pay", False


def _may_mend_the_amount(figures: Figures, anchor: Anchor) -> bool:
    concepts, held = figures.reading.concepts, figures.context.facts["amount"]
    if not anchor.scores or not concepts.isdisjoint(
        {*ANOTHER_MATTER, "income", "debt", "fee", "repay", "each_month"}
    ):
        return False
    alike = isinstance(held, int) and held <= (anchor.value or 0) * 2 <= held * 4
    return alike and not concepts.isdisjoint({"instead", "correction", "halve", "double"})


def _may_be_an_instalment(figures: Figures, anchor: Anchor) -> bool:
    """Under the offers for a large loan, "1tr thôi" is as likely the payment as a new amount."""
    context, concepts = figures.context, figures.reading.concepts
    held = context.facts.get("amount")
    if context.group not in ("loan", "pay_later") or not isinstance(held, int):
        return False
    unnamed = "instead" in concepts and NAMING_THE_AMOUNT.isdisjoint(concepts)
    small = anchor.family == "money" and (anchor.value or held) * _FEWEST_INSTALMENTS <= held
    return bool(context.offers_shown) and anchor.role in ("amount", "bare") and unnamed and small
