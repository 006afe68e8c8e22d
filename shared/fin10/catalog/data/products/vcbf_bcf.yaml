code: vcbf_bcf
name: Quỹ Đầu tư Cổ phiếu Hàng đầu VCBF (VCBF-BCF)
group: saving
kind: equity_fund
partners: [vcbf]
sold_in_wallet: false
checked_on: 2027-01-02

sources:
  github_relayed:
    evidence: relayed
    source_url: https://github.com/hiru-vn/mutual_funds_vn/blob/a56d32d51819c2176fb6b67fa8f328aa51dc399b/lib/data/my_funds.dart
    citation: Dữ liệu sản phẩm của Fmarket
    source_date: 2025-05-09

figures:
- key: entry_fee
  value: 0
  unit: percent
  basis: amount
  source: github_relayed
  note: Theo kênh Fmarket; trên MoMo có thể khác.
- key: age_min
  value: 18
  unit: years
  evidence: assumed
  note: 'Do chúng ta đặt: không nguồn nào nêu tuổi, mà giao kết hợp đồng cần năng lực hành vi đầy
    đủ.'
- key: exit_fee
  value: 3
  unit: percent
  basis: balance
  band_to: 1
  source: github_relayed
  note: Suy ra đơn vị là tháng, vì dữ liệu đánh dấu là không tính theo ngày.
- {key: exit_fee, value: 2, unit: percent, basis: balance, band_from: 2, band_to: 12, source: github_relayed}
- {key: exit_fee, value: 0.5, unit: percent, basis: balance, band_from: 13, band_to: 24, source: github_relayed}
- {key: exit_fee, value: 0, unit: percent, basis: balance, band_from: 25, source: github_relayed}
- {key: management_fee, status: gap}
- {key: amount_min, status: gap}
- {key: tax, status: gap}
