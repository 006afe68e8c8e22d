"""Finds sums of money, rates, durations, ages and other numbers, in digits or in words.

The grammar, with its words in `data/quantities.toml`:

    quantity = numeral [joiner numeral] (money | duration | unit | counted noun | nothing)
    money    = scale [tail] [currency] | slang [tail] | currency
    tail     = "rưỡi" | numeral smaller-scale [tail] | digits after the point, as in 1tr5
    rate     = a small sum, a million and perhaps a period, in any order, as in 1tr/ngày/2k
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Literal, TypeAlias

from fin10.language.numerals import HALF, Cursor, Numeral, has_unit, last_digit, read_numeral
from fin10.language.per_million import a_million_follows, with_rates_per_million
from fin10.language.tokens import Token, tokenise

Kind: TypeAlias = Literal["money", "percent", "duration", "age", "date", "measure", "number"]
Doubt: TypeAlias = Literal["slang", "vague", "range", "foreign", "negative", "no_unit"]
THOUSAND, MILLION = 1_000, 1_000_000


@dataclass(slots=True)
class Quantity:
    """`value` is in đồng for money, and otherwise in `unit`. With a `doubt` it is only a guess.

    `start` and `end` are offsets into the text; `first` and `stop` index its tokens.
    """

    kind: Kind
    value: Decimal | None
    first: int
    stop: int
    unit: str = ""  # day, week, month or year; a counted noun's class; a slang word
    doubt: Doubt | None = None
    spelled: bool = False
    start: int = 0
    end: int = 0
    per: str = ""  # the period of a rate per million, where one was said


def find_quantities(text: str) -> list[Quantity]:
    """The quantities in normalised text, in order and never overlapping."""
    return quantities_among(tokenise(text))


def quantities_among(tokens: Sequence[Token]) -> list[Quantity]:
    cursor = Cursor(tokens)
    found: list[Quantity] = []
    for at in cursor.starts("numeral", "scale", "slang_worth", "point"):
        if found and at < found[-1].stop:
            continue
        quantity = _date(cursor, at) or _quantity(cursor, at)
        if quantity is None:
            continue
        if found and _is_range(cursor, found[-1], quantity):
            quantity = replace(quantity, first=found.pop().first, doubt="range", value=None)
        elif _is_negative(cursor, at):
            quantity = replace(quantity, doubt="negative")
        elif cursor.typed(at - 1) in ("$", "€"):
            quantity = replace(quantity, kind="money", doubt="foreign", value=None)
        elif found and _is_lent_short(cursor, found[-1], quantity):
            found[-1], quantity = _in_millions(found[-1]), _in_millions(quantity)
        quantity.start, quantity.end = tokens[quantity.first].start, tokens[quantity.stop - 1].end
        found.append(quantity)
    return with_rates_per_million(cursor, found)


def _is_lent_short(cursor: Cursor, owed: Quantity, received: Quantity) -> bool:
    """ "Bốc 10 ăn 8" is ten million owed for eight in hand."""
    if cursor.match("joiner", owed.stop) != ("nets", received.first):
        return False
    whole, part = _in_millions(owed).value or 0, _in_millions(received).value or 0
    return {owed.kind, received.kind} <= {"money", "number"} and part < whole < part * 2


def _in_millions(sum_: Quantity) -> Quantity:
    if (sum_.value or 0) >= THOUSAND:
        return sum_
    return replace(sum_, kind="money", value=(sum_.value or Decimal(0)) * MILLION, unit="")


def _is_range(cursor: Cursor, low: Quantity, high: Quantity) -> bool:
    if low.value is None or high.value is None or high.kind in ("number", "date", "measure"):
        return False
    if low.stop == high.first:  # "5 6 triệu" and "30 40 triệu", but not "nhóm 2 3 tháng nay"
        steps = (1,) if int(low.value) % 10 else (1, 10)
        follows = any(cursor.typed(high.first) == str(low.value + step) for step in steps)
        return low.kind == "number" and high.kind == "money" and follows
    if cursor.match("joiner", low.stop) != ("to", high.first):
        return False
    if low.kind == "number":
        upper = read_numeral(cursor, high.first)
        return upper is not None and upper.value is not None and low.value < upper.value
    spaced_dash = not cursor.is_word(low.stop) and not cursor.glued(low.stop)
    alike = (low.kind, low.unit) == (high.kind, high.unit)
    return alike and low.value < high.value <= low.value * (2 if spaced_dash else 10)


def _is_negative(cursor: Cursor, at: int) -> bool:
    if cursor.typed(at - 1) == "-":
        bullet = cursor.typed(at - 2) == "\n"
        return cursor.glued(at) and not cursor.glued(at - 1) and not bullet
    return cursor.label("joiner", at - 1) == "minus"


def _date(cursor: Cursor, at: int) -> Quantity | None:
    if not cursor.is_digits(at) or not cursor.typed(at).isdigit():
        return None
    stop = at + 1
    while cursor.typed(stop) in ("/", ":") and cursor.glued(stop) and cursor.is_digits(stop + 1):
        stop += 2
    if stop > at + 1 and not has_unit(cursor, stop) and len(cursor.typed(at)) <= 2:
        year = cursor.typed(stop - 1)
        is_year = len(year) == 4 and year.isdigit()
        return Quantity("date", Decimal(year) if is_year else None, at, stop)
    before, after = cursor.label("calendar", at - 1), cursor.label("calendar", at + 1)
    if before == "day" and after == "month" and cursor.is_digits(at + 2):
        counts = has_unit(cursor, at + 3) and not cursor.match("looks_like_scale", at + 3)
        return None if counts else Quantity("date", None, at, at + 3)
    if before == "day" and after == "month" and cursor.label("calendar", at + 2) == "which":
        return Quantity("date", None, at, at + 3)
    if before == "month" and after == "which_year":
        return Quantity("date", None, at, at + 1)
    year = cursor.typed(at + 2)
    short_year = cursor.is_digits(at + 2) and cursor.glued(at + 2) and len(year) <= 2
    if short_year and cursor.typed(at) + cursor.typed(at + 1) == "2k":  # born in "2k7"
        return Quantity("date", Decimal(2000 + int(year)), at, at + 3)
    return None


def _quantity(cursor: Cursor, at: int) -> Quantity | None:
    numeral = read_numeral(cursor, at)
    if numeral and numeral.spelled and _is_no_number(cursor, at, numeral):
        return None
    # "triệu rưỡi", "năm rưỡi" and "phân rưỡi" leave out the "một".
    halved = cursor.label("numeral", at + 1) == "and_a_half"
    if halved and (has_unit(cursor, at) or cursor.match("point", at)):
        numeral = Numeral(Decimal(1), at, spelled=True)
    if numeral is None:
        return None
    quantity = _money(cursor, at, numeral) or _other(cursor, at, numeral)
    if quantity is None or quantity.doubt:
        return quantity
    if numeral.value is None or numeral.up_to:
        return replace(quantity, value=None, doubt="range" if numeral.up_to else "vague")
    return quantity


def _is_no_number(cursor: Cursor, at: int, numeral: Numeral) -> bool:
    """ "Tra sau ba thang" is to pay later, for three months, and not for sixty-three."""
    if cursor.match("unit", at - 1) == ("percent", at + 1):  # "mấy phần trăm năm"
        return True
    if cursor.label("calendar", at) != "after":
        return False
    run_together = numeral.stop == at + 2 and last_digit(cursor, at + 1) is not None
    unlikely = run_together or cursor.match("currency", numeral.stop) is not None
    return unlikely and cursor.label("calendar", at - 1) == "before_after"


def _scale(cursor: Cursor, at: int) -> tuple[int, int] | None:
    """A scale and where it stops. One letter is a scale only straight after digits."""
    if cursor.is_digits(at - 1) and cursor.typed(at) in ("k", "m"):
        if cursor.typed(at) == "k":
            return THOUSAND, at + 1
        area = cursor.typed(at + 1) in ("2", "3") and len(cursor.typed(at - 1)) > 1
        return (MILLION, at + 1) if cursor.glued(at) and not area else None
    found = cursor.match("scale", at)
    return (int(found[0]), found[1]) if found else None


def _money(cursor: Cursor, at: int, numeral: Numeral) -> Quantity | None:
    count = numeral.value or Decimal(0)
    if cursor.label("not_money", numeral.stop) == "thing":
        return Quantity("measure", numeral.value, at, numeral.stop, "things")
    if slang := cursor.match("slang", numeral.stop):
        worth = cursor.label("slang_worth", numeral.stop)
        value, stop = _with_tail(cursor, count, int(worth or MILLION), slang[1])
        guess = value if worth and numeral.value and not numeral.up_to else None
        return Quantity("money", guess, at, stop, slang[0], "slang", numeral.spelled)
    if scale := _scale(cursor, numeral.stop):
        return _scaled(cursor, at, numeral, *scale)
    stop, currency = numeral.stop, cursor.match("currency", numeral.stop)
    if currency and count < 10 and cursor.match("numbered", at - 1):
        return None  # "nhom 3 do dung ten gium" is in no dollars
    if not currency and (count < 10_000 or cursor.match("not_money", stop)):
        return None
    if not currency and count < 100_000 and cursor.match("counted", stop):
        return None
    return _in_currency(
        cursor, Quantity("money", count, at, stop, spelled=numeral.spelled), currency
    )


def _scaled(cursor: Cursor, at: int, numeral: Numeral, scale: int, stop: int) -> Quantity:
    count = numeral.value or Decimal(0)
    doubt: Doubt | None = None
    if numeral.as_decimal and scale >= MILLION:  # "1,250 tỷ" is 1.25; "2.500tr" may be
        count, doubt = numeral.as_decimal, "no_unit" if scale == MILLION else None
    value, stop = _with_tail(cursor, count, scale, stop)
    if scale == THOUSAND and cursor.label("not_money", stop) == "in_thousands":
        return Quantity("measure", value, at, stop, "things")
    if cursor.label("numeral", stop) == "few" and _closes(cursor, stop + 1):  # "8 triệu mấy"
        return Quantity("money", None, at, stop + 1, "", "vague", numeral.spelled)
    currency = cursor.match("currency_after_scale", stop)
    if currency and currency[0] == "foreign_if_accented":
        currency = ("foreign", currency[1]) if cursor.tokens[stop].exact else None
    return _in_currency(
        cursor, Quantity("money", value, at, stop, "", doubt, numeral.spelled), currency
    )


def _in_currency(cursor: Cursor, money: Quantity, currency: tuple[str, int] | None) -> Quantity:
    if currency and currency[0] == "foreign":
        return replace(money, value=None, stop=currency[1], doubt="foreign")
    if currency:
        money = replace(money, stop=currency[1])
    return money


def _with_tail(cursor: Cursor, count: Decimal, scale: int, at: int) -> tuple[Decimal, int]:
    value = count * scale
    if cursor.label("numeral", at) == "and_a_half":
        return value + HALF * scale, at + 1
    larger = cursor.match("scale", at)
    if larger and int(larger[0]) > max(scale, MILLION):  # "hai nghìn tỷ"
        return value * int(larger[0]), larger[1]
    skipped = cursor.match("joiner", at)
    tail_at = skipped[1] if skipped and skipped[0] == "no_hundreds" else at
    tail = read_numeral(cursor, tail_at)
    if tail is None and (special := cursor.label("last_digit", tail_at)) in ("1", "4"):
        tail = Numeral(Decimal(special or 0), tail_at + 1, spelled=True)  # "hai triệu tư"
    if tail is None or tail.value is None or tail.value >= 1000 or tail.value % 1:
        return value, at
    one_word = cursor.is_word(tail_at) and tail.stop == tail_at + 1
    if one_word and cursor.match("looks_like_scale", tail.stop):
        return value, at
    if smaller := _scale(cursor, tail.stop):
        # Neither "1 triệu 3k" nor "10 triệu 30k/triệu" is one sum.
        a_price = scale == MILLION and (tail.value < 10 or a_million_follows(cursor, smaller[1]))
        if smaller[0] * 1000 == scale and not a_price:
            rest, stop = _with_tail(cursor, tail.value, *smaller)
            return value + rest, stop
        if not cursor.glued(at):
            return value, at
    if not _is_tail(cursor, tail_at, tail):
        return value, at
    places = 3 if tail.stop > at + 1 else len(cursor.typed(at)) if cursor.is_digits(at) else 1
    return value + tail.value * scale / 10**places, tail.stop


def _is_tail(cursor: Cursor, at: int, tail: Numeral) -> bool:
    """Whether the 2 of "3 triệu 2" belongs to the sum, or begins something else ("2 năm")."""
    own_unit = has_unit(cursor, tail.stop) or cursor.match("counted", tail.stop) is not None
    if cursor.glued(at):
        return not (cursor.glued(tail.stop) and own_unit and not _scale(cursor, tail.stop))
    if tail.value != 1 and not has_unit(cursor, tail.stop) and cursor.match("closing", tail.stop):
        own_unit = False  # "8 triệu 6 giờ muốn vay"
    suffixed = cursor.glued(tail.stop) and cursor.is_word(tail.stop)
    if own_unit or suffixed or tail.up_to or tail.value in (0, 10):
        return False
    if cursor.is_digits(at):
        return len(cursor.typed(at)) != 2 and cursor.typed(tail.stop) != ":"
    if cursor.label("calendar", at) == "after" and cursor.is_digits(tail.stop):
        return False  # "tra 2tr sau 20 ngay"
    plain_digit = cursor.tokens[at].exact and cursor.label("numeral", at) not in ("1", "3", "5")
    return _closes(cursor, tail.stop) or plain_digit or tail.stop > at + 1


def _closes(cursor: Cursor, at: int) -> bool:
    return not cursor.is_word(at) or cursor.match("closing", at) is not None


def _other(cursor: Cursor, at: int, numeral: Numeral) -> Quantity | None:
    value, stop, spelled = numeral.value, numeral.stop, numeral.spelled
    if unit := cursor.match("unit", stop):
        if unit[0] == "age":
            return Quantity("age", value, at, unit[1], spelled=spelled)
        if unit[0] == "percent":
            return _percent(cursor, at, numeral, unit[1], "")
        return Quantity("measure", value, at, unit[1], unit[0], spelled=spelled)
    if cursor.match("point", stop) == ("point", stop + 1) and _is_interest(cursor, at, stop):
        return _percent(cursor, at, numeral, stop + 1, "point")
    if duration := cursor.match("duration", stop):
        return _duration(cursor, at, numeral, *duration)
    if cursor.typed(stop) == "t":  # tuổi, tháng or triệu: the context decides
        return Quantity("number", value, at, stop + 1, "t")
    counted = cursor.match("counted", stop)
    if spelled:
        if cursor.label("calendar", at) == "after" and cursor.is_word(at - 1):
            return None  # "tra sau tu lanh" holds no sixty-four
        alone = not cursor.is_word(at - 1) and not cursor.is_word(stop)
        ordinal = cursor.match("numbered", at - 1) is not None
        if not (alone or ordinal or stop > at + 1 or (counted and counted[0] == "times")):
            return None
    if counted:
        return Quantity("measure", value, at, stop, counted[0], spelled=spelled)
    return Quantity("number", value, at, stop, spelled=spelled)


def _percent(cursor: Cursor, at: int, numeral: Numeral, stop: int, unit: str) -> Quantity:
    value = numeral.as_decimal or numeral.value
    tenths = read_numeral(cursor, stop) if unit else None  # "1 phân 5"
    if value is not None and cursor.label("numeral", stop) == "and_a_half":
        value, stop = value + HALF, stop + 1
    elif value and tenths and 0 < (tenths.value or 0) < 10 and _is_tail(cursor, stop, tenths):
        value, stop = value + (tenths.value or Decimal(0)) / 10, tenths.stop
    return Quantity("percent", value, at, stop, unit, spelled=numeral.spelled)


def _is_interest(cursor: Cursor, at: int, point: int) -> bool:
    """ "Phân" is also a length, and without diacritics a part."""
    if any(cursor.label("interest", before) == "word" for before in range(at - 3, at)):
        return True
    monthly = any(cursor.label("in_a_rate", point + ahead) == "month" for ahead in (1, 2))
    lent = any(cursor.label("interest", before) == "lent" for before in range(at))
    return (lent or at <= 1) and (monthly or cursor.tokens[point].exact)


def _duration(cursor: Cursor, at: int, numeral: Numeral, unit: str, stop: int) -> Quantity | None:
    value = numeral.value
    if numeral.spelled and cursor.label("calendar", at) == "after" and stop > at + 1:
        # Without diacritics "sau thang" is "after the month" as often as "six months".
        dated = cursor.is_digits(stop) and not has_unit(cursor, stop + 1)
        if dated or cursor.label("calendar", stop) == "which" or unit != "month":
            return None
    if value is not None and cursor.label("numeral", stop) == "and_a_half":
        value, stop = value + HALF, stop + 1
    elif value is not None and unit == "year" and (months := read_numeral(cursor, stop)):
        found = cursor.match("duration", months.stop)
        if found and found[0] == "month" and months.value is not None and months.value < 12:
            value, unit, stop = value * 12 + months.value, "month", found[1]
    if unit == "quarter":
        value, unit = value and value * 3, "month"
    return Quantity("duration", value, at, stop, unit, spelled=numeral.spelled)
