code: tnds_motorbike
name: Bảo hiểm bắt buộc xe máy
group: insurance
kind: motorbike
partners: [pvi]
sold_in_wallet: true
note: PVI bán bảo hiểm này trên trang của mình; chưa thấy danh sách công ty bảo hiểm xe máy trên
  ví. Phí theo Nghị định 67/2023. Chưa tìm thấy sửa đổi nào sau đó, nhưng không loại trừ là
  có.
checked_on: 2027-01-02

sources:
  giadinh:
    evidence: press
    source_url: https://giadinh.suckhoedoisong.vn/nam-2023-muc-phi-bao-hiem-xe-may-o-to-thay-doi-nhu-the-nao-172231031165830529.htm
    source_date: 2023-10-31
  ebhhk:
    evidence: official
    source_url: https://ebhhk.com.vn/bao-hiem-tnds-xe-may.html
  online:
    evidence: official
    source_url: https://online.pvi.com.vn/san-pham/bao-hiem-bat-buoc-xe-may
  decree:
    evidence: statute
    citation: Điều 7 Nghị định 67/2023/NĐ-CP
  news:
    evidence: press
    source_url: https://news.laodong.vn/xe/cap-nhat-phi-bao-hiem-xe-may-sau-tet-nguyen-dan-1457921.ldo
    source_date: 2025-02-03
  thuvienphapluat:
    evidence: press
    source_url: https://thuvienphapluat.vn/hoi-dap-phap-luat/83A5AC7-hd-huong-dan-cach-mua-bao-hiem-xe-may-bat-buoc-tren-momo-nhanh-de-dang-nam-2025.html
  ecovis:
    evidence: press
    source_url: https://ecovis.com.vn/en/anpham/legal-document-newsletter-week-29-09-2023/
    source_date: 2023-09-29

figures:
- {key: premium, value: 55000, unit: vnd_per_year, band_to: 49, source: giadinh}
- {key: premium, value: 60000, unit: vnd_per_year, band_from: 50, source: giadinh}
- {key: premium_electric, value: 55000, unit: vnd_per_year, source: giadinh}
- {key: vat, value: 10, unit: percent, basis: amount, source: ebhhk}
- {key: cover, value: 150000000, unit: vnd, source: online, note: Cho mỗi người trong một vụ tai nạn.}
- {key: cover_property, value: 50000000, unit: vnd, source: online, note: Cho mỗi vụ tai nạn.}
- key: covers
  text: Thiệt hại mà xe của bạn gây ra cho người khác và hành khách; không bồi thường cho chính bạn hay
    xe của bạn
  unit: text
  source: decree
- key: exclusions
  text: Cố ý gây thiệt hại, bỏ chạy, không đủ tuổi hoặc không có bằng lái hợp lệ, thiệt hại tài sản khi
    lái xe có cồn hoặc ma túy, thiệt hại gián tiếp, mất cắp, tài sản đặc biệt, chiến tranh, khủng bố,
    động đất
  unit: text
  source: decree
- key: steps
  value: 3
  unit: count
  source: thuvienphapluat
  note: Người mua chọn công ty bảo hiểm; giấy chứng nhận là bản điện tử. Nguồn có từ năm 2025.
- key: remark
  status: disregarded
  text: 'Phí xe trên 175cc: 319.000 đồng/năm, gồm VAT'
  unit: text
  source: news
  note: Biểu phí của nghị định không có nhóm 175cc.
- key: remark
  text: 'Phí gồm VAT: dưới 50cc 60.500, trên 50cc 66.000 đồng/năm'
  unit: text
  source: news
  note: Trang bán hàng của PVI cũng có giá từ 60.500.
- {key: remark, text: 'Mức phạt khi không có bảo hiểm: 200.000 đến 300.000 đồng', unit: text, source: news, note: Nghị định 168/2024.}
- {key: remark, text: 'Thời hạn: tối thiểu 1 năm, tối đa 3 năm', unit: text, source: ecovis}
- {key: remark, text: 'Điều chỉnh phí: tăng hoặc giảm tối đa 15%, theo lịch sử bồi thường', unit: text, source: ecovis}
- {key: remark, status: gap, note: 'Cũng chưa tìm thấy: các công ty bảo hiểm trên MoMo.'}
