version: 1
base: reference.rs
faults:
  - { name: stops short, edits: [["..=", ".."]] }
