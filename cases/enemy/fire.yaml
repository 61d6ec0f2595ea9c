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

  - name: to-a-very-short-tick
    about: The shortest wait, the flash, the breath and the longest wait, each to a fiftieth of a second.
    species: fygar
    tick: 0.02
    nodes: *row
    links: *line
    player: *far
    exit: &exit { cave: [8, 0, 0], shaft_top: [8, 9, 0], border: [-12, 9, 0] }
    draws: { fire: [0, 1] }
    steps: [last, wait: 17.5]

  - name: on-the-surface
    about: The timer runs on from the climb to the run, even in soil. It stops once the Fygar is gone.
    species: fygar
    nodes: *row
    start: [8, 0, 0]
    player: *far
    exit: *exit
    draws: { fire: [0.125] }
    steps: [last, soil: true, wait: 1, at: [8, 9, 0], wait: 4, at: [-12, 9, 0], wait: 4]

  - name: not-as-an-escaping-ghost
    about: EscapeGhosting is a ghost too, so the timer stands until the climb.
    species: fygar
    nodes: *row
    player: *far
    exit: *exit
    draws: { fire: [0.0625] }
    steps: [wait: 0.5, last, wait: 3, at: [8, 0, 0], wait: 2]

  - name: last-in-mid-fire
    about: A Fygar finishes its fire and resumes. It escapes on the tick after.
    species: fygar
    nodes: *row
    links: *line
    player: *far
    exit: *exit
    draws: { fire: [0, 0.5] }
    steps: [wait: 0.9, last, wait: 2.5]

  - name: pumped-in-mid-flash
    about: The flash goes on with what was left of it. After the fire, the Fygar is still escaping.
    species: fygar
    tick: 0.04
    nodes: *row
    links: *line
    player: *far
    exit: *exit
    draws: { fire: [0, 0.5] }
    steps: [last, wait: 1, pump, wait: 2.8]

  - name: the-pursuit-timer-stands
    about: The whole of a fire is added to a pursuit, and the route is kept.
    species: fygar
    nodes: *row
    links: *line
    player: [5, 0, 0]
    draws: { wander: [0], pursuit: [0], fire: [0.625] }
    steps: [wait: 9, player: [9, 0, 0], at: [4, 0, 0], wait: 6.5]

  - name: through-a-whole-chase
    about: The timer runs while a Fygar plans, and is not drawn again when it goes back to wandering.
    species: fygar
    tick: 0.05
    nodes: *row
    player: [-1, 0, 0]
    draws: { wander: [0], fire: [0.8125, 0.25] }
    steps: [wait: 13]

  - name: a-fire-keeps-the-count-of-plans
    about: A Fygar that breathes in its first pursuit is still bored after fifteen.
    species: fygar
    nodes: *row
    links: *line
    player: [5, 0, 0]
    draws: { wander: [0], fire: [0.625, 1] }
    steps: [wait: 9, player: [9, 0, 0], at: [4, 0, 0], wait: 4.5, at: [8, 0, 0], wait: 6]

  - name: from-ghost-to-runner
    about: A long way as a ghost uses none of the timer, and the run to the border uses the rest.
    species: fygar
    nodes: *row
    player: *far
    exit: *exit
    draws: { fire: [0.125] }
    steps: [last, wait: 4, at: [8, 0, 0], wait: 0.6, at: [8, 9, 0], wait: 3]
