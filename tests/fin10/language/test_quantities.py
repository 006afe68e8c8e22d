from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fin10.language.quantities import find_quantities
from fin10.language.text import fold, normalise

DIGITS = ["", "một", "hai", "ba", "bốn", "năm", "sáu", "bảy", "tám", "chín"]


def found(text):
    return [(q.kind, q.value, q.doubt) for q in find_quantities(normalise(text))]


def in_words(number):
    hundreds, tens, units = number // 100, number // 10 % 10, number % 10
    words = [DIGITS[hundreds], "trăm"] if hundreds else []
    words += ["lẻ"] if hundreds and units and not tens else []
    words += [] if not tens else ["mười"] if tens == 1 else [DIGITS[tens], "mươi"]
    closing = {5: "lăm"} | ({1: "mốt", 4: "tư"} if tens > 1 else {}) if tens else {}
    return " ".join([*words, closing.get(units, DIGITS[units])]).strip()


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("3 vé tàu", ["measure"]),
        ("chạy 60 ngàn km", ["measure"]),
        ("8.690.000 mình trả sau", ["money"]),
        ("ngày 26 tháng chạp", ["date"]),
        ("lãi 2 phân", ["percent"]),
        ("nâng nền 20 phân", ["measure"]),
        ("tra sau tu lanh", []),
        ("vi tra sau dong tien dien", []),
        ("vay 20 chai sua nha", ["money"]),
        ("1. 9tr\n2. không", ["money"]),
    ],
)
def test_the_words_beside_a_number_tell_its_kind(text, kinds):
    assert [quantity.kind for quantity in find_quantities(text)] == kinds


@pytest.mark.parametrize(
    ("text", "vnd"),
    [
        ("30tr", 30_000_000),
        ("1tr5", 1_500_000),
        ("1tr05", 1_050_000),
        ("4tr250", 4_250_000),
        ("500k", 500_000),
        ("500 k", 500_000),
        ("6.500k", 6_500_000),
        ("30.000.000đ", 30_000_000),
        ("30,000,000 VND", 30_000_000),
        ("30 000 000", 30_000_000),
        ("2,5 triệu", 2_500_000),
        ("1,250 tỷ", 1_250_000_000),
        ("1 tỷ 200 triệu", 1_200_000_000),
        ("3 triệu 2", 3_200_000),
        ("hai triệu tư", 2_400_000),
        ("triệu rưỡi", 1_500_000),
        ("nửa tỷ", 500_000_000),
        ("hăm lăm triệu", 25_000_000),
        ("trăm hai triệu", 120_000_000),
        ("hai trăm rưỡi triệu", 250_000_000),
        ("1 trăm 2 mươi triệu", 120_000_000),
        ("3 chục triệu", 30_000_000),
        ("một triệu không trăm năm mươi nghìn", 1_050_000),
        ("22 trieeuj", 22_000_000),
        ("5 trịu", 5_000_000),
        ("３０ｔｒ", 30_000_000),
        ("ba mu\u031bo\u031bi trie\u0323\u0302u", 30_000_000),
    ],
)
def test_standard_sums_are_exact(text, vnd):
    assert found(f"vay {text} nhé") == [("money", vnd, None)]


@given(st.integers(1, 999), st.integers(0, 999), st.booleans())
def test_any_sum_in_words_reads_back(millions, thousands, unaccented):
    said = f"{in_words(millions)} triệu" + (f" {in_words(thousands)} nghìn" if thousands else "")
    expected = millions * 1_000_000 + thousands * 1_000
    assert found(fold(said) if unaccented else said) == [("money", expected, None)]


@given(st.integers(10_000, 10**12), st.sampled_from([".", ",", ""]))
def test_any_sum_in_digits_reads_back(vnd, mark):
    assert found(f"{vnd:,}đ".replace(",", mark)) == [("money", vnd, None)]


@pytest.mark.parametrize(
    ("text", "guess", "doubt"),
    [
        ("30 chai", 30_000_000, "slang"),
        ("2 củ rưỡi", 2_500_000, "slang"),
        ("2 tỏi", 2_000_000_000, "slang"),
        ("20 xị", None, "slang"),
        ("5 vé", None, "slang"),
        ("vài triệu", None, "vague"),
        ("mười mấy triệu", None, "vague"),
        ("10-15tr", None, "range"),
        ("năm sáu triệu", None, "range"),
        ("2000 đô", None, "foreign"),
        ("5k đô", None, "foreign"),
        ("$500", None, "foreign"),
        ("-5 triệu", 5_000_000, "negative"),
        ("2.500tr", 2_500_000, "no_unit"),
    ],
)
def test_doubtful_sums_carry_their_doubt(text, guess, doubt):
    assert found(f"vay {text}") == [("money", guess, doubt)]


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("25 triệu 12 tháng", ["25 triệu", "12 tháng"]),
        ("20tr 1 năm 6 tháng", ["20tr", "1 năm 6 tháng"]),
        ("năm triệu trong năm năm", ["năm triệu", "năm năm"]),
        ("20 triệu 2 con nhỏ", ["20 triệu", "2"]),
        ("5 trieu sau tet", ["5 trieu"]),
        ("10tr do ban", ["10tr"]),
        ("20tr - 12 tháng - 10tr", ["20tr", "12 tháng", "10tr"]),
        ("1. vay 25tr 2. trả 12 tháng 3. hết", ["25tr", "12 tháng"]),
        ("ba tôi năm nay trả sau", []),
    ],
)
def test_a_sum_takes_no_more_than_is_its_own(text, parts):
    assert [text[q.start : q.end] for q in find_quantities(text)] == parts


def test_numbers_that_are_not_terms_or_sums():
    kinds = [kind for kind, _, _ in found("ngày 5 tháng 9, bé 8 tháng tuổi, nhà 40m2, xe 110cc")]
    assert kinds == ["date", "measure", "measure", "measure"]


@pytest.mark.parametrize(
    ("text", "percent"),
    [
        ("lãi 3k/1 triệu/ngày", "0.3"),
        ("1tr/ngày/2k", "0.2"),
        ("mỗi triệu mỗi ngày 5 ngàn", "0.5"),
        ("lãi 2k5/triệu", "0.25"),
        ("lãi 1 triệu 3 nghìn", "0.3"),
        ("lãi 2 phân rưỡi", "2.5"),
        ("3 phân tháng", "3"),
    ],
)
def test_a_street_price_is_a_rate(text, percent):
    assert found(text) == [("percent", Decimal(percent), None)]


@pytest.mark.parametrize(
    "text",
    ["vay 1 triệu lãi 5k", "có 1 triệu, tiêu 10k", "vay mua 5 phân vàng", "sinh 2k5 vay 1tr"],
)
def test_these_are_no_rates(text):
    assert "percent" not in [kind for kind, _, _ in found(text)]


def test_percent_a_year_is_no_century():
    assert found("bao nhiêu phần trăm năm") == []


PIECES = "0 1 2 12 500 1.000 2,5 9999999999999999999999999999999 tr k m t tỷ củ năm tháng rưỡi "
PIECES += "lãi phân ăn triệu 3k "
PIECES += "trăm mươi lẻ một hai sáu nửa mấy - / % $ đô tuổi ngày . ² ٣ \n"


@given(st.lists(st.tuples(st.sampled_from(PIECES.split(" ")), st.sampled_from(["", " "]))))
def test_quantities_never_overlap_or_raise(pieces):
    quantities = find_quantities(normalise("".join(word + gap for word, gap in pieces)))
    edges = [edge for quantity in quantities for edge in (quantity.start, quantity.end)]
    assert edges == sorted(edges)


@pytest.mark.parametrize(
    ("message", "value"),
    [
        ("muon 7 trieu tu ngan hang", 7_000_000),
        ("lay 2 ty tu ngan sach gia dinh", 2_000_000_000),
        ("gop 2 trieu 500 ngan hang thang", 2_500_000),
    ],
)
def test_a_word_that_only_looks_like_a_scale_adds_nothing(message, value):
    assert find_quantities(message)[0].value == value
