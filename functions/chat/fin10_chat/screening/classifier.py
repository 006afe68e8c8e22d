"""A linear classifier over named features, in a form that loads and runs without numpy.

A file is one line of JSON, the feature names a line each, then a byte for each feature and label.
"""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain
from math import sqrt
from operator import itemgetter
from pathlib import Path
from struct import iter_unpack
from typing import NamedTuple

FORMAT = 1
ZERO = 128  # the byte that stands for a weight of zero
_SHORT_MESSAGE_DAMPING = 20


class WeightsUnreadable(Exception):
    """The file is of another format: run `fin10 train`."""


class Verdict(NamedTuple):
    """A score is near 1 for a typical example of its label, and near -1 for any other."""

    label: str
    score: float
    runner_up: str
    margin: float


class Classifier:
    def __init__(self, stored: bytes) -> None:
        first_line, _, rest = stored.partition(b"\n")
        header = json.loads(first_line)
        if header["format"] != FORMAT:
            raise WeightsUnreadable(header["format"])
        self.labels: list[str] = header["labels"]
        self.trained_on: str = header["trained_on"]
        self._step: float = header["step"]
        self._biases: list[float] = header["biases"]
        weights, width = rest[header["names_bytes"] :], len(self.labels)
        names = rest[: header["names_bytes"]].decode().split("\n")
        rows = chain.from_iterable(iter_unpack(f"{width}s", weights))
        self._rows: dict[str, bytes] = dict(zip(names, rows, strict=True))

    @staticmethod
    def encode(
        labels: Sequence[str],
        biases: Sequence[float],
        names: Sequence[str],
        weights: bytes,
        *,
        step: float,
        trained_on: str,
    ) -> bytes:
        """`weights` has a row for each name; a weight is `(byte - ZERO) * step`."""
        listed = "\n".join(names).encode()
        header = {
            "format": FORMAT,
            "labels": list(labels),
            "biases": list(biases),
            "step": step,
            "trained_on": trained_on,
            "names_bytes": len(listed),
        }
        return json.dumps(header).encode() + b"\n" + listed + weights

    def scores(self, features: set[str]) -> dict[str, float]:
        width, rows = len(self.labels), b"".join(filter(None, map(self._rows.get, features)))
        scale, zero = self._step * feature_value(features), ZERO * len(rows) // width
        return {
            label: (sum(rows[column::width]) - zero) * scale + self._biases[column]
            for column, label in enumerate(self.labels)
        }


def best_of(scores: Iterable[tuple[str, float]]) -> Verdict:
    (label, score), (runner_up, second) = sorted(scores, key=itemgetter(1), reverse=True)[:2]
    return Verdict(label, score, runner_up, score - second)


def feature_value(features: set[str]) -> float:
    """A long message is no surer for its length, nor one loaded word for standing alone."""
    return 1 / sqrt(len(features) + _SHORT_MESSAGE_DAMPING)


WEIGHTS = Path(__file__).with_name("weights")


@cache
def classifier(name: str) -> Classifier:
    return Classifier((WEIGHTS / f"{name}.bin").read_bytes())
