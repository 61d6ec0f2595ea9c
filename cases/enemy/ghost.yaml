# Turning ghost, entering soil, and coming out again.
version: 1
kind: enemy.script
hint: >-
  Fix the destination once, as the enemy turns ghost, and remember the node that it left. To come
  out it must be clear of soil, and within 0.4 m of a node that will do.
cases:
  - name: after-eight-seconds
    about: A draw of 0 gives the shortest wander. The ghost then moves at half speed.
    hint: &timer Draw the wander time once, as wandering begins, and count it down by `senses.dt`.
    nodes: &caves [[0, 0, 0], [4, 0, 0], [0, 0, 8], [4, 0, 8]]
    links: &halves [[0, 1], [2, 3]]
    player: [5, 0, 8]
    draws: &soon { wander: [0] }
    steps: [wait: 9]

  - name: a-long-wander-in-short-ticks
    about: A draw of 0.875 gives 15 s, which is time and not a number of ticks.
    hint: *timer
    tick: 0.05
    nodes: *caves
    links: *halves
    player: [5, 0, 8]
    draws: { wander: [0.875, 0] }
    steps: [wait: 16]

  - name: the-timer-spans-links
    about: Reaching a node does not start the wander timer again.
    hint: *timer
    nodes: *caves
    links: *halves
    player: [5, 0, 8]
    draws: *soon
    steps: [wait: 3, at: [4, 0, 0], wait: 3, at: [0, 0, 0], wait: 3]

  - name: the-destination-stays
    about: The ghost heads for the node that was nearest the player, wherever the player goes next.
    nodes: *caves
    links: *halves
    player: [0, 0, 9]
    draws: *soon
    steps: [wait: 4, player: [5, 0, 8], wait: 5, player: [-1, 0, 8], wait: 1, soil: true, wait: 1]

  - name: through-soil-to-its-destination
    about: Soil makes it an exiting ghost, which comes out 0.375 m from its destination and not at 0.5.
    nodes: *caves
    links: *halves
    player: [5, 0, 8]
    draws: *soon
    steps:
      - wait: 9
      - at: [2, 0, 4]
      - soil: true
      - wait: 1
      - at: [4, 0, 7.5]
      - soil: false
      - wait: 1
      - at: [4, 0, 7.625]
      - wait: 1

  - name: not-while-in-soil
    about: A ghost that is beside its destination stays a ghost until it is clear of soil.
    nodes: *caves
    links: *halves
    player: [5, 0, 8]
    draws: *soon
    steps: [wait: 9, soil: true, wait: 1, at: [4, 0, 7.625], wait: 1, soil: false, wait: 1]

  - name: out-at-another-node
    about: A node on the way will do, and the chase is planned from there.
    nodes: *caves
    links: *halves
    player: [5, 0, 8]
    draws: *soon
    steps: [wait: 9, soil: true, wait: 1, at: [0, 0.375, 8], soil: false, wait: 1]

  - name: not-at-the-node-it-left
    about: The node that it left is the last that it reached, and not the one where it began.
    nodes: *caves
    links: *halves
    player: [5, 0, 8]
    draws: *soon
    steps:
      - wait: 1
      - at: [4, 0, 0]
      - wait: 1
      - at: [1, 0, 0]
      - wait: 7
      - soil: true
      - wait: 1
      - at: [4, 0, 0.375]
      - soil: false
      - wait: 1
      - at: [0, 0, 0.375]
      - wait: 1

  - name: entering-passes-other-nodes
    about: A ghost that has met no soil does not come out at a node on its way.
    nodes: *caves
    links: *halves
    player: [5, 0, 8]
    draws: *soon
    steps: [wait: 9, at: [0, 0, 8], wait: 1]

  - name: meets-no-soil
    about: A ghost that reaches its destination through open air is exiting, and then comes out.
    hint: Without this way out of `GhostEntering`, a ghost in an open cave is stuck for good.
    nodes: *caves
    links: *halves
    player: [5, 0, 0]
    draws: *soon
    steps: [wait: 9, at: [3.625, 0, 0], wait: 1]

  - name: back-where-it-left
    about: The node that it left will do, if it is also the destination.
    nodes: *caves
    links: *halves
    player: [-1, 0, 0]
    draws: *soon
    steps: [wait: 1, at: [2, 0, 0], wait: 8, at: [0.375, 0, 0], wait: 1]

  - name: the-longest-wander
    about: A draw near 1 gives nearly 16 s, to within a very short tick.
    hint: *timer
    tick: 0.021
    nodes: *caves
    links: *halves
    player: [5, 0, 8]
    draws: { wander: [1] }
    steps: [wait: 16.2]

  - name: waiting-in-soil
    about: The timer runs with no link to take. A ghost that begins in soil is entering for a tick.
    tick: 0.2
    nodes: *caves
    player: [5, 0, 8]
    draws: *soon
    steps: [soil: true, wait: 9]

  - name: the-player-on-that-tick
    about: The player is by another node on each tick. Only the tick of the change counts.
    nodes: *caves
    links: *halves
    player: [5, 0, 8]
    draws: { wander: [0.03125] }
    steps:
      - wait: 8.1
      - player: [-1, 0, 8]
      - wait: 0.1
      - player: [5, 0, 0]
      - wait: 0.1
      - player: [5, 0, 8]
      - wait: 0.1
      - player: [-1, 0, 0]
      - wait: 0.5

  - name: the-edge-of-its-destination
    about: Both changes come at 0.398 m from the destination, and neither at 0.402.
    tick: 0.2
    nodes: *caves
    links: *halves
    player: [5, 0, 8]
    draws: *soon
    steps:
      - wait: 8.4
      - at: [4, 0.402, 8]
      - wait: 0.2
      - at: [4.2298, 0.2298, 8.2298]
      - wait: 0.2
      - at: [4.232, -0.232, 7.768]
      - wait: 0.2
      - at: [4, 0, 7.602]
      - wait: 0.2

  - name: the-edge-of-another-node
    about: Any other node will do, even one with no links, but only within 0.4 m and clear of soil.
    tick: 0.2
    nodes: *caves
    links: [[0, 1]]
    player: [5, 0, 8]
    draws: *soon
    steps:
      - wait: 8.4
      - at: [0, 0, 8]
      - soil: true
      - wait: 0.4
      - soil: false
      - at: [0, -0.402, 8]
      - wait: 0.2
      - at: [0.232, 0.232, 8.232]
      - wait: 0.2
      - at: [0.398, 0, 8]
      - wait: 0.6

  - name: out-where-it-was-walking
    about: It left node 0, though node 1 was nearer and was next on its route. So node 1 will do.
    hint: A ghost reaches no nodes. Its last node stays as it was until it comes out.
    tick: 0.2
    nodes: *caves
    links: *halves
    player: [5, 0, 8]
    draws: *soon
    steps:
      - wait: 1
      - at: [3, 0, 0]
      - soil: true
      - wait: 8
      - at: [4, 0, 0]
      - wait: 0.6
      - soil: false
      - wait: 0.6

  - name: the-old-route-is-gone
    about: The first path's second node is where it once wandered to. It still begins with the first.
    hint: Empty the route as the ghost comes out.
    nodes: [[0, 0, 0], [4, 0, 0], [8, 0, 0]]
    links: [[0, 1], [1, 2]]
    player: [-1, 0, 0]
    draws: *soon
    steps:
      - wait: 0.5
      - at: [2, 0, 0]
      - soil: true
      - wait: 8
      - at: [8, 0, 0.375]
      - soil: false
      - wait: 0.5

  - name: a-second-trip
    about: Each trip has its own wander time, its own destination and its own node that was left.
    tick: 0.2
    nodes: *caves
    links: [[0, 1]]
    player: [5, 0, 8]
    draws: { wander: [0, 0.125, 0.5] }
    steps:
      - soil: true
      - wait: 9
      - at: [4, 0, 8]
      - soil: false
      - player: [5, 0, 0]
      - wait: 1
      - soil: true
      - wait: 9.4
      - soil: false
      - wait: 0.4
      - at: [0, 0, 0]
      - wait: 1
