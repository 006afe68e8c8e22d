"""What to make of the intents' scores when the first alone would mislead."""

from collections.abc import Sequence
from typing import cast

from fin10_chat.screening.classifier import Verdict, best_of
from fin10_chat.screening.reading import Reading
from fin10_chat.understanding.commands import OfferTopic
from fin10_chat.understanding.context import Context
from fin10_chat.understanding.leanings import IRREVERSIBLE
from fin10_chat.understanding.roles import Anchor
from fin10_chat.understanding.signs import asks_something, has_paid, speaks_of_money

# Below this the first label is wrong more often than right, on sentences held out of training.
FAINT = -0.4
_FAINTEST_ALARM = -0.3
_SECOND_GUESS = -0.6
_RECOGNISED = -0.1
_SHORT_SYMBOLS = 9
# These are told with facts and figures, which is all that "inform" recognises in them.
_MORE_THAN_FACTS = (
    "handoff.fraud",
    "handoff.harassment",
    "debt_plan",
    "what_if.",
    "compare_groups",
    "outside.advance_fee",
)
_BY_CONTEXT = frozenset({"offer", "repair", "talk", "scope", "push_back"})
_SIGNS_OF_DANGER = frozenset({"scam", "harass", "self_harm", "despair", "paid", "officials"})
_SIGNS_OF_A_GRIEVANCE = frozenset({"complain", "staff", "contact"})


def leading(scores: dict[str, float], reading: Reading) -> Verdict:
    best = best_of(scores.items())
    second = best.score - best.margin
    if (
        best.label == "inform"
        and second > _RECOGNISED
        and best.runner_up.startswith(_MORE_THAN_FACTS)
    ):
        return Verdict(best.runner_up, second, "inform", 0)
    if {best.label, best.runner_up} == {"repair.restart", "repair.cancel"}:
        # Either drops the need, so a close call between them is no doubt.
        return best_of(pair for pair in scores.items() if pair[0] != best.runner_up)
    if best.label.startswith("handoff") and not _may_hand_off(best.label, best.score, reading):
        return best_of((k, v) for k, v in scores.items() if not k.startswith("handoff"))
    return best


def near_offer_topic(scores: dict[str, float]) -> OfferTopic | None:
    if best_of(scores.items()).label != "knowledge":
        return None
    best = best_of(pair for pair in scores.items() if pair[0].startswith("offer."))
    return cast(OfferTopic, best.label.partition(".")[2]) if best.score > _SECOND_GUESS else None


def _may_hand_off(intent: str, score: float, reading: Reading) -> bool:
    urgent = intent not in ("handoff.person", "handoff.complaint")
    signs = _SIGNS_OF_DANGER if urgent else _SIGNS_OF_A_GRIEVANCE
    return score > _FAINTEST_ALARM or not reading.concepts.isdisjoint(signs)


def in_its_place(
    best: Verdict, reading: Reading, anchors: Sequence[Anchor], context: Context
) -> str:
    """The intent to act on."""
    if best.label == "inform" and "how_much" in reading.concepts:
        roles = {anchor.role for anchor in anchors if anchor.family == "money"}
        if "amount" not in roles and "can_pay" in roles:
            return "what_if.can_pay"
        if "amount" not in roles and "monthly_saving" in roles:
            return "what_if.save_monthly"
    borrowing = context.group in ("loan", "pay_later") and "saving" not in reading.concepts
    if best.label == "what_if.withdraw_early" and borrowing and _has_a_term(anchors):
        return "inform"  # "rút còn 12 tháng" shortens the loan
    if best.label == "outside.advance_fee" and has_paid(reading):
        return "handoff.fraud"  # too late for a warning
    if best.label == "application.apply" and best.score < FAINT / 2:
        return "repair.not_understood"
    return _by_context(best.label, reading, context) if best.score < FAINT else best.label


def _has_a_term(anchors: Sequence[Anchor]) -> bool:
    return any(anchor.role == "term" for anchor in anchors)


def _by_context(intent: str, reading: Reading, context: Context) -> str:
    """A faint reading gives way to what the conversation is about."""
    if intent.partition(".")[0] not in _BY_CONTEXT or "off_topic" in reading.concepts:
        return intent
    if context.in_trouble:
        return "repair.remark"
    if (
        context.has_subject
        and not context.offers_shown
        and len(reading.symbols) > 2
        and asks_something(reading)
    ):
        return "knowledge"
    if "what_is" in reading.concepts and len(reading.symbols) > 3:
        return "knowledge"  # a word that we do not know
    if not intent.startswith("offer") or context.group or context.has_subject:
        return intent
    return "knowledge" if speaks_of_money(reading) else "scope.general"


def second_reading(reading: Reading, best: Verdict, context: Context) -> str | None:
    """It stated nothing after all: whatever came second, a question to look up, or background."""
    second, intent = best.score - best.margin, best.runner_up
    asks, of_money = asks_something(reading), speaks_of_money(reading)
    if context.owes and "debt" in reading.concepts and not asks:
        return "debt_plan"
    if asks and len(reading.symbols) > _SHORT_SYMBOLS and not intent.startswith("offer"):
        return "knowledge"
    idle = not (context.group or context.has_subject) and best.score < 0
    if not of_money and ("off_topic" in reading.concepts or (idle and intent == "scope.general")):
        return "scope.general"
    is_background = not asks and best.score > 0 and second < FAINT / 2
    barred = intent in IRREVERSIBLE or (
        intent.startswith("handoff") and not _may_hand_off(intent, second, reading)
    )
    if second > _SECOND_GUESS and not (barred or is_background):
        return intent if second > FAINT else _by_context(intent, reading, context)
    if "jargon" in reading.concepts or (
        of_money and (asks or (context.has_subject and not context.group))
    ):
        return "knowledge"
    if asks:
        return None if context.group or context.has_subject else "scope.general"
    return "repair.remark" if best.score > FAINT else None
