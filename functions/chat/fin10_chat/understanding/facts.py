"""Decides which fact each quantity states. In any doubt it asks rather than holds."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from fin10_chat.screening.reading import Reading
from fin10_chat.understanding.close_calls import settle_close_calls
from fin10_chat.understanding.commands import Group, SetFact, UnsetFact, UnsureQuantity
from fin10_chat.understanding.context import Context
from fin10_chat.understanding.cues import Figures
from fin10_chat.understanding.placing import OPEN_ROLES, Claims, Placer, suits
from fin10_chat.understanding.recasting import recast
from fin10_chat.understanding.revisions import relate_to_held, taken_back
from fin10_chat.understanding.roles import Anchor, concepts_in
from fin10_chat.understanding.values import FACT_OF_ROLE, SLOTS, Reckoned, Slot, reckon
from fin10_chat.understanding.whose import drop_hearsay

_ALIKE = (
    {"amount", "price", "have", "bare"},
    {"can_pay", "repays"},
    {"income", "monthly"},
    {"debt", "monthly"},
)
_REPLACING = frozenset({"correction", "total", "up_to", "now", "take_home", "instead", "not"})
_SUPERSEDING = frozenset({"oops", "only", "change", "ago"})  # unless the figures add up
_A_PART = frozenset({"each_quarter", "each_one"})
_ONLY_IN_GROUPS = {
    "monthly_saving": ("saving",),
    "monthly_spending": ("credit_card",),
    "sum_insured": ("insurance",),
    "insured_age": ("insurance",),
    "down_payment": ("pay_later",),
    "max_monthly_payment": ("loan", "pay_later", None),
    "amount": ("loan", "pay_later", "saving", None),
    "term_months": ("loan", "pay_later", "saving", None),
}


class FactFinder:
    def __init__(
        self, reading: Reading, anchors: Sequence[Anchor], context: Context, group: Group | None
    ) -> None:
        self._reading = reading
        self._anchors = [anchor for anchor in anchors if anchor.quantity]
        self._denies_debt = any(anchor.role == "no_debt" and anchor.sure for anchor in anchors)
        self._context = context
        self._group = group
        self._same_need = group == context.group
        self._claims: Claims = {}

    def commands(self) -> Iterator[SetFact | UnsureQuantity | UnsetFact]:
        if self._anchors:
            self._settle_roles()
        for anchor in self._anchors:
            if fact := self._stated_fact(anchor):
                self._claims.setdefault(fact, []).append(anchor)
        self._net_of_down_payment()
        self._forget_ended_debts()
        placer = Placer(self._reading, self._anchors, self._context, self._group, self._claims)
        if said_no := placer.says_no_to_debts():
            yield SetFact("monthly_debt", 0, self._reading.text)
        for anchor in self._anchors:
            if anchor.role in OPEN_ROLES:
                placer.place(anchor, denies_debt=self._denies_debt or said_no)
        yield from self._household()
        if self._context.facts or self._context.asked:
            restated = [*self._claims, "monthly_debt" if self._denies_debt else None]
            yield from taken_back(self._reading, self._anchors, self._context, restated)
        for claimed, anchors in self._claims.items():
            if claimed is None:
                yield self._command(None, Reckoned(_whole(anchors[0]), "role"), anchors[0])
            elif self._group in _ONLY_IN_GROUPS.get(claimed, (self._group,)):
                anchors.sort(key=lambda anchor: anchor.at)
                command = self._command(claimed, self._settle(claimed, anchors), anchors[-1])
                if isinstance(command, SetFact) and claimed == "monthly_debt":
                    command = replace(command, summed=command.value != anchors[-1].value)
                yield command

    def _settle_roles(self) -> None:
        """Whose each figure is, what it does to those held, and then what is left in doubt."""
        figures = Figures(self._reading, self._anchors, self._context, self._group)
        drop_hearsay(figures)
        if self._context.facts:
            relate_to_held(self._reading, self._anchors, self._context, self._group)
        recast(figures)
        settle_close_calls(figures)

    def _net_of_down_payment(self) -> None:
        """In "máy 15tr, trả trước 5tr, còn 10tr" the last sum has the down payment taken off."""
        if not (down := self._claims.get("down_payment")):
            return
        sums = [a for a in self._anchors if a.role in ("amount", "price") and a.value]
        if len(sums) == 2 and (sums[0].value or 0) - (sums[1].value or 0) == down[0].value:
            self._claims["amount"] = [sums[1]]
            del self._claims["down_payment"]

    def _forget_ended_debts(self) -> None:
        debts = self._claims.get("monthly_debt")
        after = self._reading.symbols[debts[-1].at :] if debts and self._denies_debt else ()
        if any(not {"now", "paid_off"}.isdisjoint(symbol.concepts) for symbol in after):
            del self._claims["monthly_debt"]

    def _household(self) -> Iterator[UnsureQuantity]:
        """A couple's pay is not the borrower's, so ask for their own share."""
        known = "monthly_income" in self._claims or "monthly_income" in self._context.facts
        if not known and any(anchor.role == "household" for anchor in self._anchors):
            yield UnsureQuantity("shared", "monthly_income", None, self._reading.text)

    def _stated_fact(self, anchor: Anchor) -> str | None:
        if anchor.quantity and anchor.quantity.unit in ("engine_cc", "seats"):
            return anchor.quantity.unit if self._group == "insurance" else None
        fact = FACT_OF_ROLE.get(anchor.role)
        return fact if fact and suits(anchor, SLOTS[fact]) else None

    def _settle(self, fact: str, anchors: list[Anchor]) -> Reckoned:
        """Debts add up, and so does extra pay. Otherwise a second figure must be a correction."""
        last = anchors[-1]
        if len(anchors) == 1 and last.sure and not last.shift and last.role != "income_extra":
            return self._value(fact, last)
        values = [self._value(fact, anchor) for anchor in anchors]
        result = values[-1]
        between = self._reading.symbols[anchors[0].at : last.at]
        said_between = {concept for symbol in between for concept in symbol.concepts}
        if last.role not in OPEN_ROLES:
            said_between.discard("not")  # "không" corrects only a figure that stands alone
        adds_up = fact == "monthly_debt" or any(a.role == "income_extra" for a in anchors)
        if fact == "monthly_income":
            said_between.discard("only")  # without diacritics it is also "spends"
        if not adds_up and said_between & _SUPERSEDING:
            said_between.add("correction")
        if len(anchors) > 1 and said_between.isdisjoint(_REPLACING):
            if adds_up:
                result = _total_among(values, fact) or _sum(values, SLOTS[fact])
            elif len({value.value for value in values}) > 1:
                if last.sure and fact != "monthly_income" and sum(a.sure for a in anchors) == 1:
                    return result
                result = replace(result, doubt=result.doubt or "role")
        else:
            anchors = [last]  # a doubt about a figure that was replaced no longer matters
        shifts = [anchor.shift or anchor.role == "income_extra" for anchor in anchors]
        if all(shifts) and fact in self._context.facts:
            step = replace(result, value=result.value and result.value * shifts[-1])
            result = _sum([self._held(fact), step], SLOTS[fact])
        if not result.doubt and not all(_agreed(anchor, fact) for anchor in anchors):
            return replace(result, doubt="role")
        return result

    def _value(self, fact: str, anchor: Anchor) -> Reckoned:
        if anchor.quantity is None:
            return Reckoned(None, "role")
        if anchor.family == "percent":
            return self._share_of_price(anchor)
        value = reckon(fact, anchor.quantity, anchor.period)
        if SLOTS[fact].monthly and value.value and self._is_not_the_whole(anchor):
            return Reckoned(None, "period")
        if fact == "amount" and value.value and self._is_not_the_whole(anchor):
            return Reckoned(None, "vague")
        if anchor.role == "price" and (have := [a for a in self._anchors if a.role == "have"]):
            return self._gap(value, have)
        if anchor.role not in ("add", "subtract") or value.value is None:
            return value
        held = self._held(fact) if self._same_need else Reckoned(None)
        if held.value is None:
            return value if anchor.role == "add" else Reckoned(None, "role")
        change = replace(value, value=value.value if anchor.role == "add" else -value.value)
        return _sum([held, change], SLOTS[fact])

    def _is_not_the_whole(self, anchor: Anchor) -> bool:
        """It is for a quarter, or for each of several debts or purchases."""
        if _A_PART.isdisjoint(self._reading.concepts):
            return False
        beside = concepts_in(self._reading.symbols[anchor.at + 1 : anchor.at + 2]) | anchor.lead_in
        return not beside.isdisjoint(_A_PART)

    def _gap(self, price: Reckoned, have: Sequence[Anchor]) -> Reckoned:
        """The need is likely what is lacking, but only some say so."""
        gap = (price.value or 0) - sum(int(anchor.value or 0) for anchor in have)
        if price.doubt or gap < SLOTS["amount"].least or not all(map(_whole, have)):
            return Reckoned(None, "role")
        said = "the_rest" in self._reading.concepts and self._group == "loan"
        return Reckoned(gap, None if said else "role")

    def _share_of_price(self, share: Anchor) -> Reckoned:
        prices = self._claims.get("amount")
        price = self._value("amount", prices[-1]) if prices else self._held("amount")
        if price.value is None or price.doubt or share.value is None or share.value > 100:
            return Reckoned(None, "role")
        return Reckoned(int(price.value * share.value / 100))

    def _held(self, fact: str) -> Reckoned:
        held = self._context.facts.get(fact)
        return Reckoned(held) if isinstance(held, int) else Reckoned(0, "role")

    def _command(
        self, fact: str | None, found: Reckoned, anchor: Anchor
    ) -> SetFact | UnsureQuantity:
        source = self._reading.sentence_at(anchor.symbol.start)
        if fact and found.value is not None and not found.doubt:
            return SetFact(fact, found.value, source)
        unit = SLOTS[fact].unit if fact else "vnd"
        if unit == "days" or unit == "count":  # no wording offers a guess at these
            return UnsureQuantity(found.doubt or "vague", fact, None, source)
        return UnsureQuantity(
            found.doubt or "vague", fact, found.value, source, unit, found.slang_word
        )


def _agreed(anchor: Anchor, fact: str) -> bool:
    """A close call does not matter when both roles lead to the same fact."""
    rivals = {anchor.role, anchor.runner_up}
    same = FACT_OF_ROLE.get(anchor.runner_up) == fact and (
        anchor.role in OPEN_ROLES or FACT_OF_ROLE.get(anchor.role) == fact
    )
    return anchor.sure or same or any(rivals <= alike for alike in _ALIKE)


def _total_among(parts: Sequence[Reckoned], fact: str) -> Reckoned | None:
    """The 25 of "25tr (lương 18tr + cho thuê 7tr)"."""
    whole = sum(part.value or 0 for part in parts)
    totals = [part for part in (parts[0], parts[-1]) if (part.value or 0) * 2 == whole]
    return totals[0] if totals and len(parts) > 2 and fact == "monthly_income" else None


def _sum(parts: Sequence[Reckoned], slot: Slot) -> Reckoned:
    doubtful = next((part for part in parts if part.doubt), Reckoned(None))
    if any(part.value is None for part in parts):
        return replace(doubtful, value=None)
    total = sum(part.value or 0 for part in parts)
    return (
        replace(doubtful, value=total)
        if slot.least <= total <= slot.most
        else Reckoned(None, "absurd")
    )


def _whole(anchor: Anchor) -> int | None:
    found = reckon("amount", anchor.quantity) if anchor.quantity else Reckoned(None)
    return None if found.doubt else found.value
