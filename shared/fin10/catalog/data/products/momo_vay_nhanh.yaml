code: momo_vay_nhanh
name: Vay Nhanh
group: loan
kind: cash_loan
partners: [evn_finance, mcredit, vietcredit]
sold_in_wallet: true
note: MoMo nêu tên ba bên cho vay khi trả lời báo Kiến Thức ngày 19/08/2025.
checked_on: 2027-01-02

sources:
  momo_relayed:
    evidence: relayed
    cites_url: https://www.momo.vn/vay-nhanh
  momo:
    evidence: official
    source_url: https://momo.vn/hoi-dap/thong-tin-ve-phi-dich-vu-vay-nhanh-fastmoney
  markettimes:
    evidence: press
    source_url: https://markettimes.vn/thoi-tien-kho-easy-credit-chao-goi-vay-tren-momo-voi-lai-suat-thuc-len-den-gan-60-nam-8743.html
  kienthuc:
    evidence: press
    source_url: https://kienthuc.net.vn/bat-ngo-voi-lai-suat-cao-chot-vot-khi-vay-qua-ung-dung-momo-post1562832.html
    source_date: 2025-08-18
  kienthuc_2:
    evidence: press
    source_url: https://kienthuc.net.vn/vay-nhanh-qua-ung-dung-momo-voi-lai-suat-cao-momo-noi-gi-post1563123.html
    source_date: 2025-08-19

figures:
- {key: rate_min, value: 2.2, unit: percent_per_month, basis: flat, source: momo_relayed, note: Chỉ có một nguồn dẫn lại.}
- key: rate_max
  value: 5.92
  unit: percent_per_month
  basis: flat
  source: momo_relayed
  note: Theo nguồn dẫn lại, trang không nêu lãi suất năm.
- key: payment_fee
  value: 20000
  unit: vnd
  source: momo
  note: Theo trang hỏi đáp cũ của FastMoney. Nguồn dẫn lại năm 2026 thấy tổng tiền trong ví dụ của
    trang cũng ứng với 20.000 mỗi tháng.
- key: payment_fee
  status: disregarded
  value: 10000
  unit: vnd
  source: momo_relayed
  note: Chú thích ghi 120.000 cho 12 tháng, nhưng tổng tiền trên chính trang đó và trang hỏi đáp cũ
    đều cho ra 20.000 mỗi kỳ.
- {key: amount_seen_min, value: 15000000, unit: vnd, source: markettimes}
- {key: amount_seen_max, value: 70000000, unit: vnd, source: kienthuc, note: 'Là một khoản được chào vay, không phải giới hạn.'}
- {key: term_seen_min, value: 12, unit: months, source: markettimes}
- {key: term_seen_max, value: 24, unit: months, source: kienthuc, note: 'Là một khoản được chào vay, không phải giới hạn.'}
- key: income_proof_required
  value: 0
  unit: flag
  source: kienthuc_2
  note: Theo bạn đọc phản ánh; nguồn dẫn lại năm 2026 cũng nói vậy.
- key: late_rate
  status: superseded
  value: 68
  unit: percent_per_year
  basis: not_stated
  source: markettimes
  note: Sản phẩm cũ của EVN Finance; nay có thể không còn áp dụng.
- key: remark
  status: disregarded
  text: 'Chi phí mỗi năm: “hơn” 40%/năm'
  unit: text
  source: kienthuc
  note: 'Là một thước đo khác: ví dụ 45 triệu của chính bài báo tính ra 60,9% một năm.'
- key: remark
  text: 'Lãi suất trong ví dụ của trang: 2,95%/tháng, tính phẳng trên gốc ban đầu'
  unit: text
  source: momo_relayed
  note: 'Ví dụ: 50 triệu trong 12 tháng.'
- {key: remark, text: 'Cần tài sản bảo đảm: không', unit: text, source: kienthuc}
- key: remark
  text: 'Lãi suất bình quân của Mcredit: khoảng 28%/năm'
  unit: text
  source: kienthuc_2
  note: Của toàn công ty, đến tháng 06/2025; không phải giá của sản phẩm này. Một nguồn dẫn lại nêu
    29,03% đến tháng 11/2025.
- {key: late_fee, status: gap}
- key: other_fees
  status: gap
  band_to: 10000000
  source: momo
  note: Sản phẩm tiền thân FastMoney còn thu phí dịch vụ và phí giải ngân với khoản vay từ 2 đến 10
    triệu (223.000 cho 3 triệu). Không nguồn nào cho biết khoản vay nhỏ có còn chịu các phí này
    không.
- {key: amount_min, status: gap}
- {key: amount_max, status: gap}
- {key: term_max, status: gap}
- {key: age_min, status: gap}
- {key: age_max, status: gap}
- {key: income_min, status: gap}
- {key: early_repayment_fee, status: gap}
- {key: steps, status: gap}
- {key: approval_time, status: gap}
- {key: remark, status: gap, note: 'Cũng chưa tìm thấy: lãi suất của từng bên cho vay.'}
