"""A later figure adds to, replaces or leaves alone the ones held, and none is priced in doubt."""

import pytest

from fin10_chat.understanding.commands import (
    Answer,
    ApplicationRequest,
    AskAboutOffer,
    UnsureQuantity,
)
from tests.support.dialogue import Chat, facts, need

M = 1_000_000
HELD = {"amount": 24 * M, "term_months": 12, "monthly_income": 19 * M, "monthly_debt": 2 * M}
SLANG = UnsureQuantity("slang", "amount", 30 * M, "30 củ")


def under_offers():
    chat = Chat()
    assert chat.do(*need("loan", **HELD)).act == "recommend"
    return chat


def figures(reply):
    return {name: reply.facts.get(name) for name in HELD}


@pytest.mark.parametrize(
    ("message", "changes"),
    [
        ("à còn góp cái laptop 900k mỗi tháng nữa", {"monthly_debt": 2_900_000}),
        ("coi lại rồi, tiền góp có 1tr7 thôi", {"monthly_debt": 1_700_000}),
        ("khoản góp giảm 500k rồi", {"monthly_debt": 1_500_000}),
        ("khoản nợ đó giờ còn 800k một tháng", {"monthly_debt": 800_000}),
        ("cái xe vừa trả xong", {"monthly_debt": 0}),
        ("2tr đó là tiền trọ chứ không phải nợ", {"monthly_debt": 0}),
        ("tối em làm thêm được 3tr nữa", {"monthly_income": 22 * M}),
        ("lương em mới tăng 1tr", {"monthly_income": 20 * M}),
        ("19tr là của hai vợ chồng, riêng em lương 9tr", {"monthly_income": 9 * M}),
        ("không phải 24tr mà là 24tr5", {"amount": 24_500_000}),
        ("12 tháng nặng quá, cho 18 tháng", {"term_months": 18}),
        ("chuyển qua 15 tháng thì tháng nhiêu", {"term_months": 15}),
        ("tăng 3 tháng", {"term_months": 15}),
        ("đổi thành 20tr, 9 tháng nha", {"amount": 20 * M, "term_months": 9}),
        ("lấy gấp đôi luôn, 48tr", {"amount": 48 * M}),
        ("rút còn 9 tháng thì sao", {"term_months": 9}),
        ("cuối năm được thưởng thêm 30tr", {}),
        ("tiền phòng mới tăng lên 3tr", {}),
        ("anh rể em vay 90tr 36 tháng mà tháng có 3tr", {}),
        ("thằng bé nhà em học 18 tháng mới ra nghề", {}),
        ("tháng 2tr4 hả", {}),
    ],
)
def test_a_later_message_changes_only_what_it_is_about(message, changes):
    reply = under_offers().say(message)
    assert figures(reply) == HELD | changes
    assert reply.act != "confirm_amount"


def test_paying_off_one_of_several_debts_is_not_paying_off_all():
    chat = Chat()
    chat.say("vay 24tr 12 tháng, lương 19tr, đang góp xe 2tr với điện thoại 700k mỗi tháng")
    assert "monthly_debt" not in chat.say("cái điện thoại trả xong rồi").facts
    assert chat.say("2tr").facts["monthly_debt"] == 2 * M


def test_a_change_can_be_undone():
    chat = under_offers()
    chat.do(*facts(term_months=24))
    assert figures(chat.say("thôi để như cũ đi")) == HELD


def test_a_bare_number_under_the_offers_is_asked_back_as_the_sum():
    chat = under_offers()
    assert chat.say("vậy 50 thì sao").act == "confirm_amount"
    assert chat.say("đúng rồi").facts["amount"] == 50 * M


def test_a_couples_pay_is_not_held_as_ones_own():
    chat = Chat()
    chat.do(*need("loan", amount=24 * M, term_months=12))
    reply = chat.say("hai vợ chồng cộng lại 21tr")
    assert "monthly_income" not in reply.facts
    assert "riêng bạn" in reply.text
    assert chat.say("11tr").facts["monthly_income"] == 11 * M


def test_several_answers_in_a_row_go_to_their_questions():
    chat = Chat()
    chat.do(*need("loan", amount=24 * M, term_months=12))
    assert figures(chat.say("19 triệu, không có")) == HELD | {"monthly_debt": 0}


@pytest.mark.parametrize("request_", [AskAboutOffer("schedule"), ApplicationRequest("apply")])
def test_nothing_is_priced_while_a_change_is_asked_back(request_):
    chat = under_offers()
    for commands in ([SLANG, request_], [request_]):
        reply = chat.do(*commands)
        assert (reply.act, reply.facts.get("amount")) == ("confirm_amount", None)
    assert chat.say("đúng rồi").facts["amount"] == 30 * M


@pytest.mark.parametrize("passing_over", [[AskAboutOffer("cost")], [Answer(False)], facts(age=30)])
def test_our_own_guess_is_dropped_aloud_when_it_is_passed_over(passing_over):
    chat = under_offers()
    chat.do(UnsureQuantity("role", "amount", 3 * M, "3tr"))
    reply = chat.do(*passing_over)
    assert figures(reply) == HELD
    assert "giữ nguyên số tiền" in reply.text


def test_a_doubt_about_age_lifts_no_refusal():
    chat = Chat()
    chat.do(*need("loan", **HELD, age=16))
    assert chat.do(UnsureQuantity("role", "age", 26, "26", "years_old")).act == "no_match"


def test_a_cover_is_checked_against_the_age_of_whoever_it_is_for():
    chat = Chat()
    offered = chat.do(*need("insurance", cover_kind="accident", sum_insured=50 * M, age=32)).offers
    oldest = max(offer["age_max"] for offer in offered)

    reply = chat.say(f"mua cho mẹ em {oldest + 5} tuổi")
    assert (reply.act, reply.facts["age"]) == ("no_match", 32)
    assert f"người bạn muốn mua cho {oldest + 5} tuổi" in reply.text
    assert chat.say("thôi mua cho mình").act == "recommend"


def test_a_childs_age_is_the_insured_persons_and_not_the_customers():
    held = Chat().say("mua bảo hiểm sức khỏe cho con 4 tuổi").facts
    assert (held.get("insured_age"), held.get("age")) == (4, None)


@pytest.mark.parametrize(
    ("message", "fact"),
    [
        ("em đâu phải nợ xấu, vay 10tr", "bad_debt"),
        ("món nợ cũ chưa trả xong, giờ vay 10tr", "monthly_debt"),
        ("trả sau 4 cái quạt, mỗi cái 900k", "amount"),
        ("cần vay 30 40 triệu", "amount"),
    ],
)
def test_what_was_not_said_is_not_held(message, fact):
    assert fact not in Chat().say(message).facts


def test_an_unnamed_change_nearest_to_the_wage_is_asked_back_as_the_sum():
    chat = Chat()
    chat.say("vay 16tr 12 tháng lương 17tr không nợ")
    reply = chat.say("đổi thành 20tr")
    assert (reply.act, reply.facts["monthly_income"]) == ("confirm_amount", 17 * M)
    assert chat.say("đúng rồi").facts["amount"] == 20 * M
