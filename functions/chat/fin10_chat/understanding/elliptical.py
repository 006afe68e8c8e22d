"""A message that is only a place, a sum or a length of time repeats the last question."""

from collections.abc import Sequence
from dataclasses import replace

from fin10_chat.screening.reading import Reading
from fin10_chat.understanding.context import Context
from fin10_chat.understanding.outside import named_period
from fin10_chat.understanding.roles import Anchor
from fin10_chat.understanding.values import in_days

_MOST_SYMBOLS = 7
_DAYS_A_MONTH = 30
_MOST_DAYS_LATE = 3 * _DAYS_A_MONTH  # a longer time, said alone, is more likely a new term
_ASKS_NOTHING = frozenset(
    {"what_then", "if", "question", "how", "how_much", "offer", "card", "first", "last", "you"}
    | {"me", "about", "yes", "agree", "instead", "day_word", "month_word", "harmless", "hello"}
    | {"still", "oops", "that_is", "late", "balance"}
)
_VARIES = frozenset({"what_then", "if", "correction"})
_MOST_TIMES_MORE = 3
_STATES_A_DEBT = frozenset({"debt", "me", "about", "total", "ongoing", "yes", "harmless"})
_OF_ALL_OFFERS = frozenset(
    f"offer.{topic}" for topic in ("cheapest", "compare", "more", "criteria", "choose")
)
_AFTER_A_TIME = ("what_if.settle_early", "what_if.withdraw_early")


def repeated(
    intent: str, reading: Reading, anchors: Sequence[Anchor], context: Context
) -> tuple[str, list[Anchor]] | None:
    """The last intent, and the roles that the message's figures have in it."""
    if context.owes and "debt" in reading.concepts and reading.concepts <= _STATES_A_DEBT:
        match [anchor for anchor in anchors if anchor.quantity]:
            case [owed] if owed.family == "money":
                return "debt_plan", [replace(owed, role="balance", sure=True)]
    if context.outside_offer_open and not anchors and named_period(reading):
        return "outside.offer", []
    if varied := _another_figure(reading, anchors, context):
        return varied
    last = context.last_intent
    if not last or len(reading.symbols) > _MOST_SYMBOLS or not reading.concepts <= _ASKS_NOTHING:
        return None
    match [anchor for anchor in anchors if anchor.quantity]:
        case [span] if span.family == "duration":
            role = _role_of_span(span, last, context)
            if "late" in reading.concepts:
                role = "overdue" if last == "what_if.pay_late" else None
            return (last, [replace(span, role=role, sure=True)]) if role else None
        case [owed] if owed.family == "money" and last == "what_if.card_minimum":
            return last, [replace(owed, role="balance", sure=True)]
        case figures if intent == "offer.details" and last not in _OF_ALL_OFFERS:
            points = any(anchor.role == "position" for anchor in figures)
            if points or not reading.concepts.isdisjoint({"first", "last"}):
                return last, list(anchors)
    return None


def _another_figure(
    reading: Reading, anchors: Sequence[Anchor], context: Context
) -> tuple[str, list[Anchor]] | None:
    """ "3tr thì sao" varies the figure last worked on, and answers no question about income."""
    concepts = reading.concepts
    if concepts.isdisjoint(_VARIES) or len(reading.symbols) > _MOST_SYMBOLS:
        return None
    if not concepts <= _ASKS_NOTHING | _VARIES | {"borrow", "goods"}:  # "vay" may be "váy"
        return None
    match [anchor for anchor in anchors if anchor.quantity]:
        case [term] if term.family in ("duration", "percent") and context.outside_offer_checked:
            if "late" not in concepts:
                return "outside.offer", [term]
        case [sum_] if sum_.family == "money" and concepts.isdisjoint({"borrow", "goods"}):
            if context.outside_offer_checked:
                return "outside.offer", [replace(sum_, role="amount", sure=True)]
            if context.last_said == ("max_monthly_payment",) and not context.owes:
                held = context.facts.get("max_monthly_payment")
                if isinstance(held, int) and (sum_.value or 0) <= held * _MOST_TIMES_MORE:
                    return "what_if.can_pay", [replace(sum_, role="can_pay", sure=True)]
    return None


def _role_of_span(span: Anchor, last: str, context: Context) -> str | None:
    days = in_days(span.quantity) if span.quantity else None
    if not days:
        return None
    if last == "what_if.pay_late":
        return "overdue" if days < _MOST_DAYS_LATE or days % _DAYS_A_MONTH else None
    term = context.facts.get("term_months")
    within_term = not isinstance(term, int) or days < term * _DAYS_A_MONTH
    return "elapsed" if last in _AFTER_A_TIME and within_term else None
