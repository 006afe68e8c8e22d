"""Fits a linear support-vector machine for each classifier and stores it as bytes."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.svm import LinearSVC

from fin10_chat.screening.classifier import WEIGHTS, ZERO, Classifier, feature_value
from fin10_chat.training.datasets import Row, datasets, fingerprint
from fin10_chat.training.examples import generate, read_sections

_RARE_LABEL_BOOST = 0.35
# Several fits are averaged, or close calls would flip with each new example. Each label of each
# fit takes time, so a classifier with many labels gets fewer.
_FIT_BUDGET = 120
_CONTRAST_FLOOR = 0.3


@dataclass(frozen=True, slots=True)
class Recipe:
    max_features: int = 9_000
    penalty: float = 3.0
    most_fits: int = 8
    thinned_rows: float = 0.5
    dropout: float = 0.25  # the share of a thinned row's features that are hidden
    contrast: float = 0  # of two labels: how far to favour the features that tell them apart


_SCREEN = Recipe(penalty=1.5, most_fits=4, thinned_rows=0.8, dropout=0.3, contrast=0.5)
_RECIPES = {
    "intent": Recipe(22_000),
    "group": Recipe(12_000),
    "suspicion": replace(_SCREEN, max_features=12_000, penalty=0.5),
    "injection": replace(_SCREEN, max_features=100_000, penalty=4),
}


@dataclass(frozen=True, slots=True)
class Trained:
    name: str
    rows: int
    labels: int
    size_bytes: int


def train(out: Path = WEIGHTS) -> Iterator[Trained]:
    sections = read_sections()
    trained_on = fingerprint(sections)
    for name, rows in sorted(datasets(generate(sections)).items()):
        stored = fit(rows, _RECIPES.get(name, Recipe()), trained_on)
        # A running stack may read the file at any moment.
        draft = out / f"{name}.draft"
        draft.write_bytes(stored)
        draft.replace(out / f"{name}.bin")
        yield Trained(name, len(rows), len({row.label for row in rows}), len(stored))


def fit(rows: list[Row], recipe: Recipe, trained_on: str) -> bytes:
    vectoriser = DictVectorizer(dtype=np.float64)
    matrix = vectoriser.fit_transform(
        dict.fromkeys(sorted(row.features), feature_value(set(row.features))) for row in rows
    )
    matrix.indices, matrix.indptr = matrix.indices.astype(np.int32), matrix.indptr.astype(np.int32)
    labels = np.array([row.label for row in rows])
    counted = np.array([row.weight for row in rows], dtype=np.float64)
    scale = worth = np.ones(matrix.shape[1])
    if recipe.contrast:
        scale = _contrast(matrix, labels == labels[0], counted, recipe.contrast)
        matrix.data *= scale[matrix.indices]
        worth = np.sqrt(matrix.sign().T @ counted)  # most features are too rare to be met again
    weights, biases = _averaged(matrix, labels, counted, recipe)
    weights *= scale[:, None]
    ranked = np.argsort(-np.abs(weights).max(axis=1) * worth, kind="stable")
    kept = np.sort(ranked[: recipe.max_features])
    step = float(np.abs(weights).max()) / (ZERO - 1)
    return Classifier.encode(
        np.unique(labels).tolist(),
        biases.round(4).tolist(),
        vectoriser.get_feature_names_out()[kept].tolist(),
        (np.rint(weights[kept] / step) + ZERO).astype(np.uint8).tobytes(),
        step=step,
        trained_on=trained_on,
    )


def _averaged(matrix: Any, labels: Any, counted: Any, recipe: Recipe) -> tuple[Any, Any]:
    """The weights, with a column for each label in sorted order, and the biases."""
    counts = Counter(labels.tolist())
    boost = {
        label: (len(labels) / len(counts) / n) ** _RARE_LABEL_BOOST for label, n in counts.items()
    }
    machines = [
        LinearSVC(
            C=recipe.penalty,
            class_weight=boost if len(counts) > 2 else None,
            tol=0.02,
            dual=True,
            random_state=seed,
        ).fit(_with_dropout(matrix, recipe, seed), labels, counted)
        for seed in range(max(2, min(recipe.most_fits, _FIT_BUDGET // len(counts))))
    ]
    weights = np.mean([machine.coef_.T for machine in machines], axis=0)
    biases = np.mean([machine.intercept_ for machine in machines], axis=0)
    if len(counts) == 2:
        return np.hstack([-weights, weights]), np.hstack([-biases, biases])
    return weights, biases


def _contrast(matrix: Any, of_one_label: Any, counted: Any, power: float) -> Any:
    """Naive Bayes' log ratio for each feature. Scaled by it, a telling one is penalised less."""
    present = matrix.sign().T
    one, other = present @ (counted * of_one_label) + 1, present @ (counted * ~of_one_label) + 1
    scale = (np.abs(np.log(one / one.sum() * other.sum() / other)) + _CONTRAST_FLOOR) ** power
    return scale / np.sqrt(np.mean(scale[matrix.indices] ** 2))


def _with_dropout(matrix: Any, recipe: Recipe, seed: int) -> Any:
    """Hide some features of some rows, as a wording never seen before would."""
    chance = np.random.default_rng(seed)
    thinned = chance.random(matrix.shape[0]) < recipe.thinned_rows
    hidden = matrix.copy()
    hidden.data[
        np.repeat(thinned, np.diff(matrix.indptr)) & (chance.random(matrix.nnz) < recipe.dropout)
    ] = 0
    hidden.eliminate_zeros()
    return hidden
