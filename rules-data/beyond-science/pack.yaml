id: beyond-science
name: 'Anima: Beyond Science'
version: 2
changes:
  - version: 2
    summary: >-
      A suit's quality and maker count towards being super-heavy, a large robot's weapons are sized as a ship's are, a
      ship's Power Recirculator works and takes 50 TP, and the two larger cruisers have no vectored thrust.
source: >-
  Figures from Anima: Beyond Science, version 5, a fan-made, non-profit supplement to Anima: Beyond Fantasy. Page
  numbers are that book's. Our rulings fill its gaps and settle its contradictions.
terms: >-
  This is an unofficial, non-commercial fan tool. The figures belong to the owners of Anima: Beyond Science and Anima: Beyond Fantasy and are not under the MIT
  licence that covers the code. The descriptions are our own.
