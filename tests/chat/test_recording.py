from concurrent.futures import ThreadPoolExecutor

import pytest

from fin10.customers import conversations
from fin10_evals.fake_gemini import FakeGemini, error
from tests.support.customers import READY_TO_BORROW, Customer


@pytest.fixture
def http(deployment):
    return deployment.client("chat")


def count(deployment, table):
    return deployment.db.value(f"SELECT count(*) FROM {table}")


def test_advice_is_stored_with_its_inputs_its_text_and_an_audit_event(deployment, http):
    reply = Customer(http, deployment.wallet_key).say(READY_TO_BORROW)
    advice = deployment.db.value("SELECT subject FROM audit_events WHERE action = 'advice.given'")
    stored = conversations.advice_record(deployment.db, advice)
    assert stored["text"] == reply["text"]
    assert stored["inputs"] == {"facts": reply["facts"], "credit_consent": True}


def test_a_repeated_key_is_one_turn_even_in_parallel(deployment, http):
    customer, key = Customer(http, deployment.wallet_key), {"Idempotency-Key": "k"}
    with ThreadPoolExecutor(6) as pool:
        answers = set(pool.map(lambda _: customer.send("vay 20tr", headers=key).text, range(6)))
    assert (len(answers), count(deployment, "turns")) == (1, 1)
    assert customer.send("vay 30tr", headers=key).json()["code"] == "idempotency_key_reused"

    other = Customer(http, deployment.wallet_key)
    assert other.say("vay 30tr", headers=key)["facts"]["amount"] == 30_000_000


def test_the_wallets_profile_is_not_asked_for_again(deployment, http):
    profile = {"monthly_income": 25_000_000, "monthly_debt": 0, "age": 30}
    for guest in (False, True):
        customer = Customer(http, deployment.wallet_key, guest=guest, profile=profile)
        assert customer.say("vay 20 triệu trong 12 tháng")["act"] == "recommend"


def test_a_withdrawal_overrides_the_wallets_list(deployment, http):
    def is_assessed(customer):
        return "dti_percent" in customer.say(READY_TO_BORROW)["offers"][0]

    first = Customer(http, deployment.wallet_key)
    assert is_assessed(first)
    first.say("tôi rút lại sự đồng ý đánh giá tín dụng")
    assert not is_assessed(Customer(http, deployment.wallet_key, customer_id=first.wallet_id))


def test_a_pasted_secret_is_never_stored(deployment, http):
    reply = Customer(http, deployment.wallet_key).say("tôi lỡ đọc mã OTP 482913 cho người lạ rồi")
    handoff = deployment.db.one("SELECT reference, urgent, message FROM handoffs")
    assert handoff["urgent"] and handoff["reference"] in reply["text"]
    assert "482913" not in handoff["message"] + deployment.db.value("SELECT message FROM turns")


def test_a_message_sent_while_the_model_is_asked_neither_waits_nor_is_lost(deployment, http):
    customer = Customer(http, deployment.wallet_key)
    customer.say("vay 20 triệu")

    def interject(_):
        customer.say("lương 25 triệu")
        return error(503, "UNAVAILABLE")

    with FakeGemini(interject) as gemini:
        asking = deployment.replica("chat", **gemini.env, FIN10_GEMINI_BUDGET_S="30")
        reply = customer.say("xoèn xoẹt", http=asking)
    assert reply["facts"] == {"amount": 20_000_000, "monthly_income": 25_000_000}
