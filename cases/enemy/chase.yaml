# Each case begins alike: the enemy turns ghost at 8 s, and is put on its destination, node 1.
version: 1
kind: enemy.script
hint: >-
  Plan from the node last reached to the node nearest the player, and follow the whole path. Count
  the plans of one chase, and draw a new pursuit time with each.
cases:
  - name: follows-the-path
    about: The enemy takes the path's nodes in order, and plans again at its end.
    nodes: &bend [[0, 0, -6], [0, 0, 0], [4, 0, 0], [4, 0, 4], [0, 0, 4]]
    links: &round-the-wall [[1, 2], [2, 3], [3, 4]]
    player: [0, 0, -1]
    draws: &soon { wander: [0] }
    steps:
      - wait: 9
      - player: [-1, 0, 4]
      - at: [0, 0, 0]
      - wait: 1
      - at: [4, 0, 0]
      - wait: 1
      - at: [4, 0, 4]
      - wait: 1
      - player: [5, 0, 0]
      - at: [0, 0, 4]
      - wait: 1

  - name: no-path
    about: With no path to the player the enemy wanders, for a newly drawn time.
    nodes: *bend
    links: *round-the-wall
    player: [0, 0, -1]
    draws: { wander: [0, 0.25] }
    steps: [wait: 9, player: [0, 0, -7], at: [0, 0, 0], wait: 12]

  - name: a-pursuit-runs-out
    about: Pursuits of 3.5 s, 8.75 s and 5.25 s, each with a draw of its own.
    nodes: *bend
    links: *round-the-wall
    player: [0, 0, -1]
    draws: { wander: [0], pursuit: [0, 0.75, 0.25] }
    steps: [wait: 9, player: [-1, 0, 4], at: [0, 0, 0], wait: 20]

  - name: the-path-is-kept
    about: A player who moves changes nothing until the next plan.
    nodes: *bend
    links: [[0, 1], [1, 2]]
    player: [0, 0, -1]
    draws: &quick { wander: [0], pursuit: [0] }
    steps: [wait: 9, player: [5, 0, 0], at: [0, 0, 0], wait: 1, player: [0, 0, -7], wait: 4]

  - name: plans-from-the-last-node
    about: Partway along a link, the nearest node is behind a wall. The plan does not start there.
    hint: The nearest node may be behind a wall. Give `find_path` the node that you last reached.
    nodes: [[0, 0, -6], [0, 0, 0], [7, 0, 0], [7, 0, 3], [3.5, 0, 2]]
    links: *round-the-wall
    player: [0, 0, -1]
    draws: *quick
    steps: [wait: 9, player: [3, 0, 3], at: [0, 0, 0], wait: 1, at: [3.5, 0, 0], wait: 4]

  - name: goes-on-along-its-link
    about: The new path's second node is the one being walked to, so there is no walking back.
    nodes: *bend
    links: *round-the-wall
    player: [0, 0, -1]
    draws: *quick
    steps: [wait: 9, player: [5, 0, 4], at: [0, 0, 0], wait: 1, at: [1, 0, 0], wait: 4]

  - name: walks-back-to-turn
    about: The new path leaves by another link, so the enemy first returns to its last node.
    hint: A straight line from the middle of one link to the end of another may go through soil.
    nodes: *bend
    links: [[0, 1], [1, 2]]
    player: [0, 0, -1]
    draws: *quick
    steps:
      - wait: 9
      - player: [5, 0, 0]
      - at: [0, 0, 0]
      - wait: 1
      - at: [3, 0, 0]
      - player: [0, 0, -7]
      - wait: 4
      - at: [0, 0, 0]
      - wait: 1

  - name: gives-up-partway-along-a-link
    about: An enemy that goes back to wandering first returns to its last node.
    nodes: *bend
    links: [[1, 2], [1, 4]]
    player: [0, 0, -1]
    draws: *quick
    steps:
      - wait: 9
      - player: [5, 0, 0]
      - at: [0, 0, 0]
      - wait: 1
      - at: [3, 0, 0]
      - player: [0, 0, -7]
      - wait: 4

  - name: bored-after-fifteen-plans
    about: Beside the player each path is one node long. The sixteenth planning ends in wandering.
    nodes: *bend
    links: *round-the-wall
    player: [0, 0, -1]
    draws: *soon
    steps: [wait: 9, at: [0, 0, 0], wait: 6]

  - name: a-new-chase-counts-afresh
    about: After boredom, a wander and a ghost's trip, the next chase has fifteen plans of its own.
    nodes: *bend
    links: *round-the-wall
    player: [0, 0, -1]
    draws: *soon
    steps: [wait: 9, at: [0, 0, 0], wait: 19]

  - name: no-skipping-ahead
    about: Standing on a later node of the route, on its end, or on the player, changes nothing.
    tick: 0.2
    nodes: *bend
    links: *round-the-wall
    player: [0, 0, -1]
    draws: *soon
    steps:
      - wait: 9
      - player: [0, 0, 4]
      - at: [0, 0, 0]
      - wait: 1
      - at: [4, 0, 4]
      - wait: 0.6
      - at: [0, 0, 4]
      - wait: 7

  - name: the-player-as-planning-ends
    about: The goal is the node nearest the player on the tick after the one that began Planning.
    tick: 0.2
    nodes: *bend
    links: [[1, 2], [1, 4]]
    player: [0, 0, -1]
    draws: *soon
    steps: [wait: 9, player: [5, 0, 0], at: [0, 0, 0], wait: 0.4, player: [0, 0, 5], wait: 1]

  - name: plans-on-the-way-back
    about: A path of one node is walked too. Nor is a node dropped while it is being walked back to.
    tick: 0.2
    nodes: *bend
    links: [[1, 2], [1, 4]]
    player: [0, 0, -1]
    draws: *quick
    steps:
      - wait: 9
      - player: [5, 0, 0]
      - at: [0, 0, 0]
      - wait: 1
      - at: [3, 0, 0]
      - player: [0, 0, -1]
      - wait: 4
      - player: [0, 0, 5]
      - wait: 8.6

  - name: a-short-cut-appears
    about: The next plan between the same two nodes takes a link that is new.
    hint: Call `find_path` for each plan, since the player's digging adds links.
    tick: 0.2
    nodes: *bend
    links: *round-the-wall
    player: [0, 0, -1]
    draws: *quick
    steps: [wait: 9, player: [-1, 0, 4], at: [0, 0, 0], wait: 1, link: [1, 4], wait: 4.4]

  - name: the-longest-pursuit
    about: Pursuits of nearly 10.5 s and of 3.5 s, in short ticks. A node on the way adds no time.
    tick: 0.025
    nodes: *bend
    links: *round-the-wall
    player: [0, 0, -1]
    draws: { wander: [0], pursuit: [1, 0] }
    steps: [wait: 8.1, player: [-1, 0, 4], at: [0, 0, 0], wait: 1, at: [4, 0, 0], wait: 13.4]

  - name: a-timer-for-each-pursuit
    about: A pursuit that ends at once still draws its time, and the next does not get what is left.
    tick: 0.2
    nodes: *bend
    links: *round-the-wall
    player: [0, 0, -1]
    draws: { wander: [0], pursuit: [0.75, 0, 0.5] }
    steps: [wait: 9, at: [0, 0, 0], wait: 0.6, player: [5, 0, 0], wait: 5]

  - name: a-failed-plan-draws-no-pursuit
    about: With no path there is no pursuit to time, so the next chase gets the first number.
    hint: &draws Call `random` only when the handout's table of draws says so.
    tick: 0.2
    nodes: *bend
    links: *round-the-wall
    player: [0, 0, -1]
    draws: { wander: [0], pursuit: [0, 0.75] }
    steps:
      - wait: 9
      - player: [0, 0, -7]
      - at: [0, 0, 0]
      - wait: 9.4
      - player: [5, 0, 4]
      - soil: true
      - wait: 0.4
      - at: [4, 0, 0]
      - soil: false
      - wait: 5

  - name: a-chase-draws-no-links
    about: Only wandering draws links. After the chase, the enemy goes on with the next number.
    hint: *draws
    tick: 0.2
    nodes: *bend
    links: [[1, 2], [1, 4]]
    player: [0, 0, -1]
    draws: { wander: [0], link: [0.25, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75] }
    steps: [wait: 9, at: [0, 0, 0], wait: 0.6, player: [0, 0, -7], wait: 2]

  - name: every-plan-counts
    about: >-
      Neither a pump, nor a new goal, nor a pursuit that runs out restarts the count. The enemy is
      bored partway along a link, and walks back.
    tick: 0.2
    nodes: *bend
    links: *round-the-wall
    player: [0, 0, -1]
    draws: *quick
    steps:
      - wait: 9
      - player: [5, 0, 0]
      - at: [0, 0, 0]
      - wait: 1.4
      - pump
      - at: [2, 0, 0]
      - player: [5, 0, 4]
      - wait: 62

  - name: a-chase-that-was-given-up
    about: The plans of a chase that ended for want of a path are not held against the next.
    tick: 0.2
    nodes: *bend
    links: [[2, 3]]
    player: [0, 0, -1]
    draws: *soon
    steps: [wait: 9, at: [0, 0, 0], wait: 0.6, player: [5, 0, 0], wait: 10, at: [4, 0, 0], wait: 10]

  - name: draws-after-boredom
    about: Getting bored draws a new wander time, and no pursuit time.
    hint: *draws
    nodes: *bend
    player: [0, 0, -1]
    links: [[2, 3]]
    draws: { wander: [0, 0.25], pursuit: [0.5, 0] }
    steps:
      - wait: 9
      - at: [0, 0, 0]
      - wait: 6
      - player: [5, 0, 0]
      - wait: 10
      - player: [5, 0, 4]
      - at: [4, 0, 0]
      - wait: 4.5

  - name: the-same-player-again
    about: The player is out of reach after one plan, and then comes back. The count begins again.
    tick: 0.2
    nodes: *bend
    player: [0, 0, -1]
    draws: *soon
    steps:
      - wait: 9
      - at: [0, 0, 0]
      - wait: 0.6
      - player: [0, 0, -7]
      - wait: 2
      - player: [0, 0, -1]
      - wait: 20
