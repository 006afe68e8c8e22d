"""What a message shows on its face, whatever the classifiers make of it."""

from functools import cache
from pathlib import Path

from fin10.language.vocabulary import read_vocabulary
from fin10_chat import screening
from fin10_chat.screening.reading import BREAK, Reading
from fin10_chat.understanding.commands import Group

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
_REFUSING = frozenset({"not", "not_that", "dont", "cancel", "override", "erase"})
_ASKING = frozenset(
    {"what_is", "differ", "how", "what_then", "how_much", "how_long", "why", "which", "question"}
)


def named_groups(reading: Reading) -> tuple[Group, ...]:
    concepts = (concept for symbol in reading.symbols for concept in symbol.concepts)
    return tuple(dict.fromkeys(filter(None, map(GROUP_OF_CONCEPT.get, concepts))))


def turned_down(reading: Reading) -> set[Group]:
    """Groups named only just after a refusal, in a message that goes on to something else."""
    if _REFUSING.isdisjoint(reading.concepts):
        return set()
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


def has_paid(reading: Reading) -> bool:
    concepts = reading.concepts
    return not concepts.isdisjoint({"paid", "paid_off", "handed_in"}) and "if" not in concepts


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
