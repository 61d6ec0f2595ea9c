# yaml-language-server: $schema=../.pathgrade/schemas/cases.json
# The enemy goes where it asks to, in a world that is really dug.
version: 1
kind: enemy.round
hint: >-
  Get the scripted topics right first: they name the rule. Then watch the round's replay, in
  `pathgrade play` or on the page of `check --html`.
cases:
  - name: through-the-wall
    about: A Pooka in a sealed cave ghosts into the player's tunnel.
    player: [6, 0, 5]
    steps:
      - cave: { at: [-4, -4, -2], radius: 1.5 }
      - burrow: [[0, 0, 5], [6, 0, 5]]

  - name: one-open-tunnel
    about: The ghost meets no soil on its way to the player, and must not be stuck.
    player: [9, 0, 0]
    steps:
      - burrow: [[0, 0, 0], [9, 0, 0]]

  - name: round-a-hairpin
    about: The player walks off round a thin wall, and the enemy must follow the long way.
    player: [0, 0, 0]
    draws: { wander: [0], link: [0.9, 0.1, 0.6], pursuit: [0] }
    steps:
      - burrow: [[0, 0, 0], [9, 0, 0], [9, 0, 3], [0, 0, 3]]
      - wait: 8.5
      - walk: [9, 0, 0]
      - walk: [9, 0, 3]
      - walk: [0, 0, 3]

  - name: the-player-digs-on
    about: The tunnel grows ahead of the enemy, and turns twice.
    player: [3, 0, 0]
    draws: { wander: [0], pursuit: [0.25, 0, 0.5] }
    steps:
      - burrow: [[-6, 0, 0], [3, 0, 0]]
      - wait: 9
      - dig: [3, -6, 0]
      - dig: [-4, -6, 0]
      - dig: [-4, -6, 6]

  - name: back-and-forth-at-a-junction
    about: The player keeps changing branches, so plans turn round partway along a link.
    player: [0, 0, 0]
    draws: { wander: [0], pursuit: [0, 0.0625] }
    steps:
      - burrow: [[0, 0, 0], [14, 0, 0]]
      - burrow: [[0, 0, 0], [0, 0, 14]]
      - burrow: [[0, 0, 0], [0, -14, 0]]
      - wait: 9
      - player: [14, 0, 0]
      - wait: 5
      - player: [0, 0, 14]
      - wait: 7
      - player: [0, -14, 0]

  - name: a-fygar-under-the-pump
    about: Fire and pumps hold a Fygar up, and it still arrives.
    species: fygar
    player: [4, 4, 0]
    draws: { fire: [0.25, 0.5] }
    steps:
      - cave: { at: [-5, -3, 3], radius: 1.5 }
      - burrow: [[4, -2, 0], [4, 4, 0]]
      - wait: 5
      - pump
      - pump
      - wait: 13
      - pump

  - name: out-by-the-tunnels
    about: The last enemy walks a winding way to the central cave, and leaves.
    player: [-12, -8, 8]
    exit: &exit { cave: [0, 0, 0], shaft_top: [0, 14, 0], border: [16, 14, 0] }
    draws: { link: [0.9, 0.6] }
    steps:
      - burrow: [[8, -6, 6], [0, -6, 6], [0, -6, 0], [6, -6, 0], [6, 0, 0], [0, 0, 0]]
      - cave: { at: [0, 0, 0], radius: 2.5 }
      - cave: { at: [-12, -8, 8], radius: 1.5 }
      - wait: 2.3
      - last

  - name: out-through-the-soil
    about: The last enemy is sealed in, so it ghosts to the central cave.
    species: fygar
    player: [0, 0, 0]
    exit: *exit
    steps:
      - burrow: [[-9, -7, 4], [-4, -7, 4]]
      - cave: { at: [0, 0, 0], radius: 2.5 }
      - wait: 3
      - last

  - name: last-in-mid-flight
    about: The enemy becomes the last while it is deep in soil, on its way to the player.
    player: [8, -5, 0]
    exit: *exit
    draws: { wander: [0] }
    steps:
      - cave: { at: [-6, -10, 5], radius: 1.5 }
      - burrow: [[0, 0, 0], [8, 0, 0], [8, -5, 0]]
      - wait: 12
      - last

  - name: a-deep-warren
    about: A ghost crosses much of the map, at 50 ticks a second, to a warren on three levels.
    tick: 0.02
    player: [10, 8, -8]
    draws: { wander: [0.125] }
    steps:
      - cave: { at: [-10, -14, 6], radius: 2 }
      - burrow: [[-2, -5, 0], [6, -5, 0], [6, 2, 0], [6, 2, -8], [0, 2, -8], [0, 8, -8], [10, 8, -8]]
      - burrow: [[6, 2, 0], [12, 2, 0], [12, 2, 6]]
