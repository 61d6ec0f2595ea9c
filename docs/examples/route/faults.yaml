version: 1
base: reference.rs
faults:
  - name: counts roads, and not their lengths
    explanation: >-
      Your `shortest_route` finds the route with the fewest roads, whatever their lengths. Look at a
      map where several short roads are better than one long road.
    edits: [["distance + length", "distance + length.min(1)"]]
  - name: takes each road one way
    explanation: >-
      Your `shortest_route` follows a road only from its first town to its second. Look at a route
      that needs a road in the other direction.
    edits: [["[(a, b), (b, a)]", "[(a, b)]"]]
  - name: forgets the distance so far
    explanation: >-
      Your `shortest_route` chooses the next town by the length of the last road alone, and forgets
      the distance already travelled. Look at the cost that you give to each waiting town.
    edits: [["distance + length", "distance * 0 + length"]]
