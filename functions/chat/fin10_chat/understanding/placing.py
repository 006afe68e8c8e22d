"""Places a figure whose sentence does not say what it is: a bare answer, or a correction."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from fin10.language.quantities import MILLION
from fin10_chat.screening.reading import BREAK, Reading
from fin10_chat.understanding.anchors import stray_words
from fin10_chat.understanding.commands import Group
from fin10_chat.understanding.context import Context
from fin10_chat.understanding.roles import Anchor, clause_before, concepts_in
from fin10_chat.understanding.values import A_SLIP, SLOTS, USUAL_TERMS, Slot

Claims: TypeAlias = dict[str | None, list[Anchor]]  # under None, sums of no known fact

OPEN_ROLES = frozenset({"bare", "monthly", "repays", "price", "have", "add", "subtract"})
_MONTHLY_OF_GROUP = {"saving": "monthly_saving", "credit_card": "monthly_spending"}
_FACT_OF_WORD = {
    "income": "monthly_income",
    "debt": "monthly_debt",
    "borrow": "amount",
    "sum": "amount",
}
_REPAYMENTS = ("monthly_debt", "max_monthly_payment")
_ADULT_AGES = range(18, 76)
_LEAST_PAY_VND = 1_000_000


class Placer:
    """Adds to `claims`, which already holds the figures whose sentences named their facts."""

    def __init__(
        self,
        reading: Reading,
        anchors: Sequence[Anchor],
        context: Context,
        group: Group | None,
        claims: Claims,
    ) -> None:
        self._reading = reading
        self._anchors = anchors
        self._context = context
        self._group = group
        self._claims = claims
        self._has_amount = group == context.group and "amount" in context.facts

    def says_no_to_debts(self) -> bool:
        """The second answer of "8 triệu, không có", or the end of "vợ góp 2tr chứ mình không"."""
        symbols = self._reading.symbols
        if "monthly_debt" not in self._context.asked or not self._anchors or self._context.pending:
            return False
        for at in range(self._anchors[0].at + 1, len(symbols)):
            opens = symbols[at - 1].name == BREAK or "me" in symbols[at - 1].concepts
            if "not" in symbols[at].concepts and opens:
                rest = [s for s in symbols[at + 1 : at + 3] if "yes" not in s.concepts]
                return "monthly_debt" not in self._claims and (not rest or rest[0].name == BREAK)
        return False

    def place(self, anchor: Anchor, *, denies_debt: bool) -> None:
        before = self._reading.symbols[max(0, anchor.at - 1)].concepts
        if "dont" in before or (anchor.role == "have" and self._group != "saving"):
            return
        if anchor.role in ("price", "have", "add", "subtract"):
            fact: str | None = self._changed_fact(anchor)
            if fact in self._claims:
                return
        else:
            fact = self._called_wrong(anchor) or self._corrected_fact(anchor)
            fact = fact or self._answered_fact(anchor, denies_debt)
        if fact or self._is_worth_asking(anchor):
            self._claims.setdefault(fact, []).append(anchor)

    def _changed_fact(self, anchor: Anchor) -> str:
        if anchor.family == "duration":
            return "term_months"
        monthly = _MONTHLY_OF_GROUP.get(self._group or "", "")
        by_the_month = anchor.period or not self._has_amount
        changes = anchor.role in ("add", "subtract") and monthly in self._context.facts
        return monthly if changes and by_the_month else "amount"

    def _is_worth_asking(self, anchor: Anchor) -> bool:
        """A sum that stands alone was meant as a fact. One inside a story seldom is."""
        restated = any(o is not anchor and o.value == anchor.value for o in self._anchors)
        in_a_story = self._claims and len(clause_before(self._reading.symbols, anchor.at)) > 1
        read_back = self._context.offers_shown and "question" in self._reading.concepts
        return (
            anchor.family == "money"
            and bool(anchor.value)
            and not (restated or in_a_story or read_back)
        )

    def _corrected_fact(self, anchor: Anchor) -> str | None:
        """ "25tr chứ không phải 20tr" and "à nhầm, 25tr" replace something already said."""
        denied = [other.value or 0 for other in self._anchors if other.role == "denied"]
        denied += [value * MILLION for value in denied]  # "không phải 20 mà là 25 triệu"
        for fact, held in self._context.facts.items():
            if held in denied and fact in SLOTS and suits(anchor, SLOTS[fact]):
                return fact
        if not self._is_corrected(anchor):
            return None
        earlier = {
            other.at: fact
            for fact, claims in self._claims.items()
            for other in claims
            if fact and other.at < anchor.at and _suiting(anchor, [fact])
        }
        if earlier:
            return earlier[max(earlier)]
        said = _suiting(anchor, self._context.last_said) or _suiting(anchor, self._context.facts)
        if self._context.pending or not said:
            return None
        said.sort(key=lambda fact: self._unlikeness(fact, anchor))
        if len(said) == 1:
            return said[0]
        if "amount" in said and "term_months" in self._claims:
            anchor.sure = True  # a sum that comes with a term is the one to borrow
            return "amount"
        # The figure most like the new one is the likely slip, but never change a wage unasked.
        anchor.sure = False
        if said[0] != "amount":
            anchor.doubt()
        may_vary = "amount" in said and self._unlikeness("amount", anchor) * 2 < (anchor.value or 0)
        return "amount" if may_vary and self._context.offers_shown else said[0]

    def _unlikeness(self, fact: str, anchor: Anchor) -> float:
        held = self._context.facts.get(fact)
        return abs(held - float(anchor.value or 0)) if isinstance(held, int) else float("inf")

    def _is_corrected(self, anchor: Anchor) -> bool:
        """A word of correction anywhere, or a "thôi" or "không" just before the figure."""
        before = self._reading.symbols[max(0, anchor.at - 2) : anchor.at]
        turned = not concepts_in(before).isdisjoint({"instead", "not"})
        turned = (
            turned
            and not anchor.period
            and not stray_words(self._reading.symbols[: anchor.at][::-1])
        )
        if "oops" in anchor.lead_in and self._anchors[0].role == "amount":  # "20tr, à 24tr"
            return True
        first = anchor is self._anchors[0] or not self._context.asked
        if turned and (first or "correction" in self._reading.concepts):
            return True
        # In "2tr, à không 2tr3" the first is the slip, and corrects nothing.
        later = [o for o in self._anchors if o.at > anchor.at and o.role == "bare"]
        said = concepts_in(self._reading.symbols[: anchor.at]) if later else self._reading.concepts
        return "correction" in said

    def _answered_fact(self, anchor: Anchor, denies_debt: bool) -> str | None:
        pending = self._context.pending
        awaited = [pending.fact] if pending and pending.fact else []
        open_facts = [
            fact
            for fact in (*awaited, *self._context.asked)
            if fact in SLOTS and fact not in self._claims and suits(anchor, SLOTS[fact])
        ]
        if denies_debt and anchor.value:
            open_facts = [fact for fact in open_facts if fact != "monthly_debt"]
        if anchor.role == "repays":
            owed = "monthly_debt" in open_facts and "amount" not in self._claims
            owed = owed or self._group == "credit_card"  # a card has no instalment to choose
            return "monthly_debt" if owed else "max_monthly_payment"
        if anchor.role == "monthly" or anchor.period:
            open_facts = [fact for fact in open_facts if SLOTS[fact].monthly]
            if not open_facts:
                return self._unasked_monthly_fact(anchor)
        if anchor.value == 0:
            open_facts.sort(key=lambda fact: fact != "monthly_debt")
        if self._is_an_age_after_sums(anchor) and "term_months" not in open_facts:
            return "age"
        if open_facts:
            return self._if_plausible(anchor, open_facts[0])
        if anchor.family == "number":
            return self._lone_number(anchor)
        if anchor.family != "money" or "amount" in self._claims:
            return None
        return self._unasked_sum(anchor)

    def _unasked_sum(self, anchor: Anchor) -> str | None:
        context = self._context
        if not self._has_amount:
            anchor.sure |= any(other.role == "denied" for other in self._anchors)
            return "amount"
        if near := self._near_a_held_sum(anchor):
            return near
        if stray_words(self._reading.symbols[: anchor.at][::-1]):
            return None
        just_said = "oops" in anchor.lead_in and context.last_said == ("amount",)
        if just_said or not self._after(anchor).isdisjoint({"instead", "what_then"}):
            return "amount"
        if context.asked:
            anchor.doubt()
        may_be_pay = self._group != "saving" and "monthly_income" not in context.facts
        return None if may_be_pay and not context.asked else "amount"

    def _after(self, anchor: Anchor) -> set[str]:
        return concepts_in(self._reading.symbols[anchor.at + 1 :])

    def _called_wrong(self, anchor: Anchor) -> str | None:
        """ "Lương cũng sai, 15tr" names the fact before it gives the figure."""
        said = concepts_in(self._reading.symbols[: anchor.at])
        named = {fact for concept, fact in _FACT_OF_WORD.items() if concept in said}
        mends = not self._reading.concepts.isdisjoint({"wrong", "correction"})
        if mends and len(named) == len(self._anchors) == 1 and anchor.family == "money":
            anchor.sure = True
            return named.pop()
        return None

    def _near_a_held_sum(self, anchor: Anchor) -> str | None:
        """ "Sao ghi 10tr, mình nói 16tr" mends the fact that holds 10, and "có 68tr5 à" a 70."""
        facts = self._context.facts
        sums = _suiting(anchor, facts)
        cited = [f for f in sums for o in self._anchors if o.at < anchor.at and o.value == facts[f]]
        if len(cited) == 1:
            anchor.sure = True
            return cited[0]
        nearest = min(sums, key=lambda fact: self._unlikeness(fact, anchor))
        if self._unlikeness(nearest, anchor) * A_SLIP > (anchor.value or 0):
            return None
        if nearest != "amount" or self._context.asked:
            anchor.doubt()
        return nearest

    def _is_an_age_after_sums(self, anchor: Anchor) -> bool:
        """Whoever writes "8 triệu, không, 22" gives units to their sums."""
        sums = any(other.family == "money" and other.at < anchor.at for other in self._anchors)
        unknown = "age" not in self._context.facts and "age" not in self._claims
        listed = (
            sums and self._context.asked and not clause_before(self._reading.symbols, anchor.at)
        )
        return (
            bool(listed) and unknown and anchor.family == "number" and anchor.value in _ADULT_AGES
        )

    def _if_plausible(self, anchor: Anchor, fact: str) -> str:
        """A sum that cannot well be the answer is about something else."""
        value, income = anchor.value or 0, self._context.facts.get("monthly_income")
        if anchor.family != "money" or self._context.pending or not value:
            return fact
        if fact == "monthly_debt" and isinstance(income, int) and value * 5 > income * 4:
            anchor.doubt()
            held = _suiting(anchor, self._context.facts)
            return min(held, key=lambda other: self._unlikeness(other, anchor), default=fact)
        if fact == "monthly_income" and value < _LEAST_PAY_VND:
            anchor.doubt()
        return fact

    def _lone_number(self, anchor: Anchor) -> str | None:
        """ "Vậy 50 thì sao", under the offers, varies the sum or the term."""
        context = self._context
        if len(self._anchors) > 1 or not anchor.value or not self._has_amount:
            return None
        if anchor.value in USUAL_TERMS and context.last_said != ("amount",):
            if context.last_said != ("term_months",):
                anchor.doubt()
            return "term_months"
        alone = len(self._reading.symbols) == 1
        if alone and "age" not in context.facts and anchor.value in _ADULT_AGES:
            anchor.doubt()
            return "age"
        return None if anchor.value <= context.offers_shown else "amount"

    def _unasked_monthly_fact(self, anchor: Anchor) -> str | None:
        if self._group in _MONTHLY_OF_GROUP:
            return _MONTHLY_OF_GROUP[self._group]
        if "monthly_income" in self._claims or "monthly_income" in self._context.facts:
            return None
        anchor.doubt()  # most often it is their pay, but ask
        return "monthly_income"


def suits(anchor: Anchor, slot: Slot) -> bool:
    """Whether a quantity of this shape can be that fact at all."""
    if anchor.family == "number":
        plain = anchor.quantity is not None and anchor.quantity.kind == "number"
        return plain or slot.unit in ("count", "months") or anchor.role == "insured_age"
    if anchor.family == "percent":
        return slot is SLOTS["down_payment"]  # a share of the price
    units = {"money": "vnd", "duration": "months days", "age": "years_old"}
    return slot.unit in units[anchor.family]


def _suiting(anchor: Anchor, facts: Iterable[str]) -> list[str]:
    """Of these facts, the ones that the figure could correct."""
    fitting = [fact for fact in facts if fact in SLOTS and suits(anchor, SLOTS[fact])]
    if anchor.role == "repays":
        return [fact for fact in fitting if fact in _REPAYMENTS]
    return [fact for fact in fitting if SLOTS[fact].monthly or anchor.role != "monthly"]
