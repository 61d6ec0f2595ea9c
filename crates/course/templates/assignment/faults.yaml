# For `pathgrade verify`. An edit replaces a text that occurs once in the base.
version: 1
base: reference.rs
# A visible case with points must catch each.
faults:
  - name: pairs a number with itself
    explanation: >-
      Your `pair_with_sum` can use the same index twice. Look at what happens when one number in the
      list is exactly half of the total.
    edits: [["0..second", "0..=second"]]
# Each must keep full marks.
harmless:
  - name: gives the later index first
    edits: [["(first, second)", "(second, first)"]]
