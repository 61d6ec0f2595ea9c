# Angles are in degrees here, and reach the student in radians.
version: 1
kind: leg.forward
cases:
  - name: straight-along-the-axes
    about: A straight leg points right, down, left and up.
    hint: With q2 at 0 the calf goes on along the thigh. y points down, and no sign needs changing for that.
    degrees: [[0, 0], [90, 0], [180, 0], [270, 0]]

  - name: knee-alone
    about: The thigh lies along x while the knee bends.
    hint: The calf starts at the knee, not at the hip.
    degrees: [[0, 30], [0, 90], [0, 150]]

  - name: both-joints
    about: Turning the hip carries the calf round with it.
    hint: q2 is measured from the thigh, so the calf points along q1 + q2.
    degrees: [[45, 90], [64, 52], [120, 20]]

  - name: folded-flat
    about: Equal links, fully bent, bring the foot back to the hip.
    hint: The calf points along q1 + q2, which here is straight back.
    degrees: [[0, 180], [70, 180]]

  - name: unequal-links
    about: A long thigh and a short calf, hung from another point.
    hint: Take the hip and both lengths from `leg`.
    leg: { hip: [-40, 25.5], thigh: 260, calf: 90 }
    degrees: [[30, 60], [100, 135], [200, 10]]

  - name: any-angles
    about: Negative angles, and angles past a whole turn.
    hint: The formula holds for every angle. Only inverse kinematics keeps q2 from 0 to pi.
    leg: { thigh: 120, calf: 210 }
    degrees: [[-60, 45], [30, -100], [400, 250], [-500, -380]]

  - name: limits-play-no-part
    about: The angles are outside the leg's joint limits.
    hint: Forward kinematics says where the angles would put the leg. Do not clamp them.
    leg: { hip_degrees: [30, 120], knee_degrees: [20, 90] }
    degrees: [[0, 45], [60, 160], [170, 0]]

  - name: a-small-leg
    about: Links of 10 pixels leave a slack of a twentieth of a pixel.
    hint: Round nothing, neither the hip nor an angle nor the answer.
    leg: { hip: [0.55, -7.35], thigh: 10, calf: 10 }
    degrees: [[0, 0], [90, 0.6], [33.5, 71.5], [-0.7, 179.4]]

  - name: three-turns
    about: Both angles are nearly three whole turns.
    hint: "`sin` and `cos` take any angle. If you do take turns off, use `TAU`: 6.28 is not near enough."
    degrees: [[1075, 0], [-1050, -1070], [20, 1080]]
