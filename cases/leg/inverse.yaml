# Legs without joint limits.
version: 1
kind: leg.inverse
cases:
  - name: right-angle
    about: Links of 300 and 400 reach a point 500 away with the knee square.
    hint: Find q2 by the law of cosines. It is 0 for a straight leg, so it is not the triangle's inner angle.
    leg: { hip: [0, 0], thigh: 300, calf: 400 }
    targets: [[300, 400], [500, 0], [400, 300]]

  - name: below-the-hip
    about: The default leg, at points where a foot would stand.
    hint: Work with the target less the hip. Of the two poses that reach it, take the one with q2 from 0 to pi.
    targets: [[300, 450], [420, 400], [350, 200]]

  - name: every-quadrant
    about: Targets on all sides of the hip.
    hint: "`atan(y / x)` cannot tell left from right; `y.atan2(x)` can."
    targets: [[450, 290], [150, 290], [150, -110], [450, -110]]

  - name: on-the-axes
    about: Targets straight right of, below, left of and above the hip.
    hint: One of the offsets is 0 here, so do not divide by it.
    targets: [[550, 90], [300, 340], [50, 90], [300, -160]]

  - name: long-thigh
    about: The thigh is three times the calf.
    hint: With unequal links, the thigh is not q2 / 2 from the line to the target.
    leg: { thigh: 300, calf: 100 }
    targets: [[300, 320], [560, 250], [20, 330]]

  - name: long-calf
    about: Near the hip, a short thigh must point away from the target.
    hint: The angle between the thigh and the line to the target can pass pi / 2, which `asin` never gives.
    leg: { thigh: 100, calf: 280 }
    targets: [[300, 290], [490, 150], [80, 330]]

  - name: too-far
    about: One target is within reach, and the others are past it.
    hint: A point past thigh + calf has no answer. Do not just stretch towards it.
    targets: [[300, 470], [300, 510], [600, 390], [-2000, 90]]

  - name: just-in-and-just-out
    about: Targets 2 pixels to either side of the leg's full length.
    hint: Compare with thigh + calf itself. A margin may be 1/400 of that at most.
    targets: [[300, 488], [300, 492], [-98, 90], [-102, 90]]

  - name: hole-of-a-long-thigh
    about: Links of 250 and 100 cannot bring the foot within 150 of the hip.
    hint: Reach has an inner edge as well as an outer one.
    leg: { thigh: 250, calf: 100 }
    targets: [[300, 243], [300, 237], [340, 120], [300, 90]]

  - name: hole-of-a-long-calf
    about: The same hole, with the calf as the longer link.
    hint: The hole's radius is the size of the difference between the links, whichever is longer.
    leg: { thigh: 100, calf: 250 }
    targets: [[453, 90], [447, 90], [260, 60], [300, 90]]

  - name: the-hip-itself
    about: With equal links the foot reaches the hip, and all round it.
    hint: At the hip q2 is pi and any q1 is right. Beware of dividing by a distance of 0.
    targets: [[300, 90], [300.25, 90], [297, 94]]

  - name: on-the-edge
    about: All but the first target are on an edge of reach. `None` is right for those, and so are angles that reach them.
    hint: Rounding can take a cosine just past 1 or -1, where `acos` gives NaN. Clamp it, or answer `None`.
    leg: { hip: [0, 0], thigh: 130.1, calf: 70.3 }
    targets: [[100, 100], [200.4, 0], [120.24, 160.32], [-56.112, 192.384], [0, 59.8], [35.88, -47.84], [-57.408, 16.744]]

  - name: cosine-past-one
    about: The leg is straight or folded for all but the first target, and rounding leaves those just in reach.
    hint: A test of the distance does not keep the cosine from rounding past 1 or -1. Clamp it before `acos`.
    leg: { hip: [0, 0], thigh: 33.3, calf: 66.7 }
    targets: [[50, 50], [100, 0], [60, 80], [-28, 96], [33.4, 0]]

  - name: cosine-past-minus-one
    about: Nearly equal links are folded almost flat for the second target, which is just in reach.
    hint: In `f32` the cosine can round past -1 for a target that is in reach. Clamp it on both sides.
    leg: { hip: [0, 0], thigh: 10.8, calf: 10.82 }
    targets: [[10, 10], [0.020019531, 0.001953125]]

  - name: a-small-leg
    about: Links of 12 and 10 pixels, far from the origin.
    hint: A margin that suits a long leg is too wide for this one. Scale it with the leg, or use none.
    leg: { hip: [900, -700], thigh: 12, calf: 10 }
    targets: [[910, -690], [921.75, -700], [922.25, -700], [900, -697.75], [900, -698.25]]
