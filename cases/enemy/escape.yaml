# The last enemy makes for the central cave, the top of the shaft and the border.
version: 1
kind: enemy.script
hint: >-
  Look at `is_last` in Wander, Planning and Pursuing only. Plan to `spawn.cave` as you would to the
  player, and let no wander or pursuit timer run afterwards.
cases:
  - name: all-the-way-on-foot
    about: Along the path, up the shaft, over to the border, and gone.
    nodes: &caves [[0, 0, 0], [4, 0, 0], [4, 0, 4], [-6, -4, 4]]
    links: &corner [[0, 1], [1, 2]]
    player: &far [-7, -4, 4]
    exit: &exit { cave: [4, 0, 4], shaft_top: [4, 9, 4], border: [-12, 9, 4] }
    steps:
      - wait: 0.5
      - last
      - wait: 1
      - at: [4, 0, 0]
      - wait: 1
      - at: [4, 0, 4]
      - wait: 1
      - at: [4, 9, 4]
      - wait: 1
      - at: [-12, 9, 4]
      - wait: 1

  - name: as-a-ghost-without-a-path
    about: With no path the enemy goes straight at half speed, past soil and nodes, and then climbs.
    nodes: *caves
    links: [[0, 1]]
    player: *far
    exit: *exit
    steps:
      - wait: 0.5
      - last
      - wait: 1
      - soil: true
      - wait: 1
      - at: [4, 0, 0]
      - soil: false
      - wait: 1
      - at: [4, 0, 3.625]
      - wait: 1
      - at: [4, 0, 4]
      - wait: 1

  - name: already-in-the-cave
    about: The path is one node long, so the climb begins at once.
    nodes: *caves
    start: [4, 0, 4]
    player: *far
    exit: *exit
    steps: [wait: 1, last, wait: 1]

  - name: back-along-its-link
    about: An enemy that was walking away from the cave first returns to its last node.
    nodes: *caves
    links: *corner
    start: [4, 0, 0]
    player: *far
    exit: *exit
    draws: { link: [0] }
    steps: [wait: 0.5, at: [1, 0, 0], wait: 0.5, last, wait: 1, at: [4, 0, 0], wait: 1]

  - name: breaks-off-a-pursuit
    about: A pursuer turns to escape at once, and its pursuit timer no longer counts.
    nodes: *caves
    links: *corner
    player: [5, 0, 0]
    exit: *exit
    draws: &soon { wander: [0] }
    steps: [wait: 9, player: [-1, 0, 0], at: [4, 0, 0], wait: 1, last, wait: 8]

  - name: never-wanders-off
    about: However long the way out takes, the enemy does not turn ghost.
    nodes: *caves
    links: *corner
    player: *far
    exit: *exit
    draws: *soon
    steps: [wait: 1, last, wait: 20]

  - name: a-ghost-finishes-its-trip
    about: A ghost comes out first. It is Planning for a tick, and escapes from that node.
    nodes: *caves
    links: *corner
    player: *far
    exit: *exit
    draws: *soon
    steps: [wait: 9, last, wait: 1, soil: true, wait: 1, at: [-6, -4, 4], soil: false, wait: 1]

  - name: not-while-inflated
    about: An inflated enemy first resumes, and escapes on the tick after.
    nodes: *caves
    links: *corner
    player: *far
    exit: *exit
    steps: [wait: 1, pump, last, wait: 2]

  - name: pumped-in-the-shaft
    about: A climber that is inflated goes on climbing afterwards.
    nodes: *caves
    start: [4, 0, 4]
    player: *far
    exit: *exit
    steps: [last, wait: 1, at: [4, 5, 4], pump, wait: 2]

  - name: gone-for-good
    about: Neither a pump nor a rock reaches an enemy that has escaped.
    hint: Escaped is final, as Popped and Squashed are.
    nodes: *caves
    start: [4, 0, 4]
    player: *far
    exit: *exit
    steps: [last, wait: 1, at: [4, 9, 4], wait: 1, at: [-12, 9, 4], wait: 1, pump, rock, wait: 1]

  - name: on-along-its-link
    about: An enemy that was walking towards the cave does not turn back, whatever node is nearest.
    nodes: *caves
    links: *corner
    player: *far
    exit: *exit
    steps: [wait: 0.5, at: [3, 0, 0], wait: 0.2, last, wait: 0.5]

  - name: back-to-the-cave
    about: The cave is its last node, but it has walked off. It must return before it climbs.
    nodes: *caves
    links: *corner
    start: [4, 0, 4]
    player: *far
    exit: *exit
    steps: [wait: 0.5, at: [4, 0, 2], last, wait: 0.5, at: [4, 0, 4], wait: 0.5]

  - name: one-plan-only
    about: The route is kept when a shorter way appears, and the cave counts only as the route's end.
    nodes: *caves
    links: *corner
    player: *far
    exit: *exit
    steps: [wait: 0.5, last, wait: 0.5, link: [0, 2], wait: 0.5, at: [4, 0, 4], wait: 0.5]

  - name: a-ghost-all-the-way
    about: A path that appears later is not taken. The cave is reached even in soil.
    species: fygar
    nodes: *caves
    player: *far
    exit: *exit
    steps: [last, wait: 0.5, link: [0, 2], wait: 0.5, soil: true, at: [4, 0, 4], wait: 0.5]

  - name: each-point-to-a-centimetre
    about: The cave, the top of the shaft and the border are reached from 0.85 cm, and not from 1.15.
    hint: &reached A point is reached when `senses.position.distance(point)` is at most 0.01.
    nodes: *caves
    player: *far
    exit: *exit
    steps:
      - last
      - wait: 0.3
      - at: [4, 0.0115, 4]
      - wait: 0.1
      - at: [4.0085, 0, 4]
      - wait: 0.5
      - at: [4, 9, 4.0115]
      - wait: 0.1
      - at: [4, 8.9915, 4]
      - wait: 0.5
      - at: [-12, 9.0115, 4]
      - wait: 0.1
      - at: [-11.9915, 9, 4]
      - wait: 0.5

  - name: a-slanted-way-out
    about: Being level with a point, or beyond it, is not reaching it. A Fygar keeps its own speed.
    hint: *reached
    species: fygar
    nodes: *caves
    start: [4, 0, 4]
    player: *far
    exit: { cave: [4, 0, 4], shaft_top: [7, 9, 1], border: [16, 12, -8] }
    steps:
      - last
      - wait: 0.6
      - at: [4, 9, 4]
      - wait: 0.2
      - at: [7, 11, 1]
      - wait: 0.2
      - at: [7, 9, 1]
      - wait: 0.5
      - at: [17, 12, -9]
      - wait: 0.2
      - at: [16, 9, -8]
      - wait: 0.2

  - name: after-boredom
    about: The limit of fifteen plans is the chase's. The way to the cave is planned all the same.
    nodes: *caves
    links: *corner
    player: [-1, 0, 0]
    exit: *exit
    draws: *soon
    steps: [wait: 15, last, wait: 0.5]

  - name: pumped-at-every-stage
    about: A pump comes before `is_last`, and holds up the ghost and the runner too.
    tick: 0.2
    nodes: *caves
    player: *far
    exit: *exit
    steps:
      - last
      - pump
      - wait: 2
      - soil: true
      - pump
      - at: [4, 0, 4]
      - wait: 2.4
      - at: [4, 9, 4]
      - wait: 1
      - pump
      - wait: 2

  - name: a-pursuer-on-its-last-link
    about: A pursuer that is already on the link to the cave goes on along it.
    tick: 0.2
    nodes: *caves
    links: *corner
    player: [5, 0, 0]
    exit: *exit
    draws: *soon
    steps: [wait: 9, player: [4, 0, 5], at: [4, 0, 0], wait: 1.4, at: [4, 0, 2], last, wait: 0.6]
