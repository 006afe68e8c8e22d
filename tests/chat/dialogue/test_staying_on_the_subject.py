"""What is said next depends on what the talk is about."""

import pytest

from fin10.knowledge import Result
from fin10_chat.dialogue.turn import RaisedHandoff
from fin10_chat.understanding.commands import (
    AskAboutOffer,
    DebtPlan,
    Handoff,
    KnowledgeQuestion,
    OutsideOffer,
    Repair,
    SwitchGroup,
    UnsureQuantity,
    WhatIf,
)
from tests.support.dialogue import CATALOG, Chat, facts, need

MILLION = 1_000_000
LOAN = {
    "amount": 20 * MILLION,
    "term_months": 12,
    "monthly_income": 25 * MILLION,
    "monthly_debt": 0,
}


def test_a_victims_sums_are_neither_held_nor_asked_back():
    chat = Chat()
    chat.do(Handoff("fraud"))
    for command in (UnsureQuantity("role", "amount", 2 * MILLION, ""), *facts(amount=MILLION)):
        reply = chat.do(command)
        assert "chuyển thêm" in reply.text
        assert (reply.facts, chat.state.pending) == ({}, ())


@pytest.mark.parametrize(
    ("status", "from_here", "kind", "opens"),
    [
        ("waiting", True, "fraud", False),
        ("in_progress", True, "person", False),
        ("waiting", True, "distress", True),
        ("resolved", True, "fraud", True),
        ("waiting", False, "fraud", True),
    ],
)
def test_an_open_case_is_not_opened_again(status, from_here, kind, opens):
    chat = Chat(handoffs=lambda: [RaisedHandoff("HT-OLD", "fraud", status, from_here)])
    reply = chat.do(Handoff(kind))
    assert chat.outcome.handoff == (kind if opens else None)
    assert reply.handoff_reference == (chat.turn.handoff_reference if opens else "HT-OLD")
    assert reply.handoff_reference in reply.text


def test_a_loan_asked_for_after_a_debt_plan_comes_with_a_caution():
    chat = Chat()
    chat.do(DebtPlan(18 * MILLION))
    assert "9 tháng" in chat.do(SwitchGroup("loan"), WhatIf("can_pay", 2 * MILLION)).text
    assert chat.state.group is None
    assert chat.do(*need("loan", amount=18 * MILLION)).text.startswith("⚠")


def test_a_doubt_is_asked_back_twice_at_most():
    chat = Chat()
    chat.do(SwitchGroup("loan"), UnsureQuantity("slang", "amount", 5 * MILLION, ""))
    assert chat.do(Repair("not_understood")).act == "confirm_amount"
    reply = chat.do(Repair("not_understood"))
    assert (reply.act, reply.facts) == ("ask", {})


def test_an_optional_question_that_gets_nowhere_gives_way_to_offers():
    chat = Chat()
    chat.do(*need("insurance", cover_kind="motorbike"))
    assert not chat.do(Repair("not_understood")).offers
    assert chat.do(Repair("not_understood")).offers


def test_an_outside_offer_can_be_varied_but_a_new_one_starts_afresh():
    chat = Chat()
    chat.do(OutsideOffer(20 * MILLION, upfront_fee_vnd=MILLION, payment_vnd=2_300_000, term=12))
    varied = chat.do(OutsideOffer(payment_vnd=1_700_000, term=18)).calculation
    assert (varied["total_paid"], varied["cash_received"]) == (18 * 1_700_000, 19 * MILLION)
    assert "rất đắt" in chat.do(Repair("what_now")).text
    fresh = chat.do(OutsideOffer(10 * MILLION, payment_vnd=MILLION, term=12)).calculation
    assert fresh["cash_received"] == 10 * MILLION


def test_a_goal_is_timed_and_varied_but_never_held_as_a_deposit():
    chat = Chat()
    reply = chat.do(WhatIf("reach_goal", 50 * MILLION, part_vnd=3 * MILLION))
    assert (reply.calculation, reply.facts) == ({"months": 17}, {"monthly_saving": 3 * MILLION})
    reply = chat.do(*facts(amount=4 * MILLION))
    assert (reply.calculation, reply.facts) == ({"months": 13}, {"monthly_saving": 4 * MILLION})
    assert "5.000.000đ mỗi tháng" in chat.do(*facts(term_months=10)).text


def test_a_card_paid_short_bears_interest_on_the_whole_statement():
    lost = Chat().do(WhatIf("card_short", 20 * MILLION, part_vnd=8_800)).calculation
    expected = 20 * MILLION * float(lost["yearly_percent"]) / 100 * lost["days"] / 365
    assert lost["interest"] == round(expected) > 500_000


def test_the_most_that_an_income_allows_draws_no_warning():
    chat = Chat(profile={"monthly_income": 12 * MILLION, "monthly_debt": MILLION})
    reply = chat.say(chat.do(WhatIf("can_pay")).quick_replies[0])
    assert 39 < float(reply.offers[0]["dti_percent"]) <= 40


def test_a_product_with_no_price_is_described_but_not_recommended():
    reply = Chat().do(*need("insurance", cover_kind="health"))
    assert (reply.act, reply.reasons[0]["code"]) == ("no_match", "NO_PUBLISHED_PRICE")
    assert reply.unranked[0]["provider"] in reply.text


@pytest.mark.parametrize("topic", ["dear", "affordable", "safety", "claim", "cost", "approval"])
@pytest.mark.parametrize(
    "stated",
    [
        need("loan", **LOAN),
        need("pay_later", **LOAN | {"amount": 9 * MILLION}),
        need(
            "credit_card",
            monthly_spending=MILLION,
            pays_in_full=True,
            monthly_income=20 * MILLION,
            monthly_debt=0,
        ),
        need("saving", amount=400 * MILLION, term_months=36),
        need("insurance", cover_kind="motorbike", engine_cc=110),
    ],
)
def test_every_offer_can_be_asked_about(stated, topic):
    chat = Chat()
    chat.do(*stated)
    for position, code in enumerate(chat.state.shown, 1):
        assert CATALOG.product(code).name in chat.do(AskAboutOffer(topic, position)).text
        assert CATALOG.product(code).name in chat.do(Repair("what_now")).text


def note(title):
    return Result("glossary", "glossary", title, title, f"Nói về {title}.", "Từ điển", True)


def test_a_vague_question_is_answered_on_the_subject_or_not_at_all():
    found = {
        "quỹ mở là gì": [note("Quỹ mở")],
        "Quỹ mở": [note("Quỹ mở"), note("Phí quỹ")],
        "có phí không": [note("Phí vay"), note("Phí quỹ")],
        "Quỹ mở có phí không": [note("Quỹ mở"), note("Phí quỹ")],
        "có sao không": [note("Nợ xấu")],
        "Quỹ mở có sao không": [note("Đặt cọc")],
    }
    chat = Chat(search=lambda question, catalog, terms: found[question])
    chat.do(KnowledgeQuestion("quỹ mở là gì"))
    reply = chat.do(KnowledgeQuestion("có phí không", names_no_subject=True))
    assert [cited.title for cited in reply.citations] == ["Phí quỹ"]
    assert not chat.do(KnowledgeQuestion("có sao không", names_no_subject=True)).citations


def test_a_card_that_the_income_cannot_clear_is_warned_of_in_those_words():
    chat = Chat(profile={"monthly_income": 12 * MILLION, "monthly_debt": 0})
    assert not chat.do(
        *need("credit_card", monthly_spending=5 * MILLION, pays_in_full=True)
    ).warnings
    reply = chat.do(*facts(monthly_spending=13 * MILLION))
    assert "vượt quá thu nhập" in reply.text
    assert "% thu nhập" not in reply.text


def test_interest_quoted_as_a_monthly_sum_leaves_the_principal_to_the_end():
    offer = OutsideOffer(30 * MILLION, interest_vnd=600_000, interest_period="month", term=12)
    cost = Chat().do(offer).calculation
    assert (cost["payment"], cost["total_paid"]) == (600_000, 37_200_000)
    assert float(cost["apr_percent"]) == 24


def test_a_monthly_sum_after_a_cards_minimum_is_a_plan_for_that_balance():
    chat = Chat()
    chat.do(WhatIf("card_minimum", 18 * MILLION))
    reply = chat.do(SwitchGroup("loan"), WhatIf("can_pay", 2 * MILLION))
    assert "18.000.000đ cần ít nhất 9 tháng" in reply.text
    assert reply.group is None


def test_the_need_is_asked_in_plainer_words_the_second_time():
    chat = Chat()
    first, second = chat.do(Repair("resume")), chat.do(Repair("resume"))
    assert "Cần tiền mặt" in second.text and "Cần tiền mặt" not in first.text
    assert second.quick_replies == first.quick_replies


def test_a_correction_that_is_never_settled_is_not_dropped_in_silence():
    chat = Chat()
    chat.do(*need("loan", **LOAN))
    chat.do(UnsureQuantity("slang", "amount", 15 * MILLION, ""))
    assert chat.do(*facts(age=30)).act == "confirm_amount"
    reply = chat.do(*facts(term_months=9))
    assert "giữ nguyên số tiền" in reply.text
    assert reply.offers[0]["amount"] == 20 * MILLION


def test_flexible_saving_is_priced_without_asking_for_how_long():
    assert Chat().do(*need("saving", amount=10 * MILLION, saving_kind="flexible")).offers
