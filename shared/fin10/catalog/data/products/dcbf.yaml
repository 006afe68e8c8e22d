code: dcbf
name: Quỹ Trái phiếu DC (DCBF)
group: saving
kind: bond_fund
partners: [dragon_capital]
sold_in_wallet: false
checked_on: 2027-01-02

sources:
  dragoncapital:
    evidence: official
    source_url: https://dragoncapital.com.vn/en/dcbf-fund-performance
    source_date: 2024-05-31
  maintenance:
    evidence: official
    source_url: https://maintenance.dragoncapital.com.vn/en/dcbf-fund-performance

figures:
- {key: entry_fee, value: 0, unit: percent, basis: amount, source: dragoncapital}
- key: age_min
  value: 18
  unit: years
  evidence: assumed
  note: 'Do chúng ta đặt: không nguồn nào nêu tuổi, mà giao kết hợp đồng cần năng lực hành vi đầy
    đủ.'
- key: management_fee
  value: 1.2
  unit: percent_per_year
  basis: balance
  source: dragoncapital
  note: Không ghi kỳ tính phí; có lẽ là theo năm.
- {key: exit_fee_min, value: 0, unit: percent, basis: balance, source: dragoncapital, note: Không nêu các bậc.}
- {key: exit_fee_max, value: 2, unit: percent, basis: balance, source: dragoncapital, note: Không nêu các bậc.}
- key: remark
  text: 'Ngày giao dịch: thứ Sáu'
  unit: text
  source: dragoncapital
  note: Hai bản lưu của trang này khác nhau.
- {key: remark, text: 'Ngày giao dịch: thứ Tư và thứ Sáu', unit: text, source: maintenance}
- {key: remark, text: 'Tỷ lệ chi phí: 1,4% trong 12 tháng', unit: text, source: dragoncapital}
- {key: remark, text: 'Ngân hàng lưu ký: Standard Chartered Bank Việt Nam', unit: text, source: dragoncapital}
- {key: amount_min, status: gap}
- {key: tax, status: gap}
