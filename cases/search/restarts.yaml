# Another search is run first, on the same `Search`, and leaves its state behind.
version: 1
kind: search.path
hint: When `request.restart` is true, forget every record and empty every list.
cases:
  - name: the-same-again
    about: The very same search has just been completed.
    nodes: &nodes [[0, 0], [2, 2], [2, -1], [5, 2], [5, -2], [8, 0]]
    edges: &edges [[0, 1], [0, 2], [1, 3], [2, 4], [3, 5], [4, 5]]
    earlier: { start: 0, goal: 5 }

  - name: the-way-back
    about: The earlier search ran from this goal to this start.
    nodes: *nodes
    edges: *edges
    earlier: { start: 5, goal: 0 }

  - name: abandoned-halfway
    about: The earlier search is dropped with nodes of low total still on its open list.
    nodes: *nodes
    edges: *edges
    earlier: { start: 5, goal: 3, budget: 1 }
    budget: 2

  - name: after-a-partial-result
    about: The earlier search closed every node that this one needs.
    nodes: [[0, 0], [2, 1], [4, 0], [9, 9]]
    edges: [[0, 1], [1, 2]]
    goal: 2
    earlier: { start: 1, goal: 3 }

  - name: closed-on-another-island
    about: The earlier search closed nodes near the goal that this one cannot reach.
    nodes: [[0, 0], [2, 0], [6, 1], [7, 2], [8, 0]]
    edges: [[0, 1], [2, 3], [3, 4]]
    earlier: { start: 2, goal: 4 }

  - name: after-a-refusal
    about: The earlier request had a goal out of range. This one is sound.
    nodes: *nodes
    edges: *edges
    earlier: { start: 0, goal: 6 }

  - name: the-same-again-unfinished
    about: The very same search is halfway through, and must begin again all the same.
    nodes: *nodes
    edges: *edges
    earlier: { start: 0, goal: 5, budget: 2 }
    budget: 2

  - name: same-start-new-goal
    about: The costs from the start are as they were, but every H is new.
    nodes: *nodes
    edges: *edges
    earlier: { start: 0, goal: 3, budget: 2 }

  - name: same-goal-new-start
    about: The earlier search passed through this start, which has no parent now.
    nodes: *nodes
    edges: *edges
    start: 2
    earlier: { start: 0, goal: 5 }

  - name: earlier-search-came-nearer
    about: Both searches run dry, and the earlier one ended nearer to the goal.
    nodes: [[0, 0], [2, 0], [6, 1], [7, 0], [8, 0]]
    edges: [[0, 1], [2, 3]]
    earlier: { start: 2, goal: 4 }
