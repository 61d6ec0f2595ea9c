# Limits are in degrees here, and reach the student in radians.
version: 1
kind: leg.inverse
cases:
  - name: limits-that-allow-it
    about: Both joints have limits, and no target needs more.
    hint: Work out the angles as before, and only then look at the limits.
    leg: { hip_degrees: [0, 150], knee_degrees: [10, 150] }
    targets: [[300, 450], [150, 350], [400, 400]]

  - name: knee-cannot-straighten
    about: The knee bends by 60 degrees at least, which shortens the reach to 346.
    hint: A target that needs a q2 under `knee_limits.min` has no answer.
    leg: { knee_degrees: [60, 180] }
    targets: [[300, 430], [300, 442], [690, 90]]

  - name: knee-cannot-fold
    about: The knee bends by 120 degrees at most, which keeps the foot 200 from the hip.
    hint: A target that needs a q2 over `knee_limits.max` has no answer. That includes the hip.
    leg: { knee_degrees: [0, 120] }
    targets: [[300, 295], [300, 285], [300, 90]]

  - name: hip-both-ways
    about: One target is within the hip's travel, one is before it and one is past it.
    hint: Past a limit the answer is `None`. An angle that is clamped to the limit misses the target.
    leg: { hip_degrees: [30, 100] }
    targets: [[300, 450], [600, 200], [0, 250]]

  - name: limits-bind-the-thigh
    about: The first target lies in a direction outside the limits, and is reachable. The second is the reverse.
    hint: The hip's limits are on q1, and not on the direction of the target.
    leg: { hip_degrees: [0, 60] }
    targets: [[250, 290], [480, 190]]

  - name: hip-across-the-back
    about: The hip turns from 120 to 240 degrees, across the place where `atan2` jumps.
    hint: q1 and q1 + 2 pi are the same direction. Bring q1 to the turn that starts at `min`, and then compare.
    leg: { hip_degrees: [120, 240] }
    targets: [[-50, 120], [50, -120], [300, -260], [600, 90]]

  - name: hip-below-minus-pi
    about: Limits of -330 to -200 degrees are those of 30 to 160.
    hint: Limits may lie anywhere from -2 pi to 2 pi, so q1 may need a turn taken off.
    leg: { hip_degrees: [-330, -200] }
    targets: [[300, 450], [0, 200], [500, -100]]

  - name: hip-nearly-free
    about: The hip lacks only the 20 degrees round straight up.
    hint: "`%` keeps the sign of a negative number; `rem_euclid` does not."
    leg: { hip_degrees: [-80, 260] }
    targets: [[500, -110], [100, -110], [500, 290], [100, 290]]

  - name: the-hip-within-limits
    about: Any q1 puts the foot on the hip, but the hip allows only a few.
    hint: When the target is the hip itself, choose a q1 that is within the limits.
    leg: { hip_degrees: [110, 160] }
    targets: [[300, 90]]

  - name: on-a-limit
    about: All but the first target need a joint just at its limit. `None` is right for those, and so are angles that reach them.
    hint: Rounding may decide either way here, but angles that you give must reach the target.
    leg: { hip: [0, 0], thigh: 300, calf: 400, hip_degrees: [0, 90], knee_degrees: [0, 90] }
    targets: [[100, 600], [300, 400], [-400, 300], [0, 500], [620, 240], [-240, 620]]

  - name: just-inside-and-outside-a-limit
    about: Targets that need a q1 of 1 degree to either side of each limit.
    hint: A margin on a limit may be 1/400 of a radian at most.
    leg: { hip: [0, 0], thigh: 300, calf: 400, hip_degrees: [0, 90] }
    targets: [[293, 405], [307, 395], [-395, 307], [-405, 293]]

  - name: the-hip-with-limits-round-0
    about: The target is the hip, whose limits lie on both sides of 0.
    hint: Either limit is a right q1 here, and so is their mean. Take no turns off them first.
    weight: 2
    leg: { hip_degrees: [-40, 15] }
    targets: [[300, 90]]

  - name: the-hip-with-negative-limits
    about: The target is the hip, whose limits are both below 0.
    hint: A q1 of 0 is not always allowed. Choose it from the limits.
    weight: 2
    leg: { hip_degrees: [-250, -170] }
    targets: [[300, 90]]
