code: bvbank_jcb_link
name: Thẻ tín dụng BVBank JCB Link
group: credit_card
kind: card
partners: [bvbank]
sold_in_wallet: true
note: Chỉ biết qua tài liệu mô tả sản phẩm; tài liệu này còn nói các nguồn mâu thuẫn về hạn mức
  nhưng không nêu số. Chưa mở trang nào trong hai trang được dẫn.
checked_on: 2027-01-02

sources:
  brief:
    evidence: brief

figures:
- key: rate
  value: 2.71
  unit: percent_per_month
  basis: balance
  source: brief
  note: Tài liệu mô tả sản phẩm dẫn theo trang của MoMo.
- key: rate
  value: 3.58
  unit: percent_per_month
  basis: balance
  source: brief
  note: Tài liệu mô tả sản phẩm dẫn theo biểu phí của BVBank.
- {key: annual_fee, status: gap}
- {key: amount_max, status: gap}
- {key: interest_free_days, status: gap}
- {key: minimum_payment, status: gap}
- {key: late_fee, status: gap}
- {key: age_min, status: gap}
- {key: income_min, status: gap}
- {key: remark, status: gap, note: 'Cũng chưa tìm thấy: hạn mức tối thiểu.'}
