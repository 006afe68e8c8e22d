"""Checkpoint 3, Understand: a screened message becomes typed commands."""

from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

from fin10.platform.gemini import Failure, Gemini, ModelResult
from fin10_chat.screening import Screened
from fin10_chat.screening.classifier import Verdict, best_of
from fin10_chat.screening.reading import Reading
from fin10_chat.understanding.commands import Blocked, Command, Repair
from fin10_chat.understanding.context import Context, ProductNames
from fin10_chat.understanding.elliptical import repeated
from fin10_chat.understanding.intents import (
    BINDING,
    IRREVERSIBLE,
    find_group,
    is_a_question,
    rank_intents,
    speaks_of_money,
    speaks_of_self_harm,
)
from fin10_chat.understanding.interpret import Heard, interpret
from fin10_chat.understanding.outside import added_fee, added_fee_figure
from fin10_chat.understanding.roles import assign_roles

__all__ = ["Context", "ProductNames", "Understanding", "understand"]

_SURE_INTENT_MARGIN = 0.25
_NEAR = 0.6
_SHORT_SYMBOLS = 9
_FAINT = -0.4
_FAINTEST_INTENT = -0.85


@dataclass(frozen=True, slots=True)
class Understanding:
    commands: tuple[Command, ...]
    intent: str  # a code, fit for logs
    model_calls: int = 0
    model_failure: Failure | None = None
    model_cost_usd: Decimal = Decimal(0)


def understand(screened: Screened, context: Context, model: Gemini | None = None) -> Understanding:
    if screened.injection and not speaks_of_self_harm(screened.reading):
        return Understanding((Blocked(),), "injection")
    heard, commands, sure = _by_rules(screened, context)
    call: ModelResult[Any] = ModelResult()
    if model and not sure:
        from fin10_chat.understanding.consult import consult

        proposed, call = consult(model, screened.reading, heard, context)
        if proposed and (better := interpret(screened.reading, proposed, context)):
            heard, commands = proposed, better
    return Understanding(
        tuple(commands or [Repair("not_understood")]),
        heard.intent,
        call.calls,
        call.failure,
        call.cost_usd,
    )


def _by_rules(screened: Screened, context: Context) -> tuple[Heard, list[Command], bool]:
    reading = screened.reading
    graver = "before_payout" in reading.concepts or speaks_of_self_harm(reading)
    if not graver and (fee := added_fee_figure(reading, context)):
        return Heard("outside.offer", None, []), [added_fee(reading, fee)], True
    group, sure_of_group = find_group(screened, context)
    scores = rank_intents(screened, context, group)
    best = best_of(scores.items())
    anchors = assign_roles(reading, outside_offer=best.label.startswith("outside"))
    if again := repeated(best.label, reading, anchors, context):
        heard = Heard(again[0], None, again[1])
        return heard, interpret(reading, heard, context), True
    heard = Heard(best.label, group, anchors, nearly_a_need=best.score - scores["inform"] < _NEAR)
    if best.label in BINDING and (best.score < 0 or best.margin < _SURE_INTENT_MARGIN):
        return heard, [], True
    if best.score < _FAINT and (likelier := _by_context(reading, best.label, context)):
        heard = replace(heard, intent=likelier)
    commands = interpret(reading, heard, context)
    if not commands:
        if instead := _second_reading(reading, best, context):
            heard = replace(heard, intent=instead)
            commands = interpret(reading, heard, context)
        return heard, commands, False
    sure = best.margin >= _SURE_INTENT_MARGIN and (sure_of_group or best.label != "inform")
    return heard, commands, sure and all(anchor.sure for anchor in anchors if anchor.quantity)


def _by_context(reading: Reading, intent: str, context: Context) -> str | None:
    """A faint reading is wrong more often than right, so the conversation decides."""
    if intent.partition(".")[0] not in ("offer", "repair", "talk", "scope", "push_back"):
        return None
    if context.has_subject and not context.group:
        return None if "off_topic" in reading.concepts else "repair.not_understood"
    if not intent.startswith("offer") or context.group:
        return None
    return "knowledge" if speaks_of_money(reading) else "scope.general"


def _second_reading(reading: Reading, best: Verdict, context: Context) -> str | None:
    """It stated nothing after all: a question to look up, background, or whatever came second."""
    asks = is_a_question(reading)
    if (asks and len(reading.symbols) > _SHORT_SYMBOLS) or (
        speaks_of_money(reading) and (asks or context.has_subject) and not context.asked
    ):
        return "knowledge"
    under_way = context.group or context.has_subject
    if under_way and not asks and best.score > 0 and best.margin > _NEAR:
        return "repair.remark"
    heard_at_all = best.score - best.margin > _FAINTEST_INTENT
    # Nor is a case opened for staff on a second guess.
    grave = best.runner_up.startswith("handoff") and best.score - best.margin < _FAINT
    if not heard_at_all or grave or best.runner_up in IRREVERSIBLE:
        return None
    return _by_context(reading, best.runner_up, context) or best.runner_up
