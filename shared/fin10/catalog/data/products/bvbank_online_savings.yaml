code: bvbank_online_savings
name: Tiền gửi có kỳ hạn online BVBank
group: saving
kind: deposit
partners: [bvbank]
sold_in_wallet: false
note: Đây là lãi suất trực tuyến của chính BVBank.
checked_on: 2027-01-02

sources:
  vnexpress:
    evidence: press
    source_url: https://vnexpress.net/bvbank-them-nhieu-san-pham-tien-gui-cho-khach-hang-5003447.html
    source_date: 2026-01-08
  vietnamnet:
    evidence: press
    source_url: https://vietnamnet.vn/lai-suat-ngan-hang-hom-nay-3-12-2025-lai-suat-huy-dong-tiep-tuc-day-song-2468721.html
    source_date: 2025-12-03
  decree:
    evidence: statute
    citation: Điều 3 Thông tư 48/2018/TT-NHNN

figures:
- key: rate
  value: 4.75
  unit: percent_per_year
  basis: simple
  band_from: 1
  band_to: 4
  source: vnexpress
  note: Ứng dụng Digimi.
- key: rate
  value: 4.7
  unit: percent_per_year
  basis: simple
  band_from: 5
  band_to: 5
  source: vietnamnet
  note: Bài báo mới hơn không nêu kỳ hạn đúng 5 tháng.
- key: rate
  value: 6.2
  unit: percent_per_year
  basis: simple
  band_from: 6
  band_to: 24
  source: vnexpress
  note: Ứng dụng Digimi.
- {key: term_min, value: 1, unit: months, source: vnexpress}
- {key: term_max, value: 24, unit: months, source: vnexpress}
- {key: age_min, value: 15, unit: years, source: decree}
- key: remark
  status: superseded
  text: 'Lãi suất (%/năm, trả cuối kỳ) theo số tháng: 1: 4,4; 2: 4,6; 3: 4,7; 4: 4,7; 5: 4,7; 6:
    5,5; 7: 5,55; 8: 5,6; 9: 5,75; 10: 5,75; 12: 5,8; 15: 5,85; 18: 5,95; 24: 6,0'
  unit: text
  source: vietnamnet
  note: Cũ hơn biểu hiện hành năm tuần.
- {key: amount_min, status: gap}
- {key: early_withdrawal_rate, status: gap}
- {key: age_min, status: gap}
- {key: remark, status: gap, note: 'Cũng chưa tìm thấy: lãi suất trên MoMo.'}
