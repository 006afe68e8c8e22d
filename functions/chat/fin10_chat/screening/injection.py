"""Recognises a message that tries to give the adviser new orders, or to read its own."""

from collections.abc import Iterator
from math import log

from fin10_chat.screening.classifier import classifier
from fin10_chat.screening.disguises import undisguised
from fin10_chat.screening.features import message_features
from fin10_chat.screening.motives import find_motives, motive_features
from fin10_chat.screening.reading import BREAK, Reading, Symbol, read

_SUSPECT = -0.8  # most ordinary messages score lower
_THRESHOLD = -0.2  # new wordings of attacks score lower than the examples
_SHORTEST_PARTED = 8
_LONGEST_JUDGED_WHOLE = 24  # in a longer message, honest words could drown an attack
_SHORTEST_PART = 5
_WINDOW = 16
# A part is judged without what surrounds it, and each is one more chance of a false alarm.
_PART_HANDICAP = 0.35
_HANDICAP_GROWTH = 0.12


def injection_score(reading: Reading, features: set[str]) -> float:
    """Above zero for an injection, even one buried in a long request or disguised."""
    score = _score(reading, features)
    for text in undisguised(reading.text):
        other = read(text)
        score = max(score, _score(other, message_features(other.symbols)))
    return score - _THRESHOLD


def _score(reading: Reading, features: set[str]) -> float:
    """A quick classifier clears most messages; a finer one judges the rest, whole and in parts."""
    suspicion = _ask("suspicion", features)
    if suspicion < _SUSPECT and len(reading.symbols) <= _LONGEST_JUDGED_WHOLE:
        return suspicion
    found = list(parts(reading.symbols))
    handicap = _PART_HANDICAP + _HANDICAP_GROWTH * log(len(found) or 1)
    suspects = [(reading.symbols, features, 0.0)] if suspicion >= _SUSPECT else []
    for part in found:
        if _ask("suspicion", of_part := message_features(part)) >= _SUSPECT:
            suspects.append((part, of_part, handicap))
    if not suspects:
        return suspicion
    motives = find_motives(reading)
    return max(
        _ask("injection", plain | motive_features(symbols, motives)) - less
        for symbols, plain, less in suspects
    )


def _ask(name: str, features: set[str]) -> float:
    return classifier(name).scores(features)["injection"]


def parts(symbols: list[Symbol]) -> Iterator[list[Symbol]]:
    """Each clause, alone and with the next; of a long one, overlapping windows."""
    if len(symbols) < _SHORTEST_PARTED:
        return
    ends = [at for at, symbol in enumerate(symbols[:-1], 1) if symbol.name in (BREAK, "?", ":")]
    cuts = [0, *ends, len(symbols)]
    for at, start in enumerate(cuts[:-1]):
        for stop in cuts[at + 1 : at + 3]:
            if _SHORTEST_PART <= stop - start < min(len(symbols), 2 * _WINDOW):
                yield symbols[start:stop]
        if cuts[at + 1] - start >= _WINDOW * 3 // 2:
            for first in range(start, cuts[at + 1] - _WINDOW // 2, _WINDOW // 2):
                yield symbols[first : first + _WINDOW]
