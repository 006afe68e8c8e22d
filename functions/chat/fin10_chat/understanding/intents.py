"""What a message is for, and which group its need belongs to, given where the talk stands."""

from typing import cast

from fin10_chat.screening import Screened
from fin10_chat.screening.classifier import best_of, classifier
from fin10_chat.screening.reading import Reading
from fin10_chat.understanding.commands import Group
from fin10_chat.understanding.context import Context
from fin10_chat.understanding.evidence import weighed
from fin10_chat.understanding.leanings import LEAN, RULED_OUT, leanings
from fin10_chat.understanding.signs import named_groups, speaks_of_self_harm, turned_down

_OF_WHAT_THEY_HAVE = frozenset(
    {"ongoing", "have", "yes", "formerly", "debt", "repay", "not", "income", "relative"}
)
_CLEAR_NEED = 0.3
_FAINT_NEED = -0.45
_FAINT_NAMED_NEED = -0.7


def rank_intents(screened: Screened, context: Context, group: Group | None) -> dict[str, float]:
    """`group` is that of the need which the message may state."""
    scores = classifier("intent").scores(screened.features)
    scores = weighed(scores, "intent", screened.reading.concepts)
    for intent, lean in leanings(screened.reading, context, group):
        scores[intent] += lean
    if speaks_of_self_harm(screened.reading):
        scores["handoff.distress"] = max(scores.values()) + RULED_OUT
    return scores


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
    for refused in turned_down(screened.reading):
        scores[refused] -= RULED_OUT / 2
    best = best_of(scores.items())
    group = cast(Group, best.label)
    named = group in named_groups(screened.reading)
    sure = best.margin > LEAN and abs(best.score - no_need) > LEAN
    if context.group is None:
        faint = _FAINT_NAMED_NEED if named else _FAINT_NEED
        return (group if best.score > min(no_need, faint) else None), sure
    # Leaving a need half told costs the customer more than staying, so it takes more evidence.
    supported = weighed({group: best.score}, "switch", screened.reading.concepts)[group]
    if "if" in screened.reading.concepts and group != "insurance":
        supported = -RULED_OUT  # a supposition is about the need in hand
    if (
        named
        and best.score > _FAINT_NEED
        and best.margin > LEAN
        and _only_names_it(screened.reading)
    ):
        return group, False
    if best.score > no_need and (named or supported > _CLEAR_NEED or group == context.group):
        return group, sure
    return None, sure or group == context.group


def _only_names_it(reading: Reading) -> bool:
    no_figures = not any(symbol.quantity for symbol in reading.symbols)
    return no_figures and reading.concepts.isdisjoint(_OF_WHAT_THEY_HAVE)
