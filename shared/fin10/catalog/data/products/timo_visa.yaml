code: timo_visa
name: Thẻ tín dụng Timo Visa
group: credit_card
kind: card
partners: [bvbank]
sold_in_wallet: false
checked_on: 2027-01-02

sources:
  timo:
    evidence: official
    source_url: https://timo.vn/faq/chuyen-gi-xay-ra-neu-toi-khong-thanh-toan-cac-khoan-du-no-lai-va-phi-phat-tra-cham-la-bao-nhieu/
  timo_2:
    evidence: official
    source_url: https://timo.vn/faq/55-ngay-mien-lai-la-nhu-the-nao/
  timo_3:
    evidence: official
    source_url: https://timo.vn/en/faqs/timo-visa-credit-card/
  timo_4:
    evidence: official
    source_url: https://timo.vn/faq/tra-gop-qua-the-tin-dung-timo-visa-la-nhu-the-nao/

figures:
- key: rate
  value: 31
  unit: percent_per_year
  basis: balance
  source: timo
  note: Đoạn trích hỏi đáp không nêu tên thẻ, và có thể có từ thời ngân hàng phát hành trước đây của
    Timo.
- key: late_fee
  value: 6
  unit: percent
  basis: not_stated
  source: timo
  note: Đoạn trích không nêu tên thẻ và có thể đã cũ; cũng không nói 6% tính trên khoản nào.
- {key: late_fee_floor, value: 100000, unit: vnd, source: timo}
- {key: interest_free_days, value: 55, unit: days, source: timo_2, note: Trang này ghi ngân hàng phát hành là Bản Việt.}
- {key: minimum_payment, value: 5, unit: percent, basis: balance, source: timo_3}
- {key: fx_fee, value: 3, unit: percent, basis: amount, source: timo_3, note: Chưa gồm VAT.}
- {key: remark, text: 'Ngày sao kê: ngày 20 hằng tháng', unit: text, source: timo_2}
- {key: remark, text: 'Phí vượt hạn mức: 100.000 đồng, khi vượt quá 5%', unit: text, source: timo_3}
- key: remark
  text: 'Phí trả góp: 1%/tháng tính phẳng, thu hết trong kỳ sao kê đầu'
  unit: text
  source: timo_4
- {key: remark, text: 'Số tiền trả góp tối thiểu: 3.000.000 đồng', unit: text, source: timo_4}
- {key: annual_fee, status: gap}
- {key: amount_max, status: gap}
- {key: age_min, status: gap}
- {key: income_min, status: gap}
