code: pvi_accident
name: Bảo hiểm tai nạn cá nhân PVI
group: insurance
kind: accident
partners: [pvi]
sold_in_wallet: false
checked_on: 2027-01-02

sources:
  baohiemdaukhi:
    evidence: third_party
    source_url: https://baohiemdaukhi.com.vn/bao-hiem-tai-nan/bao-hiem-tai-nan-24-24/
  baohiemdaukhi_2:
    evidence: third_party
    source_url: http://baohiemdaukhi.com/309-bao-hiem-tai-nan-con-nguoi-pvi-pvi-personal-accident-insurance.html

figures:
- key: premium
  value: 68000
  unit: vnd_per_year
  band_to: 30000000
  source: baohiemdaukhi
  note: Hợp đồng đến 20 người; quy tắc năm 2017.
- {key: premium, value: 113000, unit: vnd_per_year, band_from: 30000001, band_to: 50000000, source: baohiemdaukhi}
- {key: premium, value: 225000, unit: vnd_per_year, band_from: 50000001, band_to: 100000000, source: baohiemdaukhi}
- {key: premium, value: 507000, unit: vnd_per_year, band_from: 100000001, band_to: 150000000, source: baohiemdaukhi}
- {key: premium, value: 900000, unit: vnd_per_year, band_from: 150000001, band_to: 200000000, source: baohiemdaukhi}
- {key: amount_max, value: 200000000, unit: vnd, source: baohiemdaukhi}
- {key: age_min, value: 1, unit: years, source: baohiemdaukhi, note: Trang của hai đại lý ghi khác nhau.}
- {key: age_min, value: 16, unit: years, source: baohiemdaukhi_2}
- {key: age_max, value: 70, unit: years, source: baohiemdaukhi}
- {key: exclusions, status: gap}
