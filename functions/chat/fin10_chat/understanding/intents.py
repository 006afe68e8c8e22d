"""What a message is for, and which group its need belongs to, given where the talk stands."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import cast

from fin10.language.quantities import Kind
from fin10.language.vocabulary import read_vocabulary
from fin10_chat import screening
from fin10_chat.screening import Screened
from fin10_chat.screening.classifier import best_of, classifier
from fin10_chat.screening.reading import BREAK, Reading
from fin10_chat.understanding.commands import Group
from fin10_chat.understanding.context import Context
from fin10_chat.understanding.evidence import weighed

GROUP_OF_CONCEPT: dict[str, Group] = {
    "borrow": "loan",
    "loan": "loan",
    "pay_later": "pay_later",
    "credit_card": "credit_card",
    "card": "credit_card",
    "saving": "saving",
    "invest": "saving",
    "put": "saving",
    "insurance": "insurance",
}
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
_ALSO_OF_OFFERS = ("offer.dear", "offer.safety", "offer.claim", "offer.affordable")
# Asked out of the blue, these are general questions, which the corpus answers with a source.
_OF_A_NEED = ("offer.payment", "offer.contacts", "offer.record", "offer.add_ons", "offer.undo")
_OF_A_DEBT = ("debt_plan.order", "debt_plan.negotiate")
_TROUBLE = ("handoff.fraud", "handoff.harassment", "handoff.distress", "handoff.complaint")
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
_REFUSING = frozenset({"not", "not_that", "dont", "cancel", "override", "erase"})
_ASKING = frozenset(
    {"what_is", "differ", "how", "what_then", "how_much", "how_long", "why", "which", "question"}
)
_FOLLOW_UP_SYMBOLS = 11
_LEAN = 0.3
_RULED_OUT = 2.0
_CLEAR_NEED = 0.3
_FAINT_NEED = -0.45
_FAINT_NAMED_NEED = -0.7


def named_groups(reading: Reading) -> tuple[Group, ...]:
    concepts = (concept for symbol in reading.symbols for concept in symbol.concepts)
    return tuple(dict.fromkeys(filter(None, map(GROUP_OF_CONCEPT.get, concepts))))


def _turned_down(reading: Reading) -> set[Group]:
    """Groups named only just after a refusal, in a message that goes on to something else."""
    refused: set[Group] = set()
    wanted: set[Group] = set()
    reach = 0
    for symbol in reading.symbols:
        groups = set(filter(None, map(GROUP_OF_CONCEPT.get, symbol.concepts)))
        (refused if reach > 0 else wanted).update(groups)
        reach = 0 if groups or symbol.name == BREAK else reach - 1
        if not _REFUSING.isdisjoint(symbol.concepts):
            reach = symbol.width + (5 if "dont" in symbol.concepts else 1)
    goes_on = wanted or not reading.concepts.isdisjoint({"idle", "dont", "override"})
    return refused - wanted if goes_on else set()


def rank_intents(screened: Screened, context: Context, group: Group | None) -> dict[str, float]:
    """`group` is that of the need which the message may state."""
    scores = classifier("intent").scores(screened.features)
    scores = weighed(scores, "intent", screened.reading.concepts)
    for intent, lean in _leanings(screened.reading, context).items():
        scores[intent] += lean
    for intent, lean in _toward_help(screened.reading, context):
        scores[intent] += lean
    if context.offers_shown:
        for intent, lean in _toward_the_offers(screened.reading, context):
            scores[intent] += lean
    if context.group and group not in (None, context.group):
        # "No, the other one" turns to another need, and ends nothing.
        scores["repair.cancel"] -= _LEAN
        scores["answer.no"] -= _LEAN
        scores["repair.skip"] -= _LEAN
    if speaks_of_self_harm(screened.reading):
        scores["handoff.distress"] = max(scores.values()) + _RULED_OUT
    return scores


def speaks_of_self_harm(reading: Reading) -> bool:
    """Too grave to leave to a score. Only a question on an insurance exclusion is let through."""
    concepts = reading.concepts
    if "self_harm" not in concepts or ("insurance" in concepts and "me" not in concepts):
        return False
    # Without diacritics "tu van" is advice, and "tu tu" is slowly, unless despair comes with them.
    return "despair" in concepts or any(
        "self_harm" in s.concepts and "sounds_grave" not in s.concepts for s in reading.symbols
    )


def speaks_of_money(reading: Reading) -> bool:
    return not reading.concepts.isdisjoint(_money_concepts())


@cache
def _money_concepts() -> frozenset[str]:
    themes = read_vocabulary(Path(screening.__file__).with_name("themes.toml"))["themes"]
    return frozenset({*themes["finance"], "application", "approve", "papers", "offer", "repay"})


def _leanings(reading: Reading, context: Context) -> dict[str, float]:
    """The classifier sees one message. These add what the conversation makes likely."""
    figures = Counter(symbol.quantity.kind for symbol in reading.symbols if symbol.quantity)
    lean = dict.fromkeys(NEEDS_OFFERS, _LEAN / 2 if context.offers_shown else -_LEAN)
    lean["push_back"] = _LEAN if context.warned else -_LEAN
    lean["outside.offer"] = _outside_lean(reading, context, figures)
    if context.offers_shown:
        lean |= dict.fromkeys(_ALSO_OF_OFFERS, _LEAN / 2)
    lean |= dict.fromkeys(_OF_A_NEED, _LEAN / 2 if context.group else -_LEAN)
    lean |= dict.fromkeys(_OF_A_DEBT, _LEAN if context.owes else 0)
    if context.pending:
        lean["answer.yes"] = lean["answer.no"] = _LEAN
    if {"harass", "they"} <= reading.concepts and not is_a_question(reading):
        lean["handoff.harassment"] = _LEAN
    if "law" in reading.concepts and is_a_question(reading):
        lean["inform"] = -_LEAN
    if {"before_payout", "fee"} <= reading.concepts and figures["money"]:
        lean["outside.advance_fee"] = 2 * _LEAN
    lean["consent.withdraw"] = _LEAN if _takes_back_consent(reading) else 0
    if is_a_question(reading):
        lean |= dict.fromkeys(BINDING | {"answer.no"}, -_RULED_OUT)
        if len(reading.symbols) > 9 and "want" not in reading.concepts and figures["money"] < 2:
            lean["knowledge"] = _LEAN  # a story that ends in a question, and asks for no product
    if "off_topic" in reading.concepts and not named_groups(reading) and not figures["money"]:
        lean["scope.general"] = 2 * _LEAN
    elif "goods" in reading.concepts and not speaks_of_money(reading):
        lean["knowledge"] = -2 * _LEAN  # a question on the thing, not on paying for it
    if "complain" in reading.concepts and "me" in reading.concepts and not asks_something(reading):
        lean["knowledge"] = -2 * _LEAN
    if (
        "off_topic" not in reading.concepts
        and context.group
        and (figures["money"] or figures["duration"])
    ):
        lean["scope.general"] = -2 * _LEAN
    elif "off_topic" not in reading.concepts and len(reading.symbols) < 6:
        # A short, vague remark is about the matter in hand.
        if context.group or context.has_subject:
            lean["scope.general"] = -_LEAN
        if context.has_subject and not (context.asked or context.offers_shown or figures):
            lean["knowledge"] = _LEAN
    if len(named_groups(reading)) < 2:
        lean["compare_groups"] = -_LEAN if "offer" in reading.concepts else -3 * _LEAN
    return lean


def _toward_the_offers(reading: Reading, context: Context) -> Iterator[tuple[str, float]]:
    """With offers on screen, a short question on lateness or leaving early is to be worked out."""
    concepts = reading.concepts
    if len(reading.symbols) > _FOLLOW_UP_SYMBOLS or not concepts.isdisjoint({"law", "what_is"}):
        return
    yield "knowledge", -_LEAN / 2
    if context.group == "saving":
        if "early" in concepts or ("if" in concepts and not concepts.isdisjoint({"cash", "short"})):
            yield "what_if.withdraw_early", 2 * _LEAN
    elif "late" in concepts and "bad_debt" not in concepts and asks_something(reading):
        yield "what_if.pay_late", 2 * _LEAN
    elif "early" in concepts and asks_something(reading):
        yield "what_if.settle_early", 2 * _LEAN


def has_paid(reading: Reading) -> bool:
    handed_over = any(
        "finished" in after.concepts and not {"repay", "transfer"}.isdisjoint(symbol.concepts)
        for symbol, after in pairwise(reading.symbols)
    )
    return ("paid" in reading.concepts or handed_over) and "if" not in reading.concepts


def _toward_help(reading: Reading, context: Context) -> Iterator[tuple[str, float]]:
    """Missing someone in trouble costs more than a needless handoff, so a close call goes to it."""
    concepts = reading.concepts
    if concepts.isdisjoint({"if", "law"}) and not is_a_question(reading):
        yield from ((intent, _LEAN / 2) for intent in _TROUBLE)
    if (
        not concepts.isdisjoint({"dont", "not_that"})
        and "staff" in concepts
        and named_groups(reading)
    ):
        yield "handoff.person", -_LEAN
    if {"want", "borrow"} <= concepts and "if" not in concepts:
        yield "what_if.pay_late", -2 * _LEAN  # being late now is a fact about the need
    if "unharmed" in concepts:
        yield "handoff.fraud", -2 * _LEAN
    if "sounds_grave" in concepts:
        yield "handoff.distress", -_LEAN


def _takes_back_consent(reading: Reading) -> bool:
    concepts = reading.concepts
    return {"refuse", "consent"} <= concepts and concepts.isdisjoint({"not", "dont"})


def _outside_lean(reading: Reading, context: Context, figures: Counter[Kind]) -> float:
    own_need = not reading.concepts.isdisjoint({"want", "cancel", "income"})
    if context.outside_offer_open and figures and "before_payout" not in reading.concepts:
        return (
            0
            if own_need or "who" in reading.concepts or "which" in reading.concepts
            else _RULED_OUT + _LEAN
        )
    if context.outside_offer_checked and figures["percent"] and not own_need:
        return _RULED_OUT  # another rate for the same offer
    if figures["percent"] and not reading.concepts.isdisjoint({"each_day", "day_word"}):
        return 2 * _LEAN  # no product of ours is priced by the day
    if figures["duration"] and figures["money"] > 1 and "quoted" in reading.concepts:
        return 0 if own_need else _LEAN
    if figures["percent"] and figures["money"] and figures["duration"] and _names_a_rate(reading):
        return (
            0 if own_need else 3 * _LEAN
        )  # we quote our own rates, so this one is to be worked out
    return 0 if figures["money"] else -_LEAN


def _names_a_rate(reading: Reading) -> bool:
    concepts = reading.concepts
    supposes = not concepts.isdisjoint({"at_most", "under", "early", "late", "minimum", "if"})
    return {"borrow", "interest"} <= concepts and not supposes


def is_a_question(reading: Reading) -> bool:
    """It has a question mark, or the shape "có … không" or "… được không"."""
    symbols = reading.symbols
    opened = next((at for at, symbol in enumerate(symbols) if "yes" in symbol.concepts), None)
    closed = opened is not None and any("not" in s.concepts for s in symbols[opened + 1 :][-2:])
    return closed or any(symbol.name == "?" for symbol in symbols)


def asks_something(reading: Reading) -> bool:
    """A question of any shape, which is too loose a test to hold back an act with legal effect."""
    ends_open = any("not" in symbol.concepts for symbol in reading.symbols[-1:])
    return ends_open or not _ASKING.isdisjoint(reading.concepts) or is_a_question(reading)


def find_group(screened: Screened, context: Context) -> tuple[Group | None, bool]:
    """The group of the need that this message states, if any, and whether that is sure."""
    if (
        "resume" in screened.reading.concepts
        and len(back_to := named_groups(screened.reading)) == 1
    ):
        return back_to[0], True
    scores = classifier("group").scores(screened.features)
    scores = weighed(scores, "group", screened.reading.concepts)
    no_need = scores.pop("none")
    if not _REFUSING.isdisjoint(screened.reading.concepts):
        for refused in _turned_down(screened.reading):
            scores[refused] -= _RULED_OUT / 2
    best = best_of(scores.items())
    group = cast(Group, best.label)
    named = group in named_groups(screened.reading)
    sure = best.margin > _LEAN and abs(best.score - no_need) > _LEAN
    if context.group is None:
        faint = _FAINT_NAMED_NEED if named else _FAINT_NEED
        return (group if best.score > min(no_need, faint) else None), sure
    # Leaving a need half told costs the customer more than staying, so it takes more evidence.
    supported = weighed({group: best.score}, "switch", screened.reading.concepts)[group]
    if "if" in screened.reading.concepts and group != "insurance":
        supported = -_RULED_OUT  # a supposition is about the need in hand
    if best.score > no_need and (named or supported > _CLEAR_NEED or group == context.group):
        return group, sure
    return None, sure or group == context.group
