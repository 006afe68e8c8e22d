"""Gives each anchor its role, and each sum its period."""

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from decimal import Decimal

from fin10.language.quantities import Quantity
from fin10_chat.screening.classifier import best_of, classifier
from fin10_chat.screening.reading import BREAK, Reading, Symbol
from fin10_chat.understanding.anchors import anchor_features, find_anchors
from fin10_chat.understanding.commands import Period
from fin10_chat.understanding.evidence import weighed

SURE_MARGIN = 0.2
_EVIDENCE_REACH = 9
_PERSONAL = frozenset(
    {"age", "age_below", "birth_year", "school_year", "income", "cic_group", "overdue"}
    | {"debt", "no_debt", "bad_debt", "chased", "repays", "monthly"}
)
_NOT_THEIRS = 2.5
_YOUNGEST_SPEAKER = 12
_SUM_WORDS = frozenset(
    {"have", "yes", "less", "up_to", "more", "balance", "borrow", "price", "income"}
)
_LEAST_BALANCE_VND = 20_000_000
ADULT_AGE = 18
_OFFER_TERMS = frozenset({"received", "payment", "total", "interest", "per_base"})
_OWN_PLANS = frozenset(
    {"debt", "can_pay", "spending", "monthly_saving", "overdue", "elapsed", "balance"}
)
# Roles that recur, so that the "1 tháng" after one is "a month" and not a term.
_RECURRING = frozenset(
    {"income", "income_extra", "debt", "can_pay", "repays", "monthly", "spending"}
    | {"monthly_saving", "payment", "rate", "interest", "fee", "per_base", "household", "add"}
)
_ONCE = frozenset({"amount", "price", "received", "balance"})
_EACH: dict[str, Period] = {
    "each_day": "day",
    "each_week": "week",
    "each_month": "month",
    "each_year": "year",
}
_UNITS: dict[str, Period] = {"day": "day", "week": "week", "month": "month", "year": "year"}
_BARE_WORDS: dict[str, Period] = {"day_word": "day", "week_word": "week", "month_word": "month"}
_LEAST_YEARLY_PAY_VND = 36_000_000
_MOST_DAILY_VND = 3_000_000


@dataclass(slots=True)
class Anchor:
    at: int
    symbol: Symbol
    family: str
    role: str
    runner_up: str
    sure: bool
    period: Period | None = None
    lead_in: Set[str] = frozenset()  # the concepts of its clause, up to it
    scores: Mapping[str, float] = field(default_factory=dict)  # empty once a rule has decided
    shift: int = 0  # 1 or -1 when it is added to, or taken from, the figure held

    @property
    def quantity(self) -> Quantity | None:
        return self.symbol.quantity

    @property
    def value(self) -> Decimal | None:
        return self.quantity.value if self.quantity else None

    @property
    def unit(self) -> str:
        return self.symbol.quantity.unit if self.symbol.quantity else ""

    def settle(self, role: str) -> None:
        self.role = self.runner_up = role
        self.sure, self.scores = True, {}

    def doubt(self) -> None:
        """It will be asked back, however alike the classifier's two best roles were."""
        self.sure, self.runner_up, self.scores = False, "other", {}


def assign_roles(reading: Reading, *, outside_offer: bool = False) -> list[Anchor]:
    anchors: list[Anchor] = []
    previous = ""
    ruled_out = _OWN_PLANS if outside_offer else _OFFER_TERMS
    for at, family in find_anchors(reading):
        scores = classifier(family).scores(anchor_features(reading, at, previous))
        nearby = reading.symbols[max(0, at - _EVIDENCE_REACH) : at + _EVIDENCE_REACH]
        scores = weighed(scores, "role", {c for symbol in nearby for c in symbol.concepts})
        if "relative" in reading.concepts and is_said_of({"relative"}, reading.symbols, at):
            scores |= {role: scores[role] - _NOT_THEIRS for role in _PERSONAL & scores.keys()}
        verdict = best_of(pair for pair in scores.items() if pair[0] not in ruled_out)
        sure = verdict.margin >= SURE_MARGIN * (2 if family == "number" else 1)
        anchors.append(
            Anchor(
                at,
                reading.symbols[at],
                family,
                verdict.label,
                verdict.runner_up,
                sure,
                scores=scores,
            )
        )
        if family != "mention":
            previous = verdict.label
    by_place = {anchor.at: anchor for anchor in anchors}
    for anchor in anchors:
        if anchor.quantity:
            anchor.lead_in = concepts_in(clause_before(reading.symbols, anchor.at))
        if anchor.role in _RECURRING:
            anchor.period = period_of(reading.symbols, anchor, by_place)
        _overrule(reading.symbols, anchor)
    return anchors


def _overrule(symbols: Sequence[Symbol], anchor: Anchor) -> None:
    """These misreadings are too costly to leave to a score: most would end in a refusal."""
    if _is_out_of_place(symbols, anchor) or _disowns_bad_debt(symbols, anchor):
        anchor.settle("other")
    elif (
        anchor.role == "age" and anchor.family == "number" and _follows_a_sum_word(symbols, anchor)
    ):
        anchor.role = anchor.runner_up = "bare"
    elif anchor.role == "age" and anchor.value == ADULT_AGE:
        before = symbols[max(0, anchor.at - 3) : anchor.at]
        if any("under" in symbol.concepts for symbol in before):
            anchor.role = "age_below"
    elif "monthly" in (anchor.role, anchor.runner_up) and not _speaks_of_months(symbols):
        anchor.role, anchor.runner_up = (
            "bare" if role == "monthly" else role for role in (anchor.role, anchor.runner_up)
        )
    elif anchor.role == "debt" and not anchor.period and (anchor.value or 0) >= _LEAST_BALANCE_VND:
        anchor.role = "balance"


def _speaks_of_months(symbols: Sequence[Symbol]) -> bool:
    return any(
        not {"month_word", "each_month"}.isdisjoint(s.concepts) or _one_period(s) for s in symbols
    )


def _disowns_bad_debt(symbols: Sequence[Symbol], anchor: Anchor) -> bool:
    """ "Trễ vài hôm chứ không phải nợ xấu"."""
    just_before = clause_before(symbols, anchor.at)[-4:] if anchor.role == "bad_debt" else ()
    return "not_that" in concepts_in(just_before)


def _is_out_of_place(symbols: Sequence[Symbol], anchor: Anchor) -> bool:
    """A model's name ("a55"), a small child's age, or a group of people and not of debts."""
    quantity, before = anchor.quantity, symbols[max(0, anchor.at - 3) : anchor.at]
    if quantity is None or not before:
        return False
    if anchor.family == "number" and before[-1].end == quantity.start and before[-1].name.isalpha():
        return len(before[-1].name) == 1 and (anchor.value or 0) > 5
    if anchor.role == "age" and (anchor.value or 0) < _YOUNGEST_SPEAKER:
        return concepts_in(before[-2:]) & {"me", "relative"} != {"me"}
    if anchor.role == "cic_group" and quantity.unit == "people":
        if "me" in symbols[anchor.at + 1].concepts:  # "nhóm 3 mình vay được không"
            return False
        return not any({"debt", "bad_debt", "late"} & set(s.concepts) for s in symbols)
    return False


def _follows_a_sum_word(symbols: Sequence[Symbol], anchor: Anchor) -> bool:
    """The 40 of "giảm còn 40" is no age."""
    before = symbols[max(0, anchor.at - 3) : anchor.at]
    concepts = {concept for symbol in before for concept in symbol.concepts}
    bare = anchor.quantity is not None and not anchor.quantity.unit
    return bare and bool(concepts & _SUM_WORDS) and concepts.isdisjoint({"me", "age", "year_word"})


def is_said_of(
    others: Set[str], symbols: Sequence[Symbol], at: int, *, past_sums: bool = False
) -> bool:
    """Whether the clause's subject is someone else. The "em" of "mẹ em" only says whose mother."""
    speaker_at = -1
    for place in range(at - 1, max(-1, at - _EVIDENCE_REACH), -1):
        symbol = symbols[place]
        ends_it = symbol.quantity and not past_sums and not is_an_adults_age(symbol.quantity)
        if symbol.name == BREAK or ends_it:
            break
        if not others.isdisjoint(symbol.concepts) and (symbol.accented or symbol.width > 1):
            if "me" in symbol.concepts:  # "con em" is "my child" or "as for me"
                return _is_young(symbols[at].quantity)
            return speaker_at <= place + symbol.width
        if speaker_at < 0 and "me" in symbol.concepts:
            speaker_at = place
    return False


def _is_young(quantity: Quantity | None) -> bool:
    return quantity is not None and quantity.kind == "age" and (quantity.value or 0) <= ADULT_AGE


def clause_before(symbols: Sequence[Symbol], at: int) -> Sequence[Symbol]:
    """The words that lead up to a place, since the last break or quantity."""
    first = at
    while first and symbols[first - 1].name != BREAK and not symbols[first - 1].quantity:
        first -= 1
    return symbols[first:at]


def concepts_in(symbols: Iterable[Symbol]) -> set[str]:
    return {concept for symbol in symbols for concept in symbol.concepts}


def is_an_adults_age(quantity: Quantity) -> bool:
    """After "mẹ 58 tuổi" a wage is still hers; after "con 5 tuổi" it is the speaker's."""
    return quantity.kind == "age" and (quantity.value or 0) >= ADULT_AGE


def period_of(
    symbols: Sequence[Symbol], anchor: Anchor, by_place: dict[int, Anchor]
) -> Period | None:
    after = anchor.at + 1
    slash = after < len(symbols) and symbols[after].name == "/"
    before = None if slash else _period_before(symbols, anchor, by_place)
    one = by_place.get(after + slash)
    if one and not before and (period := _one_period(one.symbol)) and _fits(anchor, period):
        one.role, one.sure = "other", True
        return period
    following = symbols[after].concepts if after < len(symbols) else ()
    said = next((_EACH[concept] for concept in following if concept in _EACH), None)
    if not said and anchor.family == "percent":  # "1,5% tháng"
        words = {**_BARE_WORDS, "year_word": _UNITS["year"]}
        said = next((words[concept] for concept in following if concept in words), None)
    if anchor.role == "monthly_saving" and "each_year" in anchor.lead_in:
        before = before or "year"
    return before or (said if said and (slash or _fits(anchor, said)) else None)


def _period_before(
    symbols: Sequence[Symbol], anchor: Anchor, by_place: dict[int, Anchor]
) -> Period | None:
    for at in range(anchor.at - 1, max(-1, anchor.at - 7), -1):
        symbol = symbols[at]
        said = [_EACH.get(concept) or _BARE_WORDS.get(concept) for concept in symbol.concepts]
        if "year_word" in symbol.concepts and at and at == anchor.at - 1:
            said.append("year")
        period = _one_period(symbol) or next(filter(None, said), None)
        # Straight after another sum that recurs, it says how often that one is paid.
        last = by_place.get(at - 1)
        taken = at and (
            symbols[at - 1].name == "/" or (last and last.quantity and last.role not in _ONCE)
        )
        if period and not taken and _fits(anchor, period):
            return period
        if symbol.quantity or symbol.name == BREAK:
            return None
    return None


def _one_period(symbol: Symbol) -> Period | None:
    quantity = symbol.quantity
    return _UNITS.get(quantity.unit) if quantity and quantity.value == 1 else None


def _fits(anchor: Anchor, period: Period) -> bool:
    """In "lương 13tr 1 năm" the year is the loan's term: nobody means so small a yearly wage."""
    if anchor.family != "money" or anchor.value is None or anchor.role == "per_base":
        return True
    if period == "year":
        return anchor.value >= _LEAST_YEARLY_PAY_VND or anchor.role in ("interest", "fee")
    return period != "day" or anchor.value <= _MOST_DAILY_VND
