# A rock in each state, and on the same tick as something else.
version: 1
kind: enemy.script
hint: Once you know that the state is not final, look at `hit_by_rock` before all else.
cases:
  - name: with-a-pump
    about: A rock and a pump come on one tick, and the rock comes first.
    <<: &tunnel
      tick: 0.2
      nodes: [[0, 0, 0], [4, 0, 0], [0, 0, 8]]
      links: [[0, 1]]
      player: [5, 0, 0]
      exit: { cave: [4, 0, 0], shaft_top: [4, 9, 0], border: [-12, 9, 0] }
      draws: { wander: [0], fire: [0] }
    steps: [wait: 0.6, rock_and_pump, wait: 2]

  - name: with-the-fourth-pump
    about: The rock comes first even if the pump would pop the enemy.
    <<: *tunnel
    steps: [pump, pump, pump, rock_and_pump, wait: 0.4]

  - name: a-ghost-in-soil
    about: Soil does not keep a rock off an exiting ghost.
    <<: *tunnel
    steps: [soil: true, wait: 9, rock, wait: 0.4]

  - name: a-planner
    about: A rock falls on the one tick of Planning.
    <<: *tunnel
    steps: [wait: 9, at: [4, 0, 0], wait: 0.4, rock, wait: 0.4]

  - name: a-pursuer
    about: A rock ends a pursuit, on the tick that the enemy becomes the last.
    <<: *tunnel
    steps: [wait: 9, player: [-1, 0, 0], at: [4, 0, 0], wait: 1.4, last, rock, wait: 0.4]

  - name: on-the-way-to-the-cave
    about: The last enemy is squashed like any other.
    <<: *tunnel
    steps: [last, wait: 1, rock, wait: 0.4]

  - name: an-escaping-ghost
    about: A rock hits the last enemy as it ghosts to the cave.
    <<: *tunnel
    start: [0, 0, 8]
    steps: [last, wait: 1, rock, wait: 0.4]

  - name: in-the-shaft
    about: A rock hits a climber.
    <<: *tunnel
    start: [4, 0, 0]
    steps: [last, wait: 1, rock, wait: 0.4]

  - name: at-the-border
    about: A rock falls on the tick that a runner reaches the border, so it does not escape.
    <<: *tunnel
    start: [4, 0, 0]
    steps: [last, wait: 1, at: [4, 9, 0], wait: 1, at: [-12, 9, 0], rock, wait: 0.4]

  - name: in-mid-flash
    about: A squashed Fygar does not go on to breathe.
    <<: *tunnel
    species: fygar
    tick: 0.1
    steps: [wait: 0.9, rock, wait: 2]

  - name: in-mid-breath
    about: A squashed Fygar does not resume.
    <<: *tunnel
    species: fygar
    tick: 0.1
    steps: [wait: 1.7, rock, wait: 2]

  - name: an-escaping-fygar-at-its-fire
    about: A rock hits a Fygar that has stopped in the shaft to breathe.
    <<: *tunnel
    species: fygar
    tick: 0.1
    start: [4, 0, 0]
    steps: [last, wait: 1.7, rock, wait: 2]
