version: 1
functions:
  shortest_route:
    rule: The route is a shortest one.
