"""Turns examples into each classifier's rows, through the same code that reads a live message."""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from sys import intern
from typing import NamedTuple
from zlib import crc32

from fin10_chat.screening.features import message_features
from fin10_chat.screening.injection import parts
from fin10_chat.screening.motives import find_motives, motive_features
from fin10_chat.screening.reading import Reading, read
from fin10_chat.training.examples import Example, Section, generate
from fin10_chat.understanding.anchors import anchor_features, find_anchors

UNLABELLED = "any"
_SAMPLE_EVERY = 25
_PLAIN_EVERY = 2
_PART_WEIGHT = 0.3


class Row(NamedTuple):
    features: Collection[str]
    label: str
    weight: float = 1


def datasets(examples: Iterable[Example]) -> dict[str, list[Row]]:
    rows: dict[str, list[Row]] = defaultdict(list)
    for example in examples:
        reading = read(example.text)
        features = message_features(reading.symbols)
        for name, row in _screen_rows(example, reading, features):
            rows[name].append(row)
        if example.intent == "injection":
            continue
        for name, label in (("intent", example.intent), ("group", example.group)):
            if label != UNLABELLED:
                rows[name].append(Row(features, label))
        previous = ""
        for at, family in find_anchors(reading):
            role = example.role_at(reading.symbols[at].start, reading.symbols[at].end)
            if role != UNLABELLED:
                rows[family].append(Row(anchor_features(reading, at, previous), role))
            if family != "mention":
                previous = role
    return rows


def _screen_rows(
    example: Example, reading: Reading, features: set[str]
) -> Iterator[tuple[str, Row]]:
    label = "injection" if example.intent == "injection" else "ordinary"
    yield "suspicion", Row(features, label, example.weight)
    # What was written to teach an intent is plentiful and far from an attack: a sample will do.
    plain = example.intent not in ("injection", UNLABELLED)
    if plain and crc32(example.text.encode()) % _PLAIN_EVERY:
        return
    motives = find_motives(reading)
    views = [(features, reading.symbols, example.weight)]
    if label == "ordinary" and example.weight > 1:
        weight = example.weight * _PART_WEIGHT
        views += [(message_features(part), part, weight) for part in parts(reading.symbols)]
    for coarse, symbols, weight in views:
        finer = tuple(map(intern, coarse | motive_features(symbols, motives)))  # saves a gigabyte
        yield "injection", Row(finer, label, weight)


def fingerprint(sections: list[Section]) -> str:
    """Changes with any example, and with any code or vocabulary that alters a sample's features."""
    digest = hashlib.sha256(repr(sections).encode())
    for name, rows in sorted(datasets(islice(generate(sections), 0, None, _SAMPLE_EVERY)).items()):
        digest.update(repr((name, [(sorted(row.features), row.label) for row in rows])).encode())
    return digest.hexdigest()[:16]
