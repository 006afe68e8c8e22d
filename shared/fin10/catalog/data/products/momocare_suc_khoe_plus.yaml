code: momocare_suc_khoe_plus
name: Bảo hiểm Sức khỏe+ (MoMoCare)
group: insurance
kind: health
partners: [chubb]
sold_in_wallet: true
checked_on: 2027-01-02

sources:
  chubb_b70a_prod:
    evidence: official
    source_url: https://chubb-b70a-prod.adobecqms.net/vn-en/personal/critical-illness-reimbursement.html

figures:
- {key: cover, value: 5000000000, unit: vnd, source: chubb_b70a_prod, note: Mức tối đa cho mỗi năm hợp đồng.}
- {key: co_payment, value: 20, unit: percent, basis: amount, source: chubb_b70a_prod}
- {key: age_min, value: 18, unit: years, source: chubb_b70a_prod}
- {key: age_max, value: 50, unit: years, source: chubb_b70a_prod}
- key: covers
  text: Các bệnh hiểm nghèo có tên trong hợp đồng
  unit: text
  source: chubb_b70a_prod
  note: Danh sách có 37 mục.
- {key: remark, text: 'Giới hạn tiền giường: 3.000.000 đồng/ngày', unit: text, source: chubb_b70a_prod}
- {key: remark, text: 'Thời hạn: 1 năm, được tái tục', unit: text, source: chubb_b70a_prod}
- {key: remark, text: 'Câu hỏi sức khỏe: 2 câu, không cần khám', unit: text, source: chubb_b70a_prod}
- {key: remark, text: 'Kỳ đóng phí: hằng tháng hoặc hằng năm', unit: text, source: chubb_b70a_prod}
- {key: exclusions, status: gap}
- {key: premium, status: gap, note: 'Chỉ một trang mẫu, có nội dung giống chữ điền tạm, nêu con số này; không sử dụng.'}
- {key: waiting_period, status: gap, note: Cũng chỉ thấy trên trang mẫu có nội dung giống chữ điền tạm.}
