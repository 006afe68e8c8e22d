code: momo_tui_than_tai
name: Túi Thần Tài
group: saving
kind: flexible
partners: [finsight]
sold_in_wallet: true
checked_on: 2027-01-02

sources:
  momo_relayed:
    evidence: relayed
    cites_url: https://www.momo.vn/tui-than-tai
  momo:
    evidence: official
    source_url: https://momo.vn/tin-tuc/khuyen-mai/duy-nhat-23-06-mien-phi-15-lit-xang-dau-khi-thanh-2913
  momo_relayed_2:
    evidence: relayed
    cites_url: https://momo.vn/tin-tuc/tin-tuc-su-kien/tui-than-tai-tang-han-muc-len-den-50-trieu-ty-2594

figures:
- key: rate
  value: 4
  unit: percent_per_year
  basis: daily_compound
  source: momo_relayed
  note: Theo nguồn dẫn lại, trang không ghi ngày và gọi mức này vừa là “lên đến” vừa là “cố định”.
- key: rate
  status: superseded
  value: 6
  unit: percent_per_year
  basis: daily_compound
  source: momo
  note: Trang khuyến mãi cũ của MoMo.
- key: amount_max
  value: 50000000
  unit: vnd
  source: momo_relayed_2
  note: Chỉ đọc từ địa chỉ một bản tin cũ của MoMo. Nguồn yếu, có thể đã lỗi thời.
- key: age_min
  value: 18
  unit: years
  evidence: assumed
  note: 'Do chúng ta đặt: không nguồn nào nêu tuổi, mà giao kết hợp đồng cần năng lực hành vi đầy
    đủ.'
- key: nature
  text: Hợp đồng hợp tác kinh doanh với Finsight, không phải tiền gửi ngân hàng và có rủi ro
  unit: text
  source: momo_relayed
- {key: remark, text: 'Công ty quản lý quỹ: Thiên Việt (TVAM)', unit: text, source: momo_relayed}
- {key: remark, text: 'Ngân hàng lưu ký: Vietcombank', unit: text, source: momo_relayed}
- {key: remark, text: 'Thời gian rút tiền: thường 5 phút, tối đa 16 giờ làm việc', unit: text, source: momo_relayed}
- key: remark
  text: 'Bắt đầu sinh lời: ngày làm việc kế tiếp; tiền nạp từ thứ Sáu đến Chủ nhật tính từ thứ Hai'
  unit: text
  source: momo_relayed
- {key: amount_min, status: gap}
- {key: other_fees, status: gap}
- {key: tax, status: gap}
- {key: age_min, status: gap}
