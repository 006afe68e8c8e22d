code: zalopay_tra_sau
name: Tài khoản trả sau Zalopay
group: pay_later
kind: purchase_plan
partners: [cimb]
sold_in_wallet: false
checked_on: 2027-01-02

sources:
  zalopay_relayed:
    evidence: relayed
    source_url: https://github.com/thphuc06/HCPUS_MoMoMentum/blob/08106d1f8043b986bf3ecdd6289b68a01531b5c3/docs/ba/09-phan-tich-doi-thu.md
    cites_url: https://zalopay.vn/cap-nhat-bieu-phi-lai-cho-tai-khoan-tra-sau-tra-gop-cua-cimb-tren-zalopay-nam-2026-8107
    source_date: 2026-11-24
  limoseo:
    evidence: third_party
    source_url: https://limoseo.vn/?p=98910
  zalopay_relayed_2:
    evidence: relayed
    cites_url: https://zalopay.vn/dich-vu/tai-khoan-tra-sau
    source_date: 2026-09-28
  vietnam:
    evidence: press
    source_url: https://www.vietnam.vn/es/dieu-kien-va-cach-mo-vi-tra-sau-zalopay-don-gian-nhat

figures:
- key: rate
  value: 0
  unit: percent_per_month
  basis: reducing
  band_from: 1
  band_to: 1
  source: zalopay_relayed
  note: Khi trả trong thời gian miễn lãi.
- {key: rate, value: 3, unit: percent_per_month, basis: reducing, band_from: 2, source: zalopay_relayed}
- {key: service_fee, value: 20000, unit: vnd_per_month, source: zalopay_relayed, note: Từ kỳ sao kê ngày 28/01/2026.}
- {key: amount_max, value: 30000000, unit: vnd, source: zalopay_relayed, note: Biểu phí đăng ngày 29/12/2025.}
- {key: amount_max, status: superseded, value: 5000000, unit: vnd, source: limoseo, note: Kèm phí 15.000 mỗi tháng.}
- {key: amount_max, status: superseded, value: 8000000, unit: vnd, source: zalopay_relayed_2}
- key: term_max
  value: 12
  unit: months
  evidence: assumed
  note: 'Do chúng ta đặt: kỳ hạn dài nhất của các gói trả sau khác trên ví.'
- {key: age_min, value: 18, unit: years, source: vietnam}
- {key: interest_free_days, value: 37, unit: days, source: zalopay_relayed}
- key: late_rate
  value: 0.17
  unit: percent_per_day
  basis: overdue_amount
  source: zalopay_relayed
  note: Số gần đúng.
- {key: late_fee_by_balance, value: 30000, unit: vnd, band_to: 499999, source: zalopay_relayed}
- {key: late_fee_by_balance, value: 60000, unit: vnd, band_from: 500000, band_to: 1499999, source: zalopay_relayed}
- {key: late_fee_by_balance, value: 99000, unit: vnd, band_from: 1500000, band_to: 2499999, source: zalopay_relayed}
- {key: late_fee_by_balance, value: 129000, unit: vnd, band_from: 2500000, source: zalopay_relayed}
- {key: steps, value: 5, unit: count, source: vietnam, note: Đoạn trích dừng ở bước 5.}
- {key: term_max, status: gap}
- {key: age_max, status: gap}
- {key: early_repayment_fee, status: gap}
