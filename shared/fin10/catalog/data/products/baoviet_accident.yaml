code: baoviet_accident
name: Bảo hiểm tai nạn cá nhân Bảo Việt
group: insurance
kind: accident
partners: [bao_viet]
sold_in_wallet: false
checked_on: 2027-01-02

sources:
  baohiembaovietsg:
    evidence: third_party
    source_url: http://baohiembaovietsg.net/bao-hiem-tai-nan-24-24/
    source_date: 2018-11-27
  baovietonline:
    evidence: official
    source_url: https://baovietonline.com.vn/TNC
  thebank:
    evidence: third_party
    source_url: https://thebank.vn/blog/18703-nen-mua-bao-hiem-tai-nan-con-nguoi-o-cong-ty-bao-hiem-nao.html
    source_date: 2020-08-11

figures:
- key: premium
  value: 0.28
  unit: percent_per_year
  basis: amount
  source: baohiembaovietsg
  note: Dẫn biểu phí năm 2012; baohiembaoviet.info cũng ghi như vậy.
- {key: amount_min, value: 20000000, unit: vnd, source: baovietonline, note: Nguồn có từ tháng 06/2024.}
- {key: amount_max, value: 100000000, unit: vnd, source: baovietonline, note: Nguồn có từ tháng 06/2024.}
- key: age_min
  value: 18
  unit: years
  source: thebank
  note: Trang so sánh, mô tả chung về loại bảo hiểm này.
- key: age_max
  value: 65
  unit: years
  source: thebank
  note: Trang so sánh, mô tả chung về loại bảo hiểm này.
- key: exclusions
  text: Không nhận người mắc bệnh tâm thần, thần kinh, bệnh phong, hoặc thương tật vĩnh viễn từ một nửa
    trở lên
  unit: text
  source: baovietonline
  note: Nguồn có từ tháng 06/2024.
- {key: remark, text: 'Thời hạn: 1 năm', unit: text, source: baovietonline, note: Nguồn có từ tháng 06/2024.}
- key: remark
  text: 'Phí phụ thuộc vào tuổi: không'
  unit: text
  source: baovietonline
  note: Nguồn có từ tháng 06/2024.
- {key: remark, text: 'Khám sức khỏe: không', unit: text, source: baovietonline, note: Nguồn có từ tháng 06/2024.}
