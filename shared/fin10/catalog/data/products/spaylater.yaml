code: spaylater
name: SPayLater
group: pay_later
kind: purchase_plan
partners: [tpbank, vpbank]
sold_in_wallet: false
checked_on: 2027-01-02

sources:
  shopee_relayed:
    evidence: relayed
    source_url: https://github.com/thphuc06/HCPUS_MoMoMentum/blob/08106d1f8043b986bf3ecdd6289b68a01531b5c3/docs/ba/09-phan-tich-doi-thu.md
    cites_url: https://shopee.vn/blog/spaylater-la-gi/
    source_date: 2026-11-24
  cafef_relayed:
    evidence: relayed
    cites_url: https://cafef.vn/dung-sau-spaylater-cua-shopee-vi-tra-sau-cua-momola-nhung-ngan-hang-nao-188260522091837027.chn
    source_date: 2026-05-22
  shopplus:
    evidence: third_party
    source_url: https://shopplus.vn/blogs/dieu-kien-de-duoc-su-dung-spaylater-tren-shopee.html
    source_date: 2025-10-17

figures:
- {key: rate, value: 0, unit: percent_per_month, basis: not_stated, band_from: 1, band_to: 1, source: shopee_relayed}
- key: rate_min
  value: 2.95
  unit: percent_per_month
  basis: not_stated
  band_from: 2
  source: shopee_relayed
  note: Là mức lãi suất “chỉ từ”; không nói rõ tính phẳng hay trên dư nợ giảm dần.
- key: rate_min
  status: disregarded
  value: 0
  unit: percent_per_month
  basis: not_stated
  band_from: 1
  band_to: 3
  source: cafef_relayed
  note: Có thể là khuyến mãi.
- {key: amount_max, value: 50000000, unit: vnd, source: shopee_relayed, note: Bài blog ngày 19/05/2026.}
- {key: age_min, value: 18, unit: years, source: shopplus, note: 'Nguồn yếu, tự mâu thuẫn ở chỗ khác.'}
- key: term_max
  value: 12
  unit: months
  evidence: assumed
  note: 'Do chúng ta đặt: kỳ hạn dài nhất của các gói trả sau khác trên ví.'
- {key: late_fee, value: 30000, unit: vnd, source: shopee_relayed}
- {key: restriction, text: Giá này dành cho đơn hàng trên Shopee, unit: text, source: shopee_relayed}
- {key: rate_max, status: gap}
- {key: other_fees, status: gap}
- {key: early_repayment_fee, status: gap}
- {key: remark, status: gap, note: 'Cũng chưa tìm thấy: cách tính lãi trả góp.'}
