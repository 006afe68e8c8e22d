code: viettel_paynow
name: Paynow (Viettel Money)
group: pay_later
kind: purchase_plan
partners: [fe_credit]
sold_in_wallet: false
checked_on: 2027-01-02

sources:
  viettelmoney_relayed:
    evidence: relayed
    source_url: https://github.com/thphuc06/HCPUS_MoMoMentum/blob/08106d1f8043b986bf3ecdd6289b68a01531b5c3/docs/ba/09-phan-tich-doi-thu.md
    cites_url: https://viettelmoney.vn/paynow/
    source_date: 2026-11-24

figures:
- key: rate
  value: 0
  unit: percent_per_month
  basis: flat
  source: viettelmoney_relayed
  note: Khi trả trong thời gian miễn lãi.
- {key: purchase_fee, value: 4, unit: percent, basis: amount, source: viettelmoney_relayed, note: Đã gồm VAT.}
- {key: amount_max, value: 2000000, unit: vnd, source: viettelmoney_relayed}
- {key: term_max, value: 1, unit: months, source: viettelmoney_relayed, note: Không thấy mô tả gói trả góp nào.}
- {key: interest_free_days, value: 45, unit: days, source: viettelmoney_relayed}
- key: late_rate
  value: 4.1
  unit: percent_per_month
  basis: overdue_amount
  source: viettelmoney_relayed
  note: Tính trên mọi dư nợ chưa trả.
- {key: late_fee, value: 3, unit: percent, basis: overdue_amount, source: viettelmoney_relayed}
- {key: late_fee_floor, value: 50000, unit: vnd, source: viettelmoney_relayed}
- key: minimum_payment
  value: 30
  unit: percent
  basis: balance
  source: viettelmoney_relayed
  note: Theo nguồn dẫn lại, cả hai mức tối thiểu nằm trên cùng một trang.
- {key: minimum_payment_floor, value: 100000, unit: vnd, source: viettelmoney_relayed}
- {key: minimum_payment, value: 2, unit: percent, basis: balance, source: viettelmoney_relayed}
- {key: minimum_payment_floor, value: 50000, unit: vnd, source: viettelmoney_relayed}
- {key: age_min, status: gap}
- {key: age_max, status: gap}
