version: 1
base: solutions/newest_first.rs
faults:
  - name: gives the greatest priority
    explanation: >-
      Your `pop` returns an item with the greatest priority, instead of the least. Look at the
      direction of the comparison that orders your items.
    edits: [["entry.0 >= priority", "entry.0 <= priority"]]
  - name: takes no priority below 0
    explanation: >-
      Your `push` treats every negative priority as 0, so those items can come out in the wrong
      order. Look at how you store a priority below 0.
    edits: [["let place", "let priority = priority.max(0); let place"]]
