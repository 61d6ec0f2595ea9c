# Requests that get an initialization error.
version: 1
kind: search.path
hint: Check the request before you ask the graph for any position.
cases:
  - name: goal-just-out-of-range
    about: The goal is the node count, one past the last node.
    nodes: &nodes [[0, 0], [1, 0], [2, 0]]
    edges: &edges [[0, 1], [1, 2]]
    goal: 3

  - name: start-just-out-of-range
    about: The start is the node count.
    nodes: *nodes
    edges: *edges
    start: 3

  - name: negative-goal
    about: The goal is -1, which reaches Rust as `usize::MAX`.
    nodes: *nodes
    edges: *edges
    goal: -1

  - name: equal-ends-out-of-range
    about: The start is the goal, but neither is a node.
    nodes: *nodes
    edges: *edges
    start: 7
    goal: 7

  - name: empty-graph
    about: With no nodes at all, even node 0 is out of range.
    nodes: []

  - name: no-budget
    about: The budget is 0.
    nodes: *nodes
    edges: *edges
    budget: 0

  - name: nothing-to-resume
    about: The first call has `restart` false.
    nodes: *nodes
    edges: *edges
    resume: true

  - name: negative-start
    about: The start is the most negative number that a case may hold.
    nodes: *nodes
    edges: *edges
    start: -2147483648

  - name: far-out-of-range
    about: The goal is 65,536, which a cast to a narrow type turns into 0.
    nodes: *nodes
    edges: *edges
    goal: 65536

  - name: at-the-goal-with-no-budget
    about: The start is the goal, but the budget is 0.
    nodes: *nodes
    edges: *edges
    goal: 0
    budget: 0

  - name: at-the-goal-with-nothing-to-resume
    about: The start is the goal, but no search has begun.
    nodes: *nodes
    edges: *edges
    goal: 0
    resume: true

  - name: negative-budget-after-a-search
    about: The same search has just been completed. Now its budget is -1, which reaches Rust as 0.
    nodes: *nodes
    edges: *edges
    earlier: { start: 0, goal: 2 }
    budget: -1
