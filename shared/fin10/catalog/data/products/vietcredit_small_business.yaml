code: vietcredit_small_business
name: Vay tiêu dùng cho tiểu thương
group: loan
kind: cash_loan
partners: [vietcredit]
sold_in_wallet: false
note: Trang không ghi ngày; chưa rõ có còn bán không.
checked_on: 2027-01-02

sources:
  vietcredit:
    evidence: official
    source_url: https://www.vietcredit.com.vn/en/products/small-business-consumer-loan/

figures:
- {key: rate, value: 48, unit: percent_per_year, basis: reducing, source: vietcredit, note: Trả góp gồm cả gốc và lãi.}
- {key: amount_max, value: 100000000, unit: vnd, source: vietcredit}
- {key: term_max, value: 12, unit: months, source: vietcredit}
- {key: age_min, value: 20, unit: years, source: vietcredit}
- {key: age_max, value: 60, unit: years, source: vietcredit}
- {key: income_min, value: 4000000, unit: vnd_per_month, source: vietcredit}
- {key: income_proof_required, value: 1, unit: flag, source: vietcredit}
- {key: occupations, text: trader, unit: text, source: vietcredit}
- {key: restriction, text: Chỉ dành cho người kinh doanh có doanh thu tăng ổn định, unit: text, source: vietcredit}
- {key: documents, text: 'Đơn đề nghị vay, căn cước, giấy tờ chứng minh thu nhập', unit: text, source: vietcredit}
- {key: amount_min, status: gap}
- {key: term_min, status: gap}
- {key: other_fees, status: gap}
- {key: late_fee, status: gap}
- {key: early_repayment_fee, status: gap}
- {key: approval_time, status: gap}
