version: 1
base: reference.rs
faults:
  - name: ignores the radius
    edits: [["obstacle) >= radius", "obstacle) > 0.0"]]
  - name: refuses a clearance that equals the radius
    edits: [["obstacle) >= radius", "obstacle) > radius"]]
  - name: takes the radius for a diameter
    edits: [["obstacle) >= radius", "obstacle) >= radius / 2.0"]]
  - name: measures only from the obstacle's corners
    edits: [[".min(distance(from, a, b)).min(distance(to, a, b))", ""]]
  - name: measures only from the waypoints
    edits: [["distance(a, from, to).min(distance(from, a, b))", "distance(from, a, b)"]]
  - name: measures to the whole line
    edits: [[".clamp(0.0, 1.0)", ""]]
  - name: walks through an edge
    edits: [["if segments_intersect", "if false && segments_intersect"]]
  - name: walks inside an obstacle
    edits: [["if point_in_polygon", "if false && point_in_polygon"]]
  - name: forgets the closing edge
    edits: [["(0..points.len())", "(0..points.len() - 1)"]]
  - name: lets the agent hang over the canvas's edge
    edits: [["(high.y) >= radius", "(high.y) >= 0.0"]]
  - name: takes the origin for zero
    edits: [["(point - origin, origin + size - point)", "(point, size - point)"]]
  - name: lists each pair both ways
    edits: [["(0..b).map(", "(0..waypoints.len()).filter(move |&a| a != b).map("]]
harmless:
  - name: puts the larger index first
    edits: [["move |a| (a, b)", "move |a| (b, a)"]]
