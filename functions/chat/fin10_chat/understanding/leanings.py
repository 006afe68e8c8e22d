"""The intent classifier sees one message. These add what the conversation makes likely."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TypeAlias

from fin10.language.quantities import Kind
from fin10_chat.screening.reading import Reading
from fin10_chat.understanding.commands import Group
from fin10_chat.understanding.context import Context
from fin10_chat.understanding.signs import (
    asks_something,
    is_a_question,
    named_groups,
    speaks_of_money,
)

NEEDS_OFFERS = frozenset(
    f"offer.{topic}"
    for topic in (
        "why",
        "schedule",
        "cost",
        "details",
        "cheapest",
        "compare",
        "more",
        "choose",
        "limits",
        "perks",
    )
)
# Acted on only when the rules themselves rank them first: never as a guess, nor on a model's word.
IRREVERSIBLE = frozenset(
    {"answer.yes", "answer.no", "consent.give", "consent.withdraw", "repair.restart"}
    | {
        "repair.cancel",
        "forget",
        "application.apply",
        "application.confirm",
        "application.withdraw",
    }
)
# These have legal effect or discard what was said, so only a clear reading is acted on.
BINDING = IRREVERSIBLE - {"answer.no", "application.apply"}
LEAN = 0.3
RULED_OUT = 2.0

_ALSO_OF_OFFERS = ("offer.dear", "offer.safety", "offer.claim", "offer.affordable")
# Asked out of the blue, these are general questions, which the corpus answers with a source.
_OF_A_NEED = ("offer.payment", "offer.contacts", "offer.record", "offer.add_ons", "offer.undo")
_OF_A_DEBT = ("debt_plan.order", "debt_plan.negotiate")
_TROUBLE = ("handoff.fraud", "handoff.harassment", "handoff.distress", "handoff.complaint")
_REMARK_SYMBOLS = 5
_STORY_SYMBOLS = 10
_ANSWER_SYMBOLS = 5
_FOLLOW_UP_SYMBOLS = 11

_Leanings: TypeAlias = Iterator[tuple[str, float]]


def leanings(reading: Reading, context: Context, group: Group | None) -> _Leanings:
    """They add up. `group` is that of the need which the message may state."""
    figures = Counter(symbol.quantity.kind for symbol in reading.symbols if symbol.quantity)
    yield from _by_where_we_are(context, group)
    yield from _on_acts(reading)
    yield from _toward_help(reading, figures)
    yield from _on_scope(reading, context, figures)
    yield "knowledge", _knowledge_lean(reading, context, figures)
    yield "outside.offer", _outside_lean(reading, context, figures)
    if figures["percent"] and _quotes_a_street_rate(reading):
        yield from _each(("inform", *NEEDS_OFFERS), -RULED_OUT)
        if "how_much" in reading.concepts and "law" not in reading.concepts:
            yield "knowledge", -RULED_OUT
    if context.offers_shown:
        yield from _toward_the_offers(reading, context)


def _each(intents: Iterable[str], lean: float) -> _Leanings:
    return ((intent, lean) for intent in intents)


def _by_where_we_are(context: Context, group: Group | None) -> _Leanings:
    yield from _each(NEEDS_OFFERS, LEAN / 2 if context.offers_shown else -LEAN)
    yield from _each(_OF_A_NEED, LEAN / 2 if context.group else -LEAN)
    yield "push_back", LEAN if context.warned else -LEAN
    if context.owes:
        yield from _each(_OF_A_DEBT, LEAN)
    if context.pending:
        yield from _each(("answer.yes", "answer.no"), LEAN)
    if context.group and group not in (None, context.group):
        # "No, the other one" turns to another need, and ends nothing.
        yield from _each(("repair.cancel", "answer.no", "repair.skip"), -LEAN)


def _on_acts(reading: Reading) -> _Leanings:
    concepts = reading.concepts
    if is_a_question(reading):
        yield from _each(BINDING | {"answer.no"}, -RULED_OUT)
        if "law" in concepts:
            yield "inform", -LEAN
    elif {"refuse", "consent"} <= concepts and concepts.isdisjoint({"not", "dont"}):
        yield "consent.withdraw", LEAN
    if {"want", "borrow"} <= concepts and "if" not in concepts:
        yield "what_if.pay_late", -2 * LEAN  # being late now is a fact about the need
    if len(named_groups(reading)) < 2:
        yield "compare_groups", -LEAN if "offer" in concepts else -3 * LEAN
    elif "better" in concepts:
        yield "compare_groups", LEAN / 2


def _toward_help(reading: Reading, figures: Counter[Kind]) -> _Leanings:
    """Missing someone in trouble costs more than a needless handoff, so a close call goes to it."""
    concepts = reading.concepts
    if not is_a_question(reading):
        if concepts.isdisjoint({"if", "law"}):
            yield from _each(_TROUBLE, LEAN / 2)
        if {"harass", "they"} <= concepts:
            yield "handoff.harassment", LEAN
    if {"before_payout", "fee"} <= concepts and figures["money"]:
        yield "outside.advance_fee", 2 * LEAN
    declines_staff = "staff" in concepts and not concepts.isdisjoint({"dont", "not_that"})
    if declines_staff and named_groups(reading):
        yield "handoff.person", -LEAN
    if "unharmed" in concepts:
        yield "handoff.fraud", -2 * LEAN
    if "sounds_grave" in concepts:
        yield "handoff.distress", -LEAN


def _on_scope(reading: Reading, context: Context, figures: Counter[Kind]) -> _Leanings:
    if "off_topic" in reading.concepts:
        if not (named_groups(reading) or figures["money"]):
            yield "scope.general", 2 * LEAN
    elif context.group and (figures["money"] or figures["duration"]):
        yield "scope.general", -2 * LEAN
    elif len(reading.symbols) <= _REMARK_SYMBOLS and (context.group or context.has_subject):
        yield "scope.general", -LEAN  # a short, vague remark is about the matter in hand


def _knowledge_lean(reading: Reading, context: Context, figures: Counter[Kind]) -> float:
    concepts, length = reading.concepts, len(reading.symbols)
    if "goods" in concepts and not speaks_of_money(reading):
        return -2 * LEAN  # a question on the thing, not on paying for it
    if {"complain", "me"} <= concepts and not asks_something(reading):
        return -2 * LEAN
    if {"if", "bad_debt"} <= concepts and not figures["money"]:
        return 2 * LEAN  # asking about bad debt is not declaring it
    if length >= _STORY_SYMBOLS and is_a_question(reading):
        return 0 if "want" in concepts or figures["money"] > 1 else LEAN
    reading_up = context.has_subject and not (context.asked or context.offers_shown)
    brief = length <= _REMARK_SYMBOLS and not figures and "off_topic" not in concepts
    return LEAN if reading_up and brief else 0


def _toward_the_offers(reading: Reading, context: Context) -> _Leanings:
    """With offers on screen, a short question on lateness or leaving early is to be worked out."""
    yield from _each(_ALSO_OF_OFFERS, LEAN / 2)
    concepts = reading.concepts
    if len(reading.symbols) > _FOLLOW_UP_SYMBOLS or not concepts.isdisjoint({"law", "what_is"}):
        return
    yield "knowledge", -LEAN / 2
    if context.group == "saving":
        may_need_it = "if" in concepts and not concepts.isdisjoint({"cash", "short"})
        if may_need_it or ("early" in concepts and "more" not in concepts):
            yield "what_if.withdraw_early", 2 * LEAN
    elif "late" in concepts and "bad_debt" not in concepts and asks_something(reading):
        yield "what_if.pay_late", 2 * LEAN
    elif "early" in concepts and asks_something(reading):
        yield "what_if.settle_early", 2 * LEAN


def _outside_lean(reading: Reading, context: Context, figures: Counter[Kind]) -> float:
    concepts = reading.concepts
    if figures["percent"] and "harass" in concepts:
        return -RULED_OUT  # whoever is being threatened needs help before arithmetic
    own_need = not concepts.isdisjoint({"want", "cancel", "income"})
    if context.outside_offer_open and figures and "before_payout" not in concepts:
        looks_elsewhere = own_need or not concepts.isdisjoint({"who", "which"})
        only_answers = len(reading.symbols) <= _ANSWER_SYMBOLS and not named_groups(reading)
        return 0 if looks_elsewhere else RULED_OUT + (RULED_OUT if only_answers else LEAN)
    if context.outside_offer_checked and figures["percent"] and not own_need:
        return RULED_OUT  # another rate for the same offer
    by_the_day = not concepts.isdisjoint({"each_day", "day_word"})
    if figures["percent"] and (by_the_day or _quotes_a_street_rate(reading)):
        return 2 * LEAN  # no product of ours is priced by the day
    if figures["duration"] and figures["money"] > 1 and "quoted" in concepts:
        return 0 if own_need else LEAN
    if figures["percent"] and figures["money"] and figures["duration"] and _names_a_rate(reading):
        return 0 if own_need else 4 * LEAN
    return 0 if figures["money"] else -LEAN


def _quotes_a_street_rate(reading: Reading) -> bool:
    return any(s.quantity and s.quantity.unit in ("per_million", "point") for s in reading.symbols)


def _names_a_rate(reading: Reading) -> bool:
    """We quote our own rates, so one that the customer names is to be worked out."""
    concepts = reading.concepts
    supposes = not concepts.isdisjoint({"at_most", "under", "early", "late", "minimum", "if"})
    return {"borrow", "interest"} <= concepts and not supposes
