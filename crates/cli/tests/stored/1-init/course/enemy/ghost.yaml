# yaml-language-server: $schema=../.pathgrade/schemas/cases.json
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
