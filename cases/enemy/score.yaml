# `pop_score`: the enemy's layer, and a Fygar's double.
version: 1
kind: enemy.score
hint: >-
  The layer goes by the enemy's y, and "above" leaves the floor itself out. Only a Fygar doubles,
  and only the difference in y counts, whichever of the two is higher.
cases:
  - name: four-layers
    about: A Pooka just above and just below each floor.
    pops:
      - { species: pooka, enemy: [0, 11.41, 0], player: [0, 15, 0] }
      - { species: pooka, enemy: [0, 11.39, 0], player: [0, 9, 0] }
      - { species: pooka, enemy: [0, 0.41, 0], player: [0, 3, 0] }
      - { species: pooka, enemy: [0, 0.39, 0], player: [0, -2, 0] }
      - { species: pooka, enemy: [0, -10.49, 0], player: [0, -8, 0] }
      - { species: pooka, enemy: [0, -10.51, 0], player: [0, -13, 0] }

  - name: on-a-floor
    about: Exactly -10.5 is not above -10.5.
    pops:
      - { species: pooka, enemy: [3, -10.5, 3], player: [3, -13, 3] }
      - { species: pooka, enemy: [3, -10, 3], player: [3, -8, 3] }

  - name: the-enemys-layer
    about: The player is in another layer, which does not count.
    pops:
      - { species: pooka, enemy: [15, -1, 15], player: [15, 1, 15] }
      - { species: fygar, enemy: [-15, 12, 0], player: [-15, 10, 0] }

  - name: a-fygar-on-the-level
    about: A Fygar scores double however far off the player is, and a Pooka does not.
    pops:
      - { species: fygar, enemy: [0, 14, 0], player: [4, 14, 0] }
      - { species: fygar, enemy: [0, -15, 0], player: [0, -15.5, 3] }
      - { species: pooka, enemy: [0, 5, 0], player: [4, 5, 0] }

  - name: a-fygar-from-above-or-below
    about: The double is lost in both directions.
    pops:
      - { species: fygar, enemy: [0, 5, 0], player: [0, 7, 0] }
      - { species: fygar, enemy: [0, -5, 0], player: [0, -7, 0] }

  - name: the-edge-of-the-level
    about: Exactly 0.75 m is not under 0.75 m.
    pops:
      - { species: fygar, enemy: [0, 4, 0], player: [2, 4.75, 0] }
      - { species: fygar, enemy: [0, 4, 0], player: [2, 3.25, 0] }
      - { species: fygar, enemy: [0, 4, 0], player: [2, 4.74, 0] }

  - name: level-across-a-floor
    about: The double needs only the heights to be near. The two need not share a layer.
    pops:
      - { species: fygar, enemy: [0, 11.402, 0], player: [1, 11, 0] }
      - { species: fygar, enemy: [0, 0.398, 0], player: [1, 1.146, 0] }
      - { species: fygar, enemy: [0, -10.498, 0], player: [1, -11.246, 0] }
      - { species: fygar, enemy: [0, 0.402, 0], player: [1, -0.3, 0] }

  - name: far-away
    about: The top and bottom layers have no end, and neither has the level.
    pops:
      - { species: fygar, enemy: [-100, 100, -100], player: [100, 99.5, 100] }
      - { species: fygar, enemy: [0, -100, 0], player: [0, 100, 0] }
