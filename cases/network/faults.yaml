# Each fault is an edit of a right solution. `pathgrade verify` fails unless a case catches it.
version: 1
base: solutions/every_side.rs
faults:
  - name: links-a-node-to-itself
    explanation: >-
      Your code puts a node's own index in its list of links. Look at what happens when both ends of
      a pair are the same node.
    edits: [["i != j && ", ""]]
  - name: self-told-by-position
    explanation: >-
      Your code takes two nodes at the same position for one node, and does not link them. Look at
      how you stop a node from linking to itself.
    edits: [["i != j", "i != j && a != b"]]
  - name: links-one-way
    explanation: >-
      Your code records each link only in the list of the node with the lower index. Look at the
      list of the node at the other end.
    edits: [["i != j", "i < j"]]
  - name: each-link-twice
    explanation: >-
      Your code lists each linked node twice. Look at whether you visit a pair in both orders and
      also add the link to both lists each time.
    edits: [["list.push(j);", "list.extend([j, j]);"]]
  - name: no-list-for-a-lone-node
    explanation: >-
      Your code gives no list for a node without links, so the later lists move to the wrong places.
      Compare the number of your lists with the number of `nodes`.
    edits: [["links.push(list);", "if !list.is_empty() { links.push(list); }"]]
  - name: one-list-for-no-nodes
    explanation: >-
      Your code returns one empty list when `nodes` is empty, instead of no lists at all. Look at
      how you create the result before you fill it.
    edits: [["    links\n}", "    links.resize(links.len().max(1), Vec::new());\n    links\n}"]]
  - name: every-pair-linked
    explanation: >-
      Your code links every pair of nodes. Test each pair against the walls and the obstacles before
      you link it.
    edits: [[" && fits(a) && fits(b) && !obstacles.iter().any(|it| blocks(it, a, b, radius))", ""]]
  - name: walls-not-tested
    explanation: >-
      Your code links nodes wherever they are on the canvas, or off it. Look at how near a wall the
      agent may stand.
    edits: [[" && fits(a) && fits(b)", ""]]
  - name: obstacles-not-tested
    explanation: >-
      Your code links nodes as if there were no obstacles. Look at whether your test of an obstacle is
      called, and whether it can ever block a link.
    edits: [[" && !obstacles.iter().any(|it| blocks(it, a, b, radius))", ""]]
  - name: walls-ignore-the-radius
    explanation: >-
      Your code checks that a node is on the canvas, but not that it is `radius` inside the walls.
      Look at nodes that are very close to a wall.
    edits: [["Vec2::new(radius, radius)", "Vec2::new(0.0, 0.0)"], ["width - radius, height - radius", "width, height"]]
  - name: far-walls-ignore-the-radius
    explanation: >-
      Your code keeps nodes `radius` away from the left and bottom walls, but not from the right and
      top walls. Look at your limits for the largest x and y.
    edits: [["width - radius, height - radius", "width, height"]]
  - name: far-walls-ignore-the-origin
    explanation: >-
      Your code places the right and top walls as if `origin` were (0, 0). Look at where those walls
      are when the canvas starts somewhere else.
    edits: [["let high = origin + ", "let high = "]]
  - name: canvas-taken-for-square
    explanation: >-
      Your code uses `width` to place the top wall, as if the canvas were square. Look at your wall
      test when `width` and `height` differ.
    edits: [["height - radius", "width - radius"]]
  - name: outside-the-canvas-is-open
    explanation: >-
      Your code measures how far a node is from each wall, but not which side of the wall it is on.
      Look at nodes that are well outside the canvas.
    edits: [["p.x >= low.x && p.x <= high.x && p.y >= low.y && p.y <= high.y", "[p.x - origin.x, p.x - origin.x - width, p.y - origin.y, p.y - origin.y - height].iter().all(|gap| gap.abs() >= radius)"]]
  - name: only-one-end-held-to-the-walls
    explanation: >-
      Your code links a pair when just one of its nodes is far enough inside the walls. Look at a
      pair whose other node is too near a wall, or outside.
    edits: [["fits(a) && fits(b)", "(fits(a) || fits(b))"]]
  - name: touching-a-wall-blocks
    explanation: >-
      Your code refuses a node that is exactly `radius` from a wall, such as the right one. Look at
      what each wall comparison does when the two numbers are equal.
    edits: [["p.x <= high.x", "p.x < high.x"]]
  - name: touching-an-obstacle-blocks
    explanation: >-
      Your code refuses a link when one of its nodes is exactly `radius` from an obstacle's side.
      Look at whether your comparison treats exactly enough room as too little.
    edits: [["from_the_ends < radius", "from_the_ends <= radius"]]
  - name: touching-a-corner-blocks
    explanation: >-
      Your code refuses a link that passes an obstacle's corner at a distance of exactly `radius`.
      Look at how you compare the corner's distance when it equals `radius`.
    edits: [["from_the_corner < radius", "from_the_corner <= radius"]]
  - name: no-test-for-a-node-inside
    explanation: >-
      Your code tests only an obstacle's sides, and never whether a node is inside it. Look at two
      nodes deep inside one large obstacle, far from all its sides.
    edits: [["point_in_polygon(obstacle.int_points(), whole(a))", "false"]]
  - name: inside-told-by-the-bounding-box
    explanation: >-
      Your code counts a node as inside an obstacle whenever it is inside the obstacle's bounding
      box. Look at free nodes beside a slanted side, or in the hollow of a concave obstacle.
    edits: [["point_in_polygon(obstacle.int_points(), whole(a))", "[a, b].iter().any(|p| [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)].iter().all(|(x, y)| obstacle.points().iter().any(|c| (c.x - p.x) * x + (c.y - p.y) * y > 0.0)))"]]
  - name: crossing-not-tested
    explanation: >-
      Your code measures distances from nodes and corners, but never tests whether a link crosses a
      side. Look at a link through the middle of a long obstacle, far from its corners.
    edits: [["segments_intersect(whole(a), whole(b), whole(c), whole(d))", "false"]]
  - name: corners-not-measured
    explanation: >-
      Your code never measures the distance from an obstacle's corners to the link. Look at a link
      that passes close to a corner while both its nodes are far away.
    edits: [[" || from_the_corner < radius", ""]]
  - name: ends-not-measured
    explanation: >-
      Your code never measures the distance from a link's two nodes to an obstacle's sides. Look at
      a node close to the middle of a long side.
    edits: [["from_the_ends < radius || ", ""]]
  - name: closing-side-skipped
    explanation: >-
      Your code skips the side that joins an obstacle's last corner to its first. Look at where your
      loop over the sides ends.
    edits: [["0..corners.len()", "0..corners.len() - 1"]]
  - name: chords-from-the-first-corner
    explanation: >-
      Your code joins each corner of an obstacle to the first corner, instead of to the next one, so
      it misses real sides. Look at how you choose a side's two ends.
    edits: [["corners[(k + 1) % corners.len()]", "corners[0]"]]
  - name: twice-the-radius
    explanation: >-
      Your code asks for twice `radius` of room between a link and an obstacle. Look at whether you
      use the agent's whole width, or count `radius` twice.
    edits: [["blocks(it, a, b, radius)", "blocks(it, a, b, 2.0 * radius)"]]
  - name: half-the-radius
    explanation: >-
      Your code asks for only half of `radius` between a link and an obstacle. Look at whether you
      treat `radius` as the agent's whole width.
    edits: [["blocks(it, a, b, radius)", "blocks(it, a, b, radius / 2.0)"]]
  - name: a-hundredth-of-slack
    explanation: >-
      Your code lets a link come about 0.01 nearer to an obstacle than `radius` allows. Compare any
      tolerance or rounding of yours with "How near is too near" in the handout.
    edits: [["blocks(it, a, b, radius)", "blocks(it, a, b, radius - 0.01)"]]
  - name: squared-distance-against-the-radius
    explanation: >-
      Your code compares a squared distance to an obstacle with a `radius` that is not squared. Look
      at what your distance calculation really returns.
    edits: [[".sqrt()", ""]]
  - name: distance-to-the-whole-line
    explanation: >-
      Your code measures the distance to an endless line, instead of to the segment between two
      ends. Look at a point that is in line with a segment, but far beyond it.
    edits: [["share.clamp(0.0, 1.0)", "share"]]
  - name: segment-open-at-its-far-end
    explanation: >-
      Your code measures distance as if a segment stopped at its start but went on forever past its
      end. Look at points that lie beyond the second end.
    edits: [["share.clamp(0.0, 1.0)", "share.max(0.0)"]]
  - name: corridor-without-round-ends
    explanation: >-
      Your code measures a point against a segment only when the point is beside it, and ignores
      points beyond its ends. Look at a node near a corner, with its link leading away.
    edits: [["    length(point - (start", "    if !(0.0..=1.0).contains(&share) { return f32::INFINITY; }\n    length(point - (start"]]
  - name: no-length-is-no-distance
    explanation: >-
      Your code gives a distance of 0 from any point to a segment of no length, so every obstacle
      blocks it. Look at two nodes at the same position.
    edits: [["return length(point - start);", "return 0.0;"]]
  - name: integer-corners-in-a-float-distance
    explanation: >-
      Your code mixes units: it measures from a corner in integer units to a link in world units.
      Look at where you use `int_points` and where you use `points`.
    edits: [["distance(c, a, b)", "distance(c * 1000.0, a, b)"]]
  - name: link-sampled-at-twenty-points
    explanation: >-
      Your code measures the distance to corners from only some points along the link, about twenty.
      Look at a long link that passes a corner between two of those points.
    edits: [["distance(c, a, b)", "(0..=20).map(|step| length(a + (b - a) * (step as f32 / 20.0) - c)).fold(f32::INFINITY, f32::min)"]]
  - name: first-obstacle-alone
    explanation: >-
      Your code tests each link against only the first of the `obstacles`. Look at whether your loop
      ends, or returns an answer, before it has seen the others.
    edits: [["obstacles.iter()", "obstacles.iter().take(1)"]]
  - name: long-links-dropped
    explanation: >-
      Your code never links nodes that are far apart, such as 30 units or more. Look for a limit on
      the length of a link, or on how far you search.
    edits: [["i != j", "i != j && length(a - b) < 30.0"]]
  - name: a-third-node-blocks
    explanation: >-
      Your code refuses a link when another node lies on the segment between its ends. Look at three
      nodes in a straight line, and at what may block a link.
    edits: [["i != j", "i != j && !nodes.iter().any(|&n| n != a && n != b && distance(n, a, b) < 0.001)"]]
  - name: no-lists-if-the-agent-never-fits
    explanation: >-
      Your code returns no lists at all when the agent is too big for the canvas. Look at any early
      return, and at how many lists the result needs.
    edits: [["    let low = ", "    if 2.0 * radius > width.max(height) { return Vec::new(); }\n    let low = "]]
  - name: short-segment-taken-for-a-point
    explanation: >-
      Your code treats a very short segment, under about 0.03, as a single point when it measures
      distance. Look at your test for zero length, especially if it uses a squared length.
    edits: [["squared == 0.0", "squared < 0.001"]]
  - name: share-cut-to-thousandths
    explanation: >-
      Your code finds the nearest point on a segment only in coarse steps, such as thousandths of
      its length. Look at rounding or integer division with a long link and a tiny `radius`.
    edits: [["share.clamp(0.0, 1.0)", "((share.clamp(0.0, 1.0) * 1000.0).trunc() / 1000.0)"]]
  - name: nearly-parallel-taken-for-parallel
    explanation: >-
      Your code takes a link and a side that are almost parallel for parallel, and misses that they
      cross. Look for a tolerance in your crossing test.
    edits: [["if segments_intersect(", "if ((b - a).x * (d - c).y - (b - a).y * (d - c).x).abs() > 0.01 * length(b - a) * length(d - c) && segments_intersect("]]
  - name: shoulders-in-place-of-corners
    explanation: >-
      Your code tests the link and two lines beside it, `radius` away, instead of measuring to
      corners. Look at a tiny obstacle that fits between those lines without touching them.
    edits: [["from_the_corner < radius", "[1.0, -1.0].iter().any(|hand| { let s = Vec2::new(a.y - b.y, b.x - a.x) * (hand * (radius - 0.001) / length(b - a).max(1e-6)); segments_intersect(whole(a + s), whole(b + s), whole(c), whole(d)) })"]]
  - name: tiny-sides-skipped
    explanation: >-
      Your code skips the sides of an obstacle that are very short, under about 0.01. Look at what
      happens to a tiny obstacle whose sides are all that short.
    edits: [["        if segments_intersect(", "        if length(d - c) < 0.01 { continue; }\n        if segments_intersect("]]
  - name: slack-in-proportion-to-the-radius
    explanation: >-
      Your code allows a tolerance near obstacles that grows with `radius`, such as 0.1% of it. Look
      at how much too near a link can come when `radius` is large.
    edits: [["blocks(it, a, b, radius)", "blocks(it, a, b, radius * 0.999)"]]
  - name: short-links-need-only-room-at-their-ends
    explanation: >-
      Your code does not measure corners against a link that is shorter than `radius`. Look at a
      corner that is far enough from both nodes, but too near the middle of the link.
    edits: [["from_the_corner < radius", "(from_the_corner < radius && length(b - a) >= radius)"]]

harmless:
  - name: lists-backwards
    edits: [["list.push(j);", "list.insert(0, j);"]]
  - name: a-thousandth-of-slack
    edits: [["blocks(it, a, b, radius)", "blocks(it, a, b, radius - 0.0015)"]]
  - name: both-ends-tested-for-being-inside
    edits: [["point_in_polygon(obstacle.int_points(), whole(a))", "[a, b].iter().any(|&end| point_in_polygon(obstacle.int_points(), whole(end)))"]]
  - name: prints-every-pair
    edits: [["list.push(j);", "println!(\"{i} sees {j}\"); list.push(j);"]]
