# Targets that are only just clear of an edge of reach, so each has one right answer.
version: 1
kind: leg.inverse
cases:
  - name: both-edges-of-a-small-leg
    about: Targets 0.06 pixels to either side of the outer edge and of the hole. The slack is 0.055.
    hint: A margin that is a fixed number of pixels is too wide for a small leg. Use none, or scale it with the leg.
    leg: { hip: [0, 0], thigh: 10, calf: 12 }
    targets: [[21.94, 0], [0, 22.06], [-1.236, 1.648], [0, -1.94]]

  - name: both-edges-of-a-huge-leg
    about: The leg is 16,000 long, and the targets are 45 pixels to either side of its edges.
    hint: Nothing in a solution may assume a size. An `f32` this large is good to about a thousandth of a pixel.
    leg: { hip: [-8000, -8000], thigh: 10000, calf: 6000 }
    targets: [[1573, 4764], [1627, 4836], [-5573, -4764], [-5627, -4836]]

  - name: nearly-equal-links
    about: Links of 20 and 20.15 leave a hole of 0.15 round the hip.
    hint: Links that differ at all leave a hole. Test the distance, since here a small margin on the cosine is a wide one in pixels.
    leg: { hip: [0, 0], thigh: 20, calf: 20.15 }
    targets: [[5, 0], [0, 0.27], [-0.024, 0.032], [0, 0]]

  - name: beside-the-hip
    about: Equal links of 10, and targets from 0.06 to 0.9 pixels from the hip.
    hint: Only the hip itself is a special case. A point beside it needs angles of its own.
    weight: 2
    leg: { hip: [0, 0], thigh: 10, calf: 10 }
    targets: [[0.9, 0], [0, 0.4], [-0.054, 0.072], [0, -0.06]]

  - name: a-hair-from-the-knees-limits
    about: Targets that need a q2 of 0.4 degrees to either side of each limit.
    hint: A margin on a limit may be 1/400 of a radian at most, which is 0.14 degrees.
    leg: { hip: [0, 0], knee_degrees: [110.5, 174.5] }
    targets: [[226.85, 0], [0, 229.145], [-12.351, 16.469], [0, -17.796]]

  - name: a-hair-from-the-hips-limits
    about: Limits past pi, and targets that need a q1 of 0.003 radians to either side of each.
    hint: A margin on a limit may be 1/400 of a radian at most. A whole turn is `TAU`, and 6.28 is too far from it.
    leg: { hip: [0, 0], thigh: 800, calf: 100, hip_degrees: [200.5, 300.5] }
    targets: [[-701.731, -370.838], [-703.97, -366.569], [483.243, -629.621], [487.058, -626.674]]

  - name: a-hair-from-limits-below-minus-pi
    about: The same, with limits a turn and a half lower.
    hint: Compare q1 with the limits themselves. Round neither, and take whole turns of `TAU`.
    leg: { hip: [0, 0], thigh: 800, calf: 100, hip_degrees: [-339.5, -239.5] }
    targets: [[701.731, 370.838], [703.97, 366.569], [-483.243, 629.621], [-487.058, 626.674]]

  - name: all-but-a-degree
    about: The hip lacks one degree of a whole turn, and the last target needs that degree.
    hint: Limits count however wide they are.
    leg: { hip: [0, 0], thigh: 300, calf: 100, hip_degrees: [0, 359] }
    targets: [[-265.798, -93.969], [264.968, 96.285], [268.167, 86.979], [266.608, 91.646]]

  - name: a-knee-that-nearly-folds
    about: The knee lacks only its last degree, which leaves a hole of 3.5 round the hip.
    hint: A limit counts however near to pi it is.
    leg: { hip: [0, 0], knee_degrees: [0, 179] }
    targets: [[300, 0], [0, 4.7], [-1.38, 1.84], [0, 0]]

  - name: only-a-degree
    about: Each joint has one degree of travel, and only the first target is within it.
    hint: Limits count however narrow they are.
    leg: { hip: [0, 0], thigh: 300, calf: 200, hip_degrees: [-0.5, 0.5], knee_degrees: [130, 131] }
    targets: [[170.11, 152.081], [166.071, 156.482], [166.174, 148.629]]
