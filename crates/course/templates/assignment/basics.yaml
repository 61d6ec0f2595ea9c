# A case's keys are the function's parameters. After an edit, run `pathgrade snapshot`.
version: 1
kind: ASSIGNMENT.pair_with_sum
cases:
  - name: one-pair
    about: Only 2 and 7 make 9.
    numbers: [2, 5, 7]
    total: 9
    # Optional. `snapshot` holds the reference to it, so work it out by hand.
    expected: [0, 2]
  - name: several-pairs
    about: Either pair is right.
    numbers: [1, 2, 3, 4]
    total: 5
  - name: not-with-itself
    about: 4 is half the total, but it is there only once.
    numbers: [4, 1]
    total: 8
    expected: null
  - name: equal-numbers
    numbers: [3, 9, 3]
    total: 6
    visibility: hidden
