code: vietcredit_bnpl
name: Mua trước trả sau VietCredit
group: pay_later
kind: purchase_plan
partners: [vietcredit]
sold_in_wallet: false
note: Ra mắt ngày 27/08/2021; chưa rõ có còn được cung cấp không.
checked_on: 2027-01-02

sources:
  vietcredit:
    evidence: official
    source_url: https://www.vietcredit.com.vn/mua-truoc-tra-sau/

figures:
- {key: rate, value: 0, unit: percent_per_year, basis: reducing, band_from: 1, band_to: 1, source: vietcredit}
- {key: rate, value: 0, unit: percent_per_year, basis: reducing, band_from: 3, band_to: 3, source: vietcredit}
- {key: amount_max, value: 27000000, unit: vnd, source: vietcredit}
- {key: term_max, value: 12, unit: months, source: vietcredit}
- {key: age_min, value: 18, unit: years, source: vietcredit}
- {key: age_max, value: 60, unit: years, source: vietcredit}
- {key: documents, text: 'Căn cước, ảnh chân dung', unit: text, source: vietcredit}
- {key: remark, text: 'Hạn mức tối thiểu: 800.000 đồng', unit: text, source: vietcredit}
- {key: rate, status: gap, note: 'Với kỳ hạn dài hơn: tính trên dư nợ giảm dần, nhưng không nêu lãi suất.'}
- {key: other_fees, status: gap}
- {key: late_fee, status: gap}
