# The first state: random links, again and again, until the timer runs out.
version: 1
kind: enemy.script
hint: >-
  Keep the node last reached and the node being walked to. Draw a link only when there is none to
  walk to, and move with `senses.position.towards(target, speed * senses.dt)`.
cases:
  - name: a-pooka-sets-off
    about: A Pooka heads along its only link at 3 m/s.
    nodes: &pair [[0, 0, 0], [4, 0, 0]]
    links: [[0, 1]]
    player: [0, 0, 9]
    steps: [wait: 1]

  - name: a-fygar-is-slower
    about: A Fygar walks at 2.5 m/s, along a slope as on the level.
    species: fygar
    nodes: [[0, 0, 0], [2, -3, 1]]
    links: [[0, 1]]
    player: [0, 0, 9]
    steps: [wait: 1]

  - name: starts-where-it-spawns
    about: The first node is the one in `EnemySpawn`, which need not be node 0.
    nodes: [[0, 0, 0], [4, 0, 0], [4, 0, 4]]
    links: [[0, 1], [1, 2]]
    start: [4, 0, 4]
    player: [0, 0, 9]
    steps: [wait: 1]

  - name: the-draw-picks-the-link
    about: Back at the hub each time, the enemy takes link `floor(u * count)` of its four.
    nodes: [[0, 0, 0], [3, 0, 0], [0, 0, 3], [-3, 0, 0], [0, 0, -3]]
    links: [[0, 1], [0, 2], [0, 3], [0, 4]]
    player: [9, 0, 9]
    draws: { link: [0.7, 0.5, 0.99, 0.5, 0.2] }
    steps:
      - wait: 0.5
      - at: [-3, 0, 0]
      - wait: 0.5
      - at: [0, 0, 0]
      - wait: 0.5
      - at: [0, 0, -3]
      - wait: 0.5
      - at: [0, 0, 0]
      - wait: 0.5

  - name: keeps-to-its-link
    about: Halfway along a link, another node is the nearest. It is behind a wall, and is ignored.
    hint: The nearest node may be behind a wall. A walker goes by the node that it last reached.
    nodes: [[0, 0, 0], [6, 0, 0], [3, 0, 2], [3, 0, 6]]
    links: [[0, 1], [2, 3]]
    player: [9, 0, 9]
    steps: [wait: 0.5, at: [3, 0, 0], wait: 0.5, at: [6, 0, 0], wait: 0.5]

  - name: does-not-overshoot
    about: The last move of a link is a short one, which ends on the node.
    nodes: *pair
    links: [[0, 1]]
    player: [0, 0, 9]
    steps: [wait: 0.5, at: [3.875, 0, 0], wait: 0.1, at: [4, 0, 0], wait: 0.5]

  - name: waits-for-a-link
    about: With no links the enemy waits, and draws nothing. It sets off when one appears.
    hint: Ask for a node's links when you need them, since the player's digging adds more.
    nodes: [[0, 0, 0], [4, 0, 0], [0, 0, 4]]
    player: [9, 0, 9]
    draws: { link: [0.75, 0.25, 0.25, 0.25, 0.25, 0.25, 0.25] }
    steps: [wait: 1, link: [0, 1], link: [0, 2], wait: 1]

  - name: short-ticks
    about: A move is the speed times the tick's length, whatever that is.
    tick: 0.025
    nodes: *pair
    links: [[0, 1]]
    player: [0, 0, 9]
    steps: [wait: 0.5]

  - name: first-to-its-own-node
    about: The first route is the spawn's node, so an enemy that is not on it walks there.
    nodes: *pair
    links: [[0, 1]]
    player: [0, 0, 9]
    steps: [at: [0, 0, 2], wait: 0.5, at: [0, 0, 0], wait: 0.5]

  - name: a-node-gains-a-link
    about: Back at its first node, the enemy has two links to draw from, where it had one.
    hint: Ask for a node's links when you need them, since the player's digging adds more.
    nodes: [[0, 0, 0], [4, 0, 0], [0, 0, 4]]
    links: [[0, 1]]
    player: [9, 0, 9]
    draws: { link: [0.25, 0.25, 0.75] }
    steps: [wait: 0.5, at: [4, 0, 0], wait: 0.5, link: [0, 2], at: [0, 0, 0], wait: 0.5]

  - name: within-a-centimetre
    about: A node is reached from under 1 cm away, and not from just over that, in any direction.
    hint: A point is reached when `senses.position.distance(point)` is at most 0.01.
    nodes: *pair
    links: [[0, 1]]
    player: [0, 0, 9]
    steps:
      - wait: 0.5
      - at: [4, 0.0115, 0]
      - wait: 0.1
      - at: [3.9915, 0, 0]
      - wait: 0.5
      - at: [0.007, 0.007, 0.007]
      - wait: 0.1
      - at: [0.005, -0.005, 0.005]
      - wait: 0.5

  - name: between-two-links
    about: Of three links, 0.333 picks the first and 0.334 the second. Of two, 0.5 picks the second.
    nodes: [[0, 0, 0], [3, 0, 0], [0, 0, 3], [-3, 0, 0], [0, 0, 6]]
    links: [[0, 1], [0, 2], [0, 3], [2, 4]]
    player: [9, 0, 9]
    draws: { link: [0.333, 0, 0.334, 0.5] }
    steps: [wait: 0.5, at: [3, 0, 0], wait: 0.5, at: [0, 0, 0], wait: 0.5, at: [0, 0, 3], wait: 0.5]

  - name: both-ends-gain-a-link
    about: Each end of a link has been left once, and has more to draw from on the second visit.
    hint: Ask for a node's links when you need them, since the player's digging adds more.
    nodes: [[0, 0, 0], [4, 0, 0], [0, 0, 4]]
    links: [[1, 2]]
    start: [0, 0, 4]
    player: [9, 0, 9]
    draws: { link: [0.5, 0.5, 0.5, 0] }
    steps:
      - wait: 0.5
      - at: [4, 0, 0]
      - wait: 0.5
      - link: [0, 1]
      - link: [0, 2]
      - at: [0, 0, 4]
      - wait: 0.5
      - at: [4, 0, 0]
      - wait: 0.5
