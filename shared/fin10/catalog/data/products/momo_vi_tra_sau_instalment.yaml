code: momo_vi_tra_sau_instalment
name: Trả góp Ví Trả Sau
group: pay_later
kind: purchase_plan
partners: [tpbank, mbv, vcbneo]
sold_in_wallet: true
note: Chưa rõ phí dịch vụ 33.000 có bị thu trong những tháng chỉ có khoản trả góp hay không.
checked_on: 2027-01-02

sources:
  momo_relayed:
    evidence: relayed
    source_url: https://github.com/thphuc06/HCPUS_MoMoMentum/blob/08106d1f8043b986bf3ecdd6289b68a01531b5c3/docs/ba/09-phan-tich-doi-thu.md
    cites_url: https://www.momo.vn/vi-tra-sau/bieu-phi
    source_date: 2026-11-24
  momo_relayed_2:
    evidence: relayed
    cites_url: https://www.momo.vn/vi-tra-sau
    source_date: 2026-09-28
  vnba:
    evidence: press
    source_url: https://vnba.org.vn/hoat-dong/hoi-vien/cong-ty-fintech/item/4366-momo-chuyen-doi-tra-gop-du-no-vi-tra-sau-thanh-toan-nhieu-ky
    source_date: 2022-02-24
  momo_relayed_3:
    evidence: relayed
    source_url: https://github.com/thphuc06/HCPUS_MoMoMentum/blob/08106d1f8043b986bf3ecdd6289b68a01531b5c3/docs/ba/09-phan-tich-doi-thu.md
    cites_url: https://www.momo.vn/hoi-dap/phi-cham-tra-vi-tra-sau
    source_date: 2026-11-24

figures:
- key: rate
  value: 3
  unit: percent_per_month
  basis: flat
  source: momo_relayed
  note: Là phí chuyển đổi. Hai lần đọc trang biểu phí vào tháng 11/2026 khớp nhau.
- key: rate
  value: 2.5
  unit: percent_per_month
  basis: flat
  source: momo_relayed_2
  note: Được nêu là tổng cộng 7,5% đến 30% cho 3 đến 12 tháng. Mâu thuẫn này chưa được giải quyết.
- {key: service_fee, value: 33000, unit: vnd_per_month, source: momo_relayed, note: Phí của chính Ví Trả Sau.}
- {key: term_min, value: 3, unit: months, source: momo_relayed_2}
- {key: term_max, value: 12, unit: months, source: momo_relayed_2}
- {key: amount_min, value: 300000, unit: vnd, source: vnba}
- {key: amount_max, value: 20000000, unit: vnd, source: momo_relayed, note: Hạn mức của ví.}
- {key: limit_includes_fees, value: 1, unit: flag, source: vnba}
- key: restriction
  text: Cần có Ví Trả Sau, không có hóa đơn quá hạn, và hạn mức còn đủ cho cả tiền mua lẫn phí
  unit: text
  source: vnba
- {key: early_repayment_allowed, value: 0, unit: flag, source: vnba, note: Tính đến năm 2022.}
- key: late_fee
  value: 5.25
  unit: percent
  basis: overdue_amount
  band_from: 1
  band_to: 4
  source: momo_relayed_3
  note: Có hiệu lực từ 01/04/2026. Ranh giới các bậc lấy theo một nguồn dẫn lại khác; nguồn này
    không nói rõ về ngày thứ 14.
- {key: late_fee, value: 10.5, unit: percent, basis: overdue_amount, band_from: 5, band_to: 9, source: momo_relayed_3}
- key: late_fee
  value: 15.75
  unit: percent
  basis: overdue_amount
  band_from: 10
  band_to: 14
  source: momo_relayed_3
- {key: late_fee, value: 21, unit: percent, basis: overdue_amount, band_from: 15, source: momo_relayed_3}
- {key: remark, text: 'Được hủy: không', unit: text, source: momo_relayed}
- {key: age_min, status: gap}
- {key: age_max, status: gap}
