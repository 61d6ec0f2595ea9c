version: 1
functions:
  walkable_pairs:
    rule: A pair is listed once if, and only if, the agent's clearance is never below its radius.
    unordered: [answer, "answer[]"]
