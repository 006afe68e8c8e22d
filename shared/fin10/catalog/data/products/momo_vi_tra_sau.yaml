code: momo_vi_tra_sau
name: Ví Trả Sau
group: pay_later
kind: purchase_plan
partners: [tpbank, mbv, vcbneo]
sold_in_wallet: true
note: Ba nguồn dẫn lại trang biểu phí đều nêu cùng các bên cho vay.
checked_on: 2027-01-02

sources:
  momo:
    evidence: official
    source_url: https://momo.vn/hoi-dap/dieu-kien-dieu-khoan-su-dung-vi-tra-sau
  momo_relayed:
    evidence: relayed
    source_url: https://github.com/thphuc06/HCPUS_MoMoMentum/blob/08106d1f8043b986bf3ecdd6289b68a01531b5c3/docs/ba/09-phan-tich-doi-thu.md
    cites_url: https://www.momo.vn/vi-tra-sau/bieu-phi
    source_date: 2026-11-24
  vnba:
    evidence: press
    source_url: https://vnba.org.vn/hoat-dong/hoi-vien/cong-ty-fintech/item/4366-momo-chuyen-doi-tra-gop-du-no-vi-tra-sau-thanh-toan-nhieu-ky
    source_date: 2022-02-24
  momo_relayed_2:
    evidence: relayed
    source_url: https://github.com/thphuc06/HCPUS_MoMoMentum/blob/08106d1f8043b986bf3ecdd6289b68a01531b5c3/docs/ba/09-phan-tich-doi-thu.md
    cites_url: https://www.momo.vn/hoi-dap/phi-cham-tra-vi-tra-sau
    source_date: 2026-11-24
  momo_2:
    evidence: official
    source_url: https://momo.vn/tin-tuc/khuyen-mai/duy-nhat-23-06-mien-phi-15-lit-xang-dau-khi-thanh-2913
  momo_relayed_3:
    evidence: relayed
    cites_url: https://www.momo.vn/vi-tra-sau
    source_date: 2026-09-28
  hoangphong:
    evidence: third_party
    source_url: https://hoangphong.net/vi-tra-sau-momo-cach-dung-thanh-toan-rut-tien
  momo_3:
    evidence: official
    source_url: https://momo.vn/hoi-dap/toi-co-bi-phat-khi-thanh-toan-qua-han-vi-tra-sau-khong

figures:
- {key: rate, value: 0, unit: percent_per_month, basis: flat, source: momo, note: Khi trả đúng hạn.}
- {key: service_fee, value: 33000, unit: vnd_per_month, source: momo_relayed, note: Ba nguồn dẫn lại đều khớp nhau.}
- {key: service_fee, status: superseded, value: 30000, unit: vnd_per_month, source: momo, note: Có hiệu lực từ 01/01/2023.}
- key: amount_max
  value: 20000000
  unit: vnd
  source: momo_relayed
  note: Ba nguồn dẫn lại và bảng chính thức cũ đều khớp nhau.
- key: amount_max
  status: superseded
  value: 10000000
  unit: vnd
  source: momo
  note: Nằm trong phần lời của điều khoản cũ, còn bảng ở chính điều khoản đó ghi 20 triệu.
- {key: term_max, value: 1, unit: months, source: vnba, note: Hóa đơn đến hạn vào tháng sau.}
- {key: interest_free_days, value: 45, unit: days, source: vnba}
- key: late_fee
  value: 5.25
  unit: percent
  basis: overdue_amount
  band_from: 1
  band_to: 4
  source: momo_relayed_2
  note: Có hiệu lực từ 01/04/2026. Ranh giới các bậc lấy theo một nguồn dẫn lại khác; nguồn này
    không nói rõ về ngày thứ 14.
- {key: late_fee, value: 10.5, unit: percent, basis: overdue_amount, band_from: 5, band_to: 9, source: momo_relayed_2}
- key: late_fee
  value: 15.75
  unit: percent
  basis: overdue_amount
  band_from: 10
  band_to: 14
  source: momo_relayed_2
- {key: late_fee, value: 21, unit: percent, basis: overdue_amount, band_from: 15, source: momo_relayed_2}
- {key: approval_time, value: 3, unit: minutes, source: momo_2}
- key: documents
  text: Tài khoản ví đã xác thực bằng căn cước và liên kết ngân hàng
  unit: text
  source: momo_relayed_3
- {key: steps, value: 5, unit: count, source: momo_2}
- key: remark
  status: superseded
  text: 'Ngày đến hạn: ngày 10'
  unit: text
  source: vnba
  note: Dùng trong một ví dụ; ngày có thể khác nhau tùy khách hàng.
- key: remark
  status: disregarded
  text: 'Phí trả chậm: khoảng 5%, cộng 18-20% một năm'
  unit: text
  source: hoangphong
  note: Bài blog không dẫn nguồn.
- {key: remark, text: 'Hạn mức tối thiểu: 1.000.000 đồng', unit: text, source: momo}
- {key: remark, text: 'Phí kích hoạt: 0 đồng', unit: text, source: momo}
- {key: remark, text: 'Số giao dịch đầu được miễn phí: 5, mỗi khách hàng một lần', unit: text, source: momo_relayed}
- key: remark
  text: 'Phí chuyển kỳ: 6,3% dư nợ chuyển sang kỳ sau'
  unit: text
  source: momo_relayed
  note: Chỉ có một nguồn dẫn lại.
- {key: remark, text: 'Ngày đến hạn: ngày 5 hằng tháng', unit: text, source: momo_relayed, note: Lấy từ các ví dụ của MoMo.}
- {key: remark, text: 'Bị khóa sau: 5 ngày quá hạn', unit: text, source: momo_3}
- {key: age_min, status: gap}
- {key: age_max, status: gap}
- {key: income_min, status: gap}
