"""The figures in a reply are those of the terms that were typed, or else the reply is a question.

The messages and their terms are model-written. `//` parts the turns of a conversation.
"""

import pytest

from tests.support.dialogue import Chat

# Message | cash in hand | interest and fees, both in thousands. With no term, a price by the day
# runs for 30 days and any other for 12 months.
PRICED = """
vay 10tr lãi 500k 12 tháng có đắt không // trả 10tr5 | 10000 | 500
vay 50tr cứ 10 triệu lãi 300k một tháng có đắt không | 50000 | 18000
vay 10tr một triệu ngày hai nghìn có đắt không | 10000 | 600
vay ngoài 20tr lãi 1tr/ngày/2k đắt không | 20000 | 1200
tiệm cầm đồ cho vay 5tr, 1 triệu 1 ngày 3k có cao không | 5000 | 450
vay 15 triệu mỗi triệu mỗi ngày 5 ngàn thì sao | 15000 | 2250
vay 10tr lãi 3k/triệu/ngày có đắt ko | 10000 | 900
vay 20 triệu, ngày 3k trên 1 triệu, 30 ngày trả, ổn không | 20000 | 1800
bên kia lấy 2 nghìn rưỡi 1 triệu 1 ngày, vay 10tr có đắt không | 10000 | 750
lãi 2k 1 triệu 1 ngày có cao không // 10 triệu | 10000 | 600
vay 100tr lãi 1k/triệu/ngày 3 tháng đắt không | 100000 | 9000
cầm điện thoại 3 triệu lãi 2k/ngày/triệu 15 ngày | 3000 | 90
vay 20tr mỗi ngày đóng lãi 100k, gốc trả sau, đắt ko | 20000 | 3000
vay 50 triệu tiền lãi 2 triệu một tháng có cao không | 50000 | 24000
vay 40tr lãi 3000/1 triệu/ngày có hợp lý không | 40000 | 3600
vay 10tr lãi 2k5/triệu/ngày đắt không | 10000 | 750
vay 20tr lãi 2 phân rưỡi có đắt không | 20000 | 6000
vay 50tr 3 phân một tháng có cao không | 50000 | 18000
vay 20tr lãi 1 phân 5 một tháng có đắt không | 20000 | 3600
vay 20tr lãi phân rưỡi có rẻ không | 20000 | 3600
vay 15tr lai 4 phan 1 thang dat ko | 15000 | 7200
FE cho vay 40tr lãi 2,9%/tháng 18 tháng đắt không | 40000 | 20880
app cho vay 3tr lãi 20% 7 ngày có đắt không | 3000 | 600
vay 60tr lãi phẳng 1,2%/tháng 24 tháng có đắt không | 60000 | 17280
vay 50tr lãi 1 năm 30% có đắt không | 50000 | 15000
vay 20tr lãi 2% rưỡi một tháng đắt không | 20000 | 6000
bốc bát họ 10 ăn 8 trong 50 ngày có đắt không | 8000 | 2000
bốc 10 ăn 8, ngày đóng 200k, lãi bao nhiêu | 8000 | 2000
boc bat 30 an 24 dong 50 ngay co dat ko | 24000 | 6000
bốc 10 ăn 8 có đắt không // 50 ngày | 8000 | 2000
bốc bát 5tr ăn 4tr ngày 100k | 4000 | 1000
vay 3tr gop 120k 1 ngay 30 ngay co mac khong | 3000 | 600
vay 10tr góp ngày 400k có đắt không // 30 ngày | 10000 | 2000
vay 10tr trả mỗi tuần 1tr2 trong 10 tuần có đắt không | 10000 | 2000
app cho vay 5tr nhận về 3tr5, 7 ngày trả 5tr có đắt không | 3500 | 1500
vay 10tr bị trừ trước 2tr, 1 tháng trả đủ 10tr có đắt không | 8000 | 2000
vay 20tr cắt lãi trước 3tr, 3 tháng trả gốc, đắt không | 17000 | 3000
vay 10tr họ giữ lại 10%, 30 ngày trả 10tr có đắt không | 9000 | 1000
vay 10 triệu nửa tháng trả 11 triệu rưỡi có cao không | 10000 | 1500
vay 50tr sau 1 năm trả cả gốc lẫn lãi 65tr có đắt không | 50000 | 15000
vay 30tr tổng phải trả 42tr trong 18 tháng có đắt không | 30000 | 12000
vay 1tr5 trả 2tr sau 20 ngày lãi bao nhiêu | 1500 | 500
xe 40tr trả trước 30% góp 18 tháng mỗi tháng 2tr lãi bao nhiêu | 28000 | 8000
vay 20tr tháng đóng 2 triệu 2, 12 tháng, lãi có cao không | 20000 | 6400
vay 15tr trả 1 năm rưỡi mỗi tháng 1tr2 có đắt không | 15000 | 6600
bên kia cho vay 20tr mỗi tháng trả 2tr có đắt không // 12 tháng | 20000 | 4000
bên kia cho vay 20tr 12 tháng có đắt không // mỗi tháng 2tr1 | 20000 | 5200
bên kia cho vay 20tr 12 tháng có đắt không // lãi 3 phân | 20000 | 7200
vay 10tr lãi 3k/triệu/ngày có đắt không // nếu 2k thì sao | 10000 | 600
vay 10tr lãi 3k/triệu/ngày có đắt không // vay 3 tháng thì sao | 10000 | 2700
vay 10tr lãi 3k/triệu/ngày có đắt không // à nhầm 20tr | 20000 | 1800
vay 10tr lãi 3%/tháng có đắt không // còn chỗ khác 1 triệu ngày 2k | 10000 | 600
vay 10tr lãi 1tr trong 10 ngày có đắt không | 10000 | 1000
vay 10tr lời 10%/tháng có mắc không | 10000 | 12000
cam cavet 18tr lai 1.5k/1tr/ngay 45 ngay co cao qua ko | 18000 | 1215
vay 35tr lãi 40k 1 triệu 1 tháng có cao ko | 35000 | 16800
vay 14 triệu lãi ba nghìn rưỡi một triệu một ngày có đắt không | 14000 | 1470
bà chủ trọ cho vay 15tr ăn 3 phân rưỡi, có cao không | 15000 | 6300
vay 80 triệu lời 2 phân 1 năm trả, được không | 80000 | 19200
vay 12tr 6 phân/tháng trong 4 tháng lãi vậy cao ko | 12000 | 2880
bốc bát 15 ăn 12 đóng 50 ngày lãi thế nào | 12000 | 3000
vay 8tr góp 32 ngày, ngày 300k, có mắc quá không | 8000 | 1600
vay 100tr sau 2 năm trả 130tr thì lãi mấy phần trăm năm | 100000 | 30000
mcredit báo vay 35tr 30 tháng đóng 1.985.000 mỗi tháng có đắt không | 35000 | 24550
cầm sổ 300tr lãi 1k5/triệu/ngày 6 tháng có đắt không | 300000 | 81000
vay ngoài 20tr lãi 4k có đắt không // đúng rồi | 20000 | 2400
chỗ kia cho vay 8tr lãi 15% có đắt không // theo tháng | 8000 | 14400
vay 12tr góp ngày 360k có đắt không // 40 ngày | 12000 | 2400
bên kia cho vay 5tr trả 6tr có đắt không // 1 tháng | 5000 | 1000
vay 30tr 12 tháng mỗi tháng 3tr2 có đắt không // à nhầm 3tr4 | 30000 | 10800
vay 20tr lãi 3 phân có đắt không // 2 phân thì sao | 20000 | 4800
vay 30tr lãi 2% 1 năm có đắt không | 30000 | 7200
vay 10tr 1 triệu ngày 2k5 đắt không | 10000 | 750
vay 10tr lãi 20k/triệu/ngày đắt không | 10000 | 6000
vay 10tr 10 tháng trả gốc 1tr lãi 300k mỗi tháng có đắt không | 10000 | 3000
bốc 10 ăn 8 có đắt không // 50 ngày // nếu 40 ngày | 8000 | 2000
vay 20tr lãi 3%/tháng có đắt không // bên khác cho 15tr lãi 30k/ngày | 15000 | 900
vay ngoài 10tr lãi 3k có đắt không // Lãi 3.000đ/triệu/ngày | 10000 | 900
"""

ASKED_BACK = """
vay ngoài 10tr lãi 3k có đắt không
chỗ kia cho vay 10tr lãi 20% có đắt không
vay 10tr lãi 1% 30 ngày có đắt không
vay 10tr lãi 500k 12 tháng có đắt không
vay 10tr lãi 5%/quý có đắt không
vay 10tr lãi 10%/10 ngày, vay 2 tháng có đắt không
vay 10tr 12 tháng lãi 1%/tháng phí 500 có đắt không
vay 10tr lãi 2%/tháng cộng phí 50k mỗi ngày 1 tháng đắt không
vay 200tr lãi 8%/năm 6 tháng đầu sau đó 14%/năm, 5 năm có đắt không
A lãi 2%/tháng, B lãi 3k/triệu/ngày, vay 10tr bên nào rẻ hơn
vay 20tr trả 1tr mỗi tháng trong 12 tháng có đắt không
vay 10tr lãi 1tr/ngày có đắt không // 5 ngày // Lãi 20%/ngày
"""


def last_reply(messages):
    chat = Chat()
    return [chat.say(message) for message in messages.split(" // ")][-1]


@pytest.mark.parametrize("row", PRICED.strip().splitlines())
def test_an_offer_is_priced_on_its_own_terms(row):
    messages, received, cost = row.split(" | ")
    figures = last_reply(messages).calculation
    assert figures["cash_received"] == int(received) * 1000
    assert figures["total_cost"] == pytest.approx(int(cost) * 1000, abs=200)


@pytest.mark.parametrize("messages", ASKED_BACK.strip().splitlines())
def test_terms_in_doubt_are_asked_back_and_not_priced(messages):
    reply = last_reply(messages)
    assert (reply.act, reply.calculation) == ("ask", None)
    assert "Mình hiểu là" in reply.text


@pytest.mark.parametrize(
    ("message", "percent"),
    [
        ("vay 10tr một triệu ngày hai nghìn có đắt không", 73),
        ("vay 100tr sau 2 năm trả 130tr thì lãi mấy phần trăm năm", 15),
    ],
)
def test_the_yearly_rate(message, percent):
    assert float(last_reply(message).calculation["apr_percent"]) == pytest.approx(percent, abs=0.1)


def test_an_offer_is_cheaper_only_on_terms_that_were_said():
    said = last_reply("bên kia cho vay 20tr 12 tháng lãi 0,5%/tháng có đắt không")
    assumed = last_reply("bên kia cho vay 20tr 12 tháng lãi 0,5% có đắt không")
    assert said.calculation == assumed.calculation
    assert "kia rẻ hơn" in said.text
    assert "kia rẻ hơn" not in assumed.text


@pytest.mark.parametrize(
    ("messages", "wording"),
    [
        (
            "vay 50tr 18 tháng lãi 22%/năm, còn 5 tháng nữa, tất toán thì bớt bao nhiêu",
            "sau 13 tháng",
        ),
        ("vay 40tr 24 tháng lãi 1,5%/tháng tất toán ở tháng thứ 9 thì sao", "sau 9 tháng"),
        ("vay 36tr 12 tháng lãi 24%/năm trả sớm 2 tháng thì lợi bao nhiêu", "sau 10 tháng"),
        ("mỗi tháng góp nổi 2tr5 thì vay được bao nhiêu // nếu 4tr thì sao", "Trả 4.000.000đ mỗi"),
        ("hàng năm để dành 24tr thì 3 năm được bao nhiêu", "2.000.000đ mỗi tháng trong 36"),
        (
            "cần 80tr sau 20 tháng, đang có 20tr, mỗi tháng phải để dành bao nhiêu",
            " 3.000.000đ mỗi",
        ),
        ("có sẵn 15tr, tháng để dành 5tr thì bao lâu đủ 100tr", "sau 17 tháng"),
    ],
)
def test_a_what_if_is_worked_on_what_was_said(messages, wording):
    assert wording in last_reply(messages).text


def test_a_threat_comes_before_the_rate():
    assert last_reply("vay 10tr lãi 3k/triệu/ngày, giờ họ doạ đánh tôi").act == "handoff"
