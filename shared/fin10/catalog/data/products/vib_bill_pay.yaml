code: vib_bill_pay
name: Thẻ tín dụng VIB Bill Pay
group: credit_card
kind: card
partners: [vib]
sold_in_wallet: true
note: Được coi là bán trên ví vì biểu phí nằm trên máy chủ tệp của chính MoMo. Không ghi ngày;
  chưa rõ thẻ có còn được phát hành không.
checked_on: 2027-01-02

sources:
  img:
    evidence: official
    source_url: https://img.mservice.com.vn/momo_app_v2/new_version/Special_Force/html/CCM_VIB_BILL_PAY_MASTERCARD_CardTariff.html

figures:
- key: rate_max
  value: 39
  unit: percent_per_year
  basis: balance
  source: img
  note: Tính trên dư nợ chuyển kỳ và cả chi tiêu mới.
- {key: annual_fee, value: 599000, unit: vnd_per_year, source: img, note: Từ năm thứ hai.}
- {key: first_year_fee, value: 0, unit: vnd_per_year, source: img}
- {key: late_fee, value: 4, unit: percent, basis: overdue_amount, source: img}
- {key: late_fee_floor, value: 50000, unit: vnd, source: img}
- {key: cash_fee, value: 4, unit: percent, basis: amount, source: img}
- {key: cash_fee_floor, value: 50000, unit: vnd, source: img}
- {key: fx_fee, value: 3.5, unit: percent, basis: amount, source: img}
- {key: fx_fee_floor, value: 10000, unit: vnd, source: img}
- {key: remark, text: 'Lãi suất 3 kỳ sao kê đầu: 37,44%/năm', unit: text, source: img}
- {key: remark, text: 'Ngày sao kê: ngày 10 hằng tháng', unit: text, source: img}
- {key: remark, text: 'Hạn thanh toán: 25 ngày sau sao kê', unit: text, source: img}
- {key: remark, text: 'Phần hạn mức được rút tiền mặt: 30%', unit: text, source: img}
- {key: remark, text: 'Phí vượt hạn mức: 4% số tiền vượt, tối thiểu 50.000 đồng', unit: text, source: img}
- {key: remark, text: 'Phí giao dịch bằng VND ở nước ngoài: 0,8%, tối thiểu 1.000 đồng', unit: text, source: img}
- {key: remark, text: 'Phí cấp lại thẻ: 200.000 đồng', unit: text, source: img}
- {key: remark, text: 'Phí trên MoMo: 0 đồng', unit: text, source: img}
- {key: interest_free_days, status: gap}
- {key: amount_max, status: gap}
- {key: minimum_payment, status: gap}
- {key: age_min, status: gap}
- {key: income_min, status: gap}
- {key: remark, status: gap, note: 'Cũng chưa tìm thấy: hạn mức tối thiểu.'}
