code: hlb_unsecured_loan
name: Vay tín chấp cá nhân Hong Leong
group: loan
kind: cash_loan
partners: [hong_leong]
sold_in_wallet: false
checked_on: 2027-01-02

sources:
  hlbank:
    evidence: official
    source_url: https://www.hlbank.com.vn/en/personal-banking/loan/unsecured-personal-loan.html

figures:
- {key: rate_min, value: 15, unit: percent_per_year, basis: reducing, source: hlbank, note: Là mức lãi suất “chỉ từ”.}
- {key: amount_min, value: 30000000, unit: vnd, source: hlbank}
- {key: amount_max, value: 500000000, unit: vnd, source: hlbank}
- {key: term_min, value: 12, unit: months, source: hlbank}
- {key: term_max, value: 60, unit: months, source: hlbank}
- {key: age_min, value: 18, unit: years, source: hlbank}
- {key: age_max, value: 60, unit: years, source: hlbank, note: Tính lúc kết thúc khoản vay; với nữ là 55.}
- key: income_min
  value: 10000000
  unit: vnd_per_month
  source: hlbank
  note: Còn cần hợp đồng lao động từ một năm trở lên.
- {key: income_proof_required, value: 1, unit: flag, source: hlbank}
- {key: occupations, text: salaried, unit: text, source: hlbank}
- {key: cities, text: ha_noi ho_chi_minh binh_duong, unit: text, source: hlbank}
- key: restriction
  text: Chỉ dành cho người có hợp đồng lao động từ một năm, sống ở Hà Nội, TP.HCM hoặc Bình Dương và làm
    việc ở Hà Nội hoặc TP.HCM; nữ không quá năm mươi lăm tuổi khi trả xong
  unit: text
  source: hlbank
- {key: documents, text: 'Căn cước, hợp đồng lao động, sao kê lương', unit: text, source: hlbank}
- {key: steps, value: 5, unit: count, source: hlbank}
- {key: rate_max, status: gap}
- {key: other_fees, status: gap}
- {key: late_fee, status: gap}
- {key: early_repayment_fee, status: gap}
- {key: approval_time, status: gap}
