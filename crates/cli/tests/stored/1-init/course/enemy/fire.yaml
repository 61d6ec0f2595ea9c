# yaml-language-server: $schema=../.pathgrade/schemas/cases.json
# A Fygar stops, flashes, breathes fire and resumes.
version: 1
kind: enemy.script
hint: >-
  The fire has a timer of its own, drawn at the start and after each breath. It runs unless the
  Fygar is a ghost or inflated, and a fire suspends whatever the Fygar was doing.
cases:
  - name: flashes-and-breathes
    about: After 0.75 s, the soonest there is, come 0.5 s of flashing and 1 s of fire.
    species: fygar
    nodes: &row [[0, 0, 0], [4, 0, 0], [8, 0, 0], [8, 0, 8]]
    links: &line [[0, 1], [1, 2]]
    player: &far [9, 0, 8]
    draws: { fire: [0, 0.5] }
    steps: [wait: 3]

  - name: a-new-draw-each-time
    about: Each wait is drawn anew, and is counted from the end of the last breath.
    species: fygar
    nodes: *row
    links: *line
    player: *far
    draws: { wander: [0.99], fire: [0.25, 0.0625, 0.5] }
    steps: [wait: 20]

  - name: the-longest-wait
    about: A draw near 1 gives nearly 15 s. A pursuer breathes fire too, and then pursues.
    species: fygar
    nodes: *row
    links: *line
    player: [5, 0, 0]
    draws: { wander: [0], pursuit: [0.75], fire: [0.99] }
    steps: [wait: 9, player: [9, 0, 0], at: [4, 0, 0], wait: 12]

  - name: a-pooka-has-no-fire
    about: Whatever the draws, a Pooka goes from wandering to ghost.
    nodes: *row
    links: *line
    player: *far
    draws: { wander: [0], fire: [0] }
    steps: [wait: 9]

  - name: the-wander-timer-stands
    about: The 1.5 s of a fire put off turning ghost.
    species: fygar
    nodes: *row
    links: *line
    player: *far
    draws: { wander: [0], fire: [0.25, 0.99] }
    steps: [wait: 11]

  - name: not-as-a-ghost
    about: With 1.7 s left on its fire timer the Fygar turns ghost. They are still left afterwards.
    species: fygar
    nodes: *row
    links: *line
    player: [5, 0, 0]
    draws: { wander: [0], fire: [0.625] }
    steps: [wait: 10, soil: true, wait: 4, player: [9, 0, 0], at: [4, 0, 0], soil: false, wait: 4]

  - name: not-while-inflated
    about: The fire timer stands while the Fygar is inflated.
    species: fygar
    nodes: *row
    links: *line
    player: *far
    draws: { fire: [0.125, 0.99] }
    steps: [wait: 1.5, pump, pump, wait: 6]

  - name: pumped-in-mid-breath
    about: A pump suspends the fire, which then goes on, and then the wandering does.
    species: fygar
    tick: 0.05
    nodes: *row
    links: *line
    player: *far
    draws: { fire: [0, 0.99] }
    steps: [wait: 1.7, pump, wait: 3]

  - name: on-its-way-out
    about: An escaping Fygar that is not a ghost still stops for fire.
    species: fygar
    nodes: *row
    links: *line
    player: *far
    exit: { cave: [4, 0, 0], shaft_top: [4, 9, 0], border: [-12, 9, 0] }
    draws: { fire: [0.125] }
    steps: [wait: 0.5, last, wait: 4.5, at: [4, 0, 0], wait: 4]
