"""Asks the model what a message means when the rules are unsure. It may only choose from lists."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field, create_model

from fin10.platform.gemini import Gemini, ModelResult
from fin10_chat.screening.classifier import classifier
from fin10_chat.screening.reading import Reading
from fin10_chat.understanding.context import Context
from fin10_chat.understanding.interpret import Heard
from fin10_chat.understanding.leanings import IRREVERSIBLE
from fin10_chat.understanding.redaction import PLACEHOLDERS, Redacted, redact
from fin10_chat.understanding.roles import Anchor
from fin10_chat.understanding.signs import GROUP_OF_CONCEPT

_MAX_SEARCH_CHARS = 200
_NOT_A_WORD = re.compile(r"[\W\d_]+")


def _one_of(names: Any) -> Any:
    return Literal[tuple(sorted(set(names)))]


@cache
def proposal_schema() -> type[BaseModel]:
    roles = (
        role for name in ("money", "duration", "age", "number") for role in classifier(name).labels
    )
    role = create_model("Role", placeholder=_one_of(PLACEHOLDERS), role=_one_of(roles))
    return create_model(
        "Proposal",
        intent=_one_of(set(classifier("intent").labels) - IRREVERSIBLE),
        group=_one_of([*GROUP_OF_CONCEPT.values(), "none"]),
        roles=(list[role], Field(default=[], max_length=len(PLACEHOLDERS))),
        search_terms=(str, ""),
    )


@cache
def _instruction() -> str:
    return Path(__file__).with_name("instruction.txt").read_text(encoding="utf-8")


def consult(
    model: Gemini, reading: Reading, heard: Heard, context: Context
) -> tuple[Heard | None, ModelResult[BaseModel]]:
    """The model's reading if it gave a valid one, and what the call came to."""
    if heard.intent in IRREVERSIBLE or heard.intent.startswith("handoff"):
        return (
            None,
            ModelResult(),
        )  # nothing may talk the rules out of these, nor send distress abroad
    redacted = redact(reading)
    text = (
        f"group: {context.group or 'none'}\n"
        f"asked: {', '.join(context.asked) or 'nothing'}\n"
        f"offers shown: {'yes' if context.offers_shown else 'no'}\n"
        f"message: {redacted.text}"
    )
    result = model.generate(proposal_schema(), instruction=_instruction(), text=text)
    if result.value is None:
        return None, result
    return _accepted(result.value.model_dump(), redacted, heard), result


def _accepted(proposal: dict[str, Any], redacted: Redacted, heard: Heard) -> Heard:
    proposed = {redacted.places.get(one["placeholder"]): one["role"] for one in proposal["roles"]}
    terms = _NOT_A_WORD.sub(" ", proposal["search_terms"][:_MAX_SEARCH_CHARS]).strip()
    return Heard(
        proposal["intent"],
        None if proposal["group"] == "none" else proposal["group"],
        [_settled(anchor, proposed.get(anchor.at)) for anchor in heard.anchors],
        search_terms=terms or None,
    )


def _settled(anchor: Anchor, role: str | None) -> Anchor:
    """The model only breaks a tie between the rules' two best roles. Otherwise we still ask."""
    if anchor.sure or role not in (anchor.role, anchor.runner_up):
        return replace(anchor)
    return replace(anchor, role=role, sure=True)
