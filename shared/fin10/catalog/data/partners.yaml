- code: bao_long
  name: Bảo Long
  evidence: official
  source_url: https://momo.vn/bao-hiem-o-to
- code: bao_viet
  name: Bảo Việt
  legal_name: Tổng Công ty Bảo hiểm Bảo Việt
  evidence: third_party
  source_url: http://baohiembaovietsg.net/bao-hiem-tai-nan-24-24/
- code: bvbank
  name: BVBank
  legal_name: Ngân hàng TMCP Bản Việt
  evidence: press
  source_url: https://vietnamnet.vn/lai-suat-ngan-hang-hom-nay-3-12-2025-lai-suat-huy-dong-tiep-tuc-day-song-2468721.html
- code: chubb
  name: Chubb
  evidence: official
  source_url: https://chubb-b70a-prod.adobecqms.net/vn-en/personal/critical-illness-reimbursement.html
  note: Đoạn trích không nêu tên pháp lý đầy đủ; trang nằm trên máy chủ nội dung của Chubb.
- code: cimb
  name: CIMB Việt Nam
  evidence: third_party
  source_url: https://limoseo.vn/?p=98910
  note: Tên thương mại. Các trang cũ hơn còn nêu LOTTE Finance.
- code: dragon_capital
  name: Dragon Capital
  legal_name: Công ty Cổ phần Quản lý Quỹ Dragon Capital Việt Nam
  evidence: relayed
  source_url: https://github.com/hiru-vn/mutual_funds_vn/blob/a56d32d51819c2176fb6b67fa8f328aa51dc399b/lib/data/my_funds.dart
- code: evn_finance
  name: EVN Finance
  legal_name: Công ty Tài chính Cổ phần Điện lực
  evidence: press
  source_url: https://markettimes.vn/thoi-tien-kho-easy-credit-chao-goi-vay-tren-momo-voi-lai-suat-thuc-len-den-gan-60-nam-8743.html
  note: Bài báo cũ; chưa kiểm tra tên pháp lý hiện tại.
- code: fe_credit
  name: FE Credit
  legal_name: Công ty Tài chính TNHH Ngân hàng Việt Nam Thịnh Vượng SMBC
  evidence: third_party
  source_url: https://cash.finlo.net/?p=693
- code: finsight
  name: Finsight
  legal_name: Công ty Cổ phần Finsight
  evidence: third_party
  source_url: https://meo.tips/featured/earning-money-with-the-tui-than-tai-feature-on-momo-pros-and-cons
  note: Nguồn này ghi bằng tiếng Anh là công ty cổ phần; tên tiếng Việt lấy từ một nguồn dẫn lại
    khác.
- code: gic
  name: GIC
  evidence: official
  source_url: https://momo.vn/bao-hiem-o-to
- code: hong_leong
  name: Hong Leong Bank
  evidence: official
  source_url: https://www.hlbank.com.vn/en/personal-banking/loan/unsecured-personal-loan.html
  note: Chưa thấy tên pháp lý đầy đủ.
- code: liberty
  name: Liberty
  evidence: official
  source_url: https://momo.vn/bao-hiem-o-to
- code: mbv
  name: MBV
  legal_name: Ngân hàng Thương mại TNHH MTV Việt Nam Hiện Đại
  evidence: press
  source_url: https://vietbao.vn/lai-suat-ngan-hang-8-9-2025-lai-suat-huy-dong-thuc-te-khac-xa-niem-yet-559341.html
- code: mcredit
  name: Mcredit
  legal_name: Công ty Tài chính TNHH MB Shinsei
  evidence: third_party
  source_url: https://vaylai.com/?p=1908
- code: pti
  name: PTI
  evidence: official
  source_url: https://momo.vn/bao-hiem-o-to
- code: pvi
  name: Bảo hiểm PVI
  legal_name: Tổng công ty Bảo hiểm PVI
  evidence: third_party
  source_url: https://baohiemdaukhi.com.vn/bao-hiem-tai-nan/bao-hiem-tai-nan-24-24/
- code: ssiam
  name: Quản lý Quỹ SSI
  legal_name: Công ty TNHH Quản lý Quỹ SSI
  evidence: relayed
  source_url: https://github.com/hiru-vn/mutual_funds_vn/blob/a56d32d51819c2176fb6b67fa8f328aa51dc399b/lib/data/my_funds.dart
- code: tpbank
  name: TPBank
  legal_name: Ngân hàng Thương mại Cổ phần Tiên Phong
  evidence: official
  source_url: https://momo.vn/hoi-dap/dieu-kien-dieu-khoan-su-dung-vi-tra-sau
- code: vcbf
  name: VCBF
  legal_name: Công ty TNHH Quản lý Quỹ Đầu tư Chứng khoán Vietcombank
  evidence: relayed
  source_url: https://github.com/hiru-vn/mutual_funds_vn/blob/a56d32d51819c2176fb6b67fa8f328aa51dc399b/lib/data/my_funds.dart
- code: vcbneo
  name: VCBNeo
  evidence: relayed
  source_url: https://github.com/thphuc06/HCPUS_MoMoMentum/blob/08106d1f8043b986bf3ecdd6289b68a01531b5c3/docs/ba/09-phan-tich-doi-thu.md
  note: Tên thương hiệu; chưa thấy tên pháp lý đầy đủ.
- code: vib
  name: VIB
  legal_name: Ngân hàng TMCP Quốc Tế Việt Nam
  evidence: third_party
  source_url: https://dangkytaichinh.com/the-tin-dung-vib-huong-dan-toan-dien-tu-a-z-ve-mo-su-dung-toi-uu-hoa-loi-ich-trong-ky-nguyen-ung-dung-so-2025
- code: vietcredit
  name: VietCredit
  evidence: official
  source_url: https://www.vietcredit.com.vn/en/products/small-business-consumer-loan/
  note: Tên thương hiệu; chưa thấy tên pháp lý đầy đủ.
- code: vpbank
  name: VPBank
  evidence: relayed
  source_url: https://cafef.vn/dung-sau-spaylater-cua-shopee-vi-tra-sau-cua-momola-nhung-ngan-hang-nao-188260522091837027.chn
