"""What the words around a figure say for it, apart from any score."""

from collections.abc import Sequence
from dataclasses import dataclass

from fin10_chat.screening.reading import Reading
from fin10_chat.understanding.anchors import stray_words
from fin10_chat.understanding.commands import Group
from fin10_chat.understanding.context import Context
from fin10_chat.understanding.roles import Anchor, concepts_in, is_said_of

WORDS_FOR = {
    "amount": ("borrow", "loan", "sum", "want", "put", "saving", "short", "pay_later", "change"),
    "term_months": ("borrow", "term", "repay", "put", "saving", "pay_later", "change", "offer"),
    "monthly_income": ("income", "take_home"),
    "monthly_debt": ("debt", "ongoing", "repay"),
    "max_monthly_payment": ("afford", "idle"),
    "monthly_saving": ("put", "saving", "idle"),
    "days_overdue": ("late",),
    "age": ("me", "age"),
}
ANOTHER_MATTER = frozenset({"they", "formerly", "expense", "turnover", "one_off", "limit"})
NAMING_THE_AMOUNT = frozenset(
    {"borrow", "loan", "sum", "price", "buy", "want", "correction", "put", "saving", "income"}
)


@dataclass(frozen=True, slots=True)
class Figures:
    """A message's quantities, where the conversation stands, and the group that they are for."""

    reading: Reading
    anchors: Sequence[Anchor]
    context: Context
    group: Group | None

    def holds(self, fact: str) -> bool:
        """Whether the need under way already has this fact."""
        return self.group == self.context.group and fact in self.context.facts

    def has_role(self, *roles: str, besides: Anchor | None = None) -> bool:
        return any(other.role in roles and other is not besides for other in self.anchors)

    def is_named(self, anchor: Anchor, fact: str) -> bool:
        """Its own clause has a word for the fact, and none for another person or time."""
        if anchor.lead_in.isdisjoint(WORDS_FOR.get(fact, ())) or anchor.lead_in & ANOTHER_MATTER:
            return False
        return "relative" not in self.reading.concepts or not is_said_of(
            {"relative"}, self.reading.symbols, anchor.at, past_sums=True
        )

    def is_monthly(self, anchor: Anchor) -> bool:
        after = self.reading.symbols[anchor.at + 1 : anchor.at + 2]
        a_month = any(
            s.quantity and s.quantity.value == 1 and s.quantity.unit == "month" for s in after
        )
        return a_month or "each_month" in anchor.lead_in or "each_month" in concepts_in(after)

    def strays(self, anchor: Anchor) -> int:
        symbols = self.reading.symbols
        return stray_words(symbols[: anchor.at][::-1]) + stray_words(symbols[anchor.at + 1 :])

    @property
    def reads_back(self) -> bool:
        """ "Tháng 2tr4 hả" quotes one of our own figures."""
        return bool(self.context.offers_shown) and "question" in self.reading.concepts
