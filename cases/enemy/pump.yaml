# Being inflated, popped and squashed.
version: 1
kind: enemy.script
hint: >-
  Keep the pumps beside the state, and not in its place. While there are any, run only the pump's
  timer, which starts again at each pump and at each loss.
cases:
  - name: one-pump
    about: One pump stops the enemy for a second. Then it goes on along the same link.
    nodes: &fork [[0, 0, 0], [4, 0, 0], [0, 0, 4], [8, 0, 8]]
    links: &two-ways [[0, 1], [0, 2]]
    player: &far [9, 0, 8]
    draws: { link: [0.25, 0.75] }
    steps: [wait: 1, at: [2, 0, 0], wait: 0.5, pump, wait: 2]

  - name: three-pumps
    about: Three pumps take three seconds to lose.
    nodes: *fork
    links: *two-ways
    player: *far
    steps: [wait: 1, pump, pump, pump, wait: 4]

  - name: the-fourth-pops
    about: The fourth pump pops the enemy, for good.
    nodes: *fork
    links: *two-ways
    player: *far
    steps: [wait: 1, pump, wait: 0.5, pump, wait: 0.5, pump, wait: 0.5, pump, wait: 6, pump, wait: 1]

  - name: a-pump-restarts-the-second
    about: The second is counted from the latest pump.
    nodes: *fork
    links: *two-ways
    player: *far
    steps: [wait: 1, pump, wait: 0.6, pump, wait: 3]

  - name: lost-pumps-do-not-count
    about: It takes four held at once. With one lost on the way, the fifth pump pops.
    nodes: *fork
    links: *two-ways
    player: *far
    steps: [wait: 1, pump, pump, pump, wait: 1.5, pump, wait: 0.4, pump, wait: 1]

  - name: the-wander-timer-stands
    about: Three seconds inflated put off turning ghost by three seconds.
    nodes: *fork
    links: *two-ways
    player: *far
    draws: &soon { wander: [0] }
    steps: [wait: 4, pump, pump, pump, wait: 9]

  - name: a-ghost-resumes
    about: A ghost can be inflated, senses nothing meanwhile, and is then the same ghost.
    nodes: *fork
    links: *two-ways
    player: *far
    draws: *soon
    steps: [wait: 9, pump, pump, soil: true, wait: 3, pump, player: [0, 0, 5], wait: 2]

  - name: a-pursuit-resumes
    about: A pursuer keeps its path, and the rest of its time.
    nodes: *fork
    links: *two-ways
    player: [5, 0, 0]
    draws: *soon
    steps: [wait: 9, player: [0, 0, 5], at: [4, 0, 0], wait: 3, pump, pump, wait: 8]

  - name: a-rock
    about: A rock squashes the enemy, and nothing changes that.
    hint: &rock Look for the rock before all else, and do nothing at all in a final state.
    nodes: *fork
    links: *two-ways
    player: *far
    steps: [wait: 1, rock, wait: 1, pump, wait: 12]

  - name: a-rock-on-an-inflated-ghost
    about: Neither being a ghost nor being inflated keeps a rock off.
    hint: *rock
    nodes: *fork
    links: *two-ways
    player: *far
    draws: *soon
    steps: [wait: 9, pump, pump, rock, wait: 3]

  - name: popped-stays-popped
    about: A rock on an enemy that has popped changes nothing.
    hint: *rock
    nodes: *fork
    links: *two-ways
    player: *far
    steps: [wait: 0.5, pump, pump, pump, pump, wait: 0.5, rock, wait: 0.5]

  - name: a-second-in-short-ticks
    about: Each of two pumps takes a second to lose, and so does one that comes later.
    tick: 0.02
    nodes: *fork
    links: *two-ways
    player: *far
    steps: [pump, pump, wait: 2.2, pump, wait: 1.2]

  - name: pumped-while-planning
    about: An exiting ghost and a planner resume as they were, and change only on the tick after.
    tick: 0.2
    nodes: *fork
    links: *two-ways
    player: [5, 0, 0]
    draws: *soon
    steps:
      - soil: true
      - wait: 9
      - pump
      - wait: 1.6
      - at: [4, 0, 0]
      - soil: false
      - wait: 0.2
      - pump
      - player: [0, 0, 5]
      - wait: 2.4
