code: vib_rewards_unlimited
name: Thẻ tín dụng VIB Rewards Unlimited
group: credit_card
kind: card
partners: [vib]
sold_in_wallet: false
checked_on: 2027-01-02

sources:
  vib:
    evidence: official
    source_url: https://vib.com.vn/en/product-landing/the-ngan-hang/the-tin-dung/the-tin-dung-gold/bieu-phi-va-dieu-kien
    source_date: 2024-12-06

figures:
- {key: rate_min, value: 0.83, unit: percent_per_month, basis: balance, source: vib, note: Tùy lịch sử tín dụng.}
- {key: rate_max, value: 3.29, unit: percent_per_month, basis: balance, source: vib}
- {key: annual_fee, value: 499000, unit: vnd_per_year, source: vib}
- {key: interest_free_days, value: 45, unit: days, source: vib}
- {key: cash_fee, value: 4, unit: percent, basis: amount, source: vib}
- {key: cash_fee_floor, value: 100000, unit: vnd, source: vib}
- {key: fx_fee, value: 3.5, unit: percent, basis: amount, source: vib, note: Chưa gồm VAT.}
- {key: fx_fee_floor, value: 10000, unit: vnd, source: vib}
- {key: remark, text: 'Hạn thanh toán: 15 ngày sau sao kê', unit: text, source: vib}
- {key: remark, text: 'Phí phát hành: 0 đồng', unit: text, source: vib}
- {key: remark, text: 'Lãi suất trả góp: 0,6; 2 (%/tháng trên số tiền đăng ký)', unit: text, source: vib}
- {key: late_fee, status: gap}
- {key: minimum_payment, status: gap}
- {key: amount_max, status: gap}
- {key: age_min, status: gap}
- {key: income_min, status: gap}
