# Each fault is an edit of a right solution. `pathgrade verify` fails unless a case catches it.
version: 1
base: solutions/every_triple.rs
faults:
  - name: floor-ignores-the-radius
    explanation: >-
      Your code covers the whole canvas, without pulling its edges in by `radius`. Look at how you
      find the four corners of the floor.
    edits: [["let low = ", "let radius = 0.0 * radius; let low = "]]
  - name: far-walls-ignore-the-origin
    explanation: >-
      Your code places the right edge of the floor as if the x of `origin` were 0. Look at the
      floor's corners when the canvas starts somewhere else.
    edits: [["origin.x + width", "width"]]
  - name: floor-cut-and-not-rounded
    explanation: >-
      Your code cuts off the fraction when it turns an edge of the floor into integer units, so it
      can be one unit off. Look at whether every floor coordinate goes through `convert`.
    edits: [["convert(origin.x + radius)", "((origin.x + radius) * 1000.0) as i32"]]
  - name: triangles-left-clockwise
    explanation: >-
      Your `create_triangles` returns triangles whose corners run clockwise. Look at how you decide
      the direction of a turn, and remember that y points up.
    edits: [["    kept\n}", "    kept.iter().map(|it| it.iter().rev().copied().collect()).collect()\n}"]]
  - name: clockwise-triples-dropped
    explanation: >-
      Your `create_triangles` throws away three corners that come in clockwise order, and never
      tries them in the other order. Look at what you do with a negative area.
    edits: [["area != 0", "area > 0"]]
  - name: thin-triangles-dropped
    explanation: >-
      Your `create_triangles` throws away triangles whose area is tiny but not zero, which leaves
      thin gaps. Look for a tolerance in your test for corners that are in line.
    edits: [["area != 0", "area.abs() > 2000"]]
  - name: last-corner-never-tried
    explanation: >-
      Your `create_triangles` never uses the last corner in its list, so part of the floor stays
      uncovered. Look at where your loops over the corners end.
    edits: [["j + 1..corners.len()", "j + 1..corners.len() - 1"]]
  - name: corner-on-a-side-allowed
    explanation: >-
      Your `create_triangles` keeps a triangle even when another corner lies in the middle of one of
      its sides. Look at places where three corners are in a straight line.
    edits: [["corners.iter().any(is_on_a_side)", "(false && corners.iter().any(is_on_a_side))"]]
  - name: near-a-side-taken-for-on-it
    explanation: >-
      Your code counts a corner as on a triangle's side when it is about one integer unit away, and
      refuses a good triangle. Look for a tolerance in that test.
    edits: [["segments_intersect(a, b, at, at)", "segments_intersect(a, b, at - IVec2::new(1, 1), at + IVec2::new(1, 1))"]]
  - name: shared-corner-taken-for-on-a-side
    explanation: >-
      Your code refuses a triangle when one of its own corners occurs twice among all the corners,
      taking the copy for a point on its side. Look at obstacles that share a corner.
    edits: [["is_between(a, b, at));", "is_between(a, b, at) || (at == a && corners.iter().filter(|&&it| it == at).count() > 1));"]]
  - name: triangle-round-an-obstacle
    explanation: >-
      Your `create_triangles` never checks whether another corner is inside a triangle. Look at a
      large triangle that holds a whole obstacle without crossing any of its sides.
    edits: [["corners.iter().any(is_enclosed)", "(false && corners.iter().any(is_enclosed))"]]
  - name: triangle-that-is-an-obstacle
    explanation: >-
      Your `create_triangles` keeps a triangle that is itself an obstacle. Look at an obstacle with
      three corners, where no side of your triangle goes through it.
    edits: [["outline.len() == 3 &&", "false &&"]]
  - name: any-three-corners-of-one-obstacle-refused
    explanation: >-
      Your `create_triangles` refuses every triangle whose three corners belong to the same
      obstacle. Look at the free space in the hollow of a concave obstacle.
    edits: [["outline.len() == 3 && outline.iter().all(|it| triangle.contains(it))", "triangle.iter().all(|it| outline.contains(it))"]]
  - name: diagonals-of-an-obstacle-allowed
    explanation: >-
      Your code allows a triangle's side to run through the inside of an obstacle, from one of its
      corners to another. Look at such a line, which crosses none of the obstacle's sides.
    edits: [["!is_its_side &&", "false && !is_its_side &&"]]
  - name: crossing-an-obstacle-allowed
    explanation: >-
      Your code never tests whether a triangle's side crosses an obstacle's side. Look at a side
      that cuts through an obstacle while its ends and its middle are outside.
    edits: [["parts(a, b, c, d) && parts(c, d, a, b)", "false && parts(a, b, c, d)"]]
  - name: only-recent-triangles-tested-for-overlap
    explanation: >-
      Your `create_triangles` tests a new triangle for overlap against only the latest ones that it
      kept, about a dozen. Look at whether the earliest triangles are still checked in a large mesh.
    edits: [["kept.iter().all(", "kept.iter().rev().take(12).all("]]
  - name: overlap-tested-one-way
    explanation: >-
      Your code looks for a line that separates two triangles only among the older triangle's sides,
      so it sees overlaps that are not there. Look at pairs that only the newer triangle's side
      separates.
    edits: [[" || shuts_out(triangle, old)", ""]]
  - name: touching-taken-for-overlap
    explanation: >-
      Your code counts two triangles as overlapping when they only share a side or a corner. Look at
      how your overlap test treats a point that is exactly on a line.
    edits: [["turn(a, b, c) <= 0", "turn(a, b, c) < 0"]]
  - name: no-merging
    explanation: >-
      Your `create_polygons` returns the triangles without merging any of them. Look at whether your
      merging step runs, and whether you return its result.
    edits: [["while merge_one(&mut polygons) {}", "while false && merge_one(&mut polygons) {}"]]
  - name: only-triangles-merged
    explanation: >-
      Your `create_polygons` merges two triangles, but never merges the result again. Look at
      whether a cell with four corners can still join a neighbour.
    edits: [["if is_convex(&merged)", "if merged.len() == 4 && is_convex(&merged)"]]
  - name: at-most-five-corners
    explanation: >-
      Your `create_polygons` never makes a polygon with more than five corners, even when it would
      be convex. Look for a limit on the size of a merged cell.
    edits: [["if is_convex(&merged)", "if merged.len() <= 5 && is_convex(&merged)"]]
  - name: at-most-ten-merges
    explanation: >-
      Your `create_polygons` stops after a fixed number of merges, such as ten, while more cells
      could still be merged. Look at what ends your merging loop.
    edits: [["while merge_one(&mut polygons) {}", "for _ in 0..10 { merge_one(&mut polygons); }"]]
  - name: convexity-skips-the-wrap
    explanation: >-
      Your code does not check the turns at a polygon's first and last corners when it tests for
      convexity. Look at where the list of corners wraps round to its start.
    edits: [["(0..count).all(", "(0..count - 2).all("]]
  - name: convexity-with-a-tolerance
    explanation: >-
      Your code accepts a merged polygon as convex when it turns very slightly right at a corner.
      Look for a tolerance in your convexity test.
    edits: [["ring[(at + 2) % count]) >= 0", "ring[(at + 2) % count]) >= -5000"]]
  - name: straight-angles-dropped
    explanation: >-
      Your `create_polygons` removes corners where a merged polygon goes straight on. Look at a
      neighbour whose side ends at such a corner, and at the rule "Whole sides".
    edits: [["    polygons\n}", "    polygons.iter().map(|ring| (0..ring.len()).filter(|&at| turn(ring[(at + ring.len() - 1) % ring.len()], ring[at], ring[(at + 1) % ring.len()]) != 0).map(|at| ring[at]).collect()).collect()\n}"]]
  - name: table-of-the-triangles
    explanation: >-
      Your `create_side_table` lists the sides of the triangles from before merging, instead of the
      sides of the final polygons. Look at which cells you build the table from.
    edits: [["let sides = table_of(&polygons);", "let sides = table_of(&create_triangles(origin, width, height, obstacles, radius));"]]
  - name: table-without-walls
    explanation: >-
      Your `create_side_table` lists only the sides that two polygons share. Look at the sides along
      an obstacle or the edge of the floor, which belong to one polygon.
    edits: [["let sides = table_of(&polygons);", "let sides = table_of(&polygons).into_iter().filter(|side| side.polygons.len() == 2).collect();"]]
  - name: portals-listed-from-both-ends
    explanation: >-
      Your `create_side_table` lists each portal twice, once in each direction. Look at whether you
      recognise a side as the same one when its two ends are swapped.
    edits: [["let sides = table_of(&polygons);", "let mut sides = table_of(&polygons); sides.extend(table_of(&polygons).into_iter().filter(|it| it.polygons.len() == 2).map(|it| Side { from: it.to, to: it.from, ..it }));"]]
  - name: portal-holds-one-polygon
    explanation: >-
      Your `create_side_table` records only the first polygon of each portal. Look at what you do
      when you meet a side that is already in the table.
    edits: [["let sides = table_of(&polygons);", "let mut sides = table_of(&polygons); sides.iter_mut().for_each(|side| side.polygons.truncate(1));"]]
  - name: nodes-on-walls-too
    explanation: >-
      Your `create_graph` puts a node on every side, even one that belongs to only one polygon. Look
      at how you decide which sides are portals.
    edits: [["side.polygons.len() == 2", "!side.polygons.is_empty()"]]
  - name: nodes-in-integer-units
    explanation: >-
      Your `create_graph` gives its nodes in integer units, so their coordinates are 1,000 times too
      large. Look at which units the handout asks for in `nodes`.
    edits: [["middle.x as f32 / 1000.0, middle.y as f32 / 1000.0", "middle.x as f32, middle.y as f32"]]
  - name: nodes-cut-to-hundredths
    explanation: >-
      Your `create_graph` cuts a node's coordinate to hundredths, so the node misses the middle of
      its portal. Look for rounding or integer division where you change to world units.
    edits: [["middle.x as f32 / 1000.0", "(middle.x / 10) as f32 / 100.0"]]
  - name: nodes-at-centres
    explanation: >-
      Your `create_graph` puts one node at the centre of each polygon, instead of one on each
      portal. Look at where the handout says that nodes go.
    edits: [["    Graph { polygons, nodes, links }", "    let nodes = polygons.iter().map(|ring| ring.iter().fold(Vec2::default(), |sum, it| sum + Vec2::new(it.x as f32, it.y as f32) * (0.001 / ring.len() as f32))).collect();\n    Graph { polygons, nodes, links }"]]
  - name: portals-joined-in-a-ring
    explanation: >-
      Your `create_graph` links each portal of a polygon only to the next one, in a ring. Look at
      polygons with one or two portals, and those with four or more.
    edits: [["for j in i + 1..own.len()", "for j in [(i + 1) % own.len()]"]]
  - name: only-neighbouring-portals-linked
    explanation: >-
      Your `create_graph` links a portal only to the one before it and the one after it among a
      polygon's portals. Look at a polygon with four or more portals.
    edits: [["for j in i + 1..own.len()", "for j in (i + 1..own.len()).filter(|&j| j == i + 1 || j - i == own.len() - 1)"]]
  - name: links-one-way
    explanation: >-
      Your `create_graph` records each link in the list of only one of its two nodes. Look at
      whether the second node also lists the first.
    edits: [["links[own[j]].push(own[i]);", ""]]
  - name: links-a-node-to-itself
    explanation: >-
      Your `create_graph` pairs each portal of a polygon with itself too, so a node appears in its
      own list. Look at where your inner loop over the portals starts.
    edits: [["for j in i + 1..own.len()", "for j in i..own.len()"]]
  - name: portals-in-line-not-linked
    explanation: >-
      Your `create_graph` does not link two portals of one polygon when they lie on the same
      straight line. Look for an extra test that you make before you add a link.
    edits: [["for j in i + 1..own.len()", "for j in (i + 1..own.len()).filter(|&j| { let all: Vec<Side> = table_of(&polygons).into_iter().filter(|it| it.polygons.len() > 1).collect(); let (p, q) = (&all[own[i]], &all[own[j]]); turn(p.from, p.to, q.from) != 0 || turn(p.from, p.to, q.to) != 0 })"]]
  - name: no-list-for-a-lone-node
    explanation: >-
      Your `create_graph` gives no list for a node without links, so there are fewer lists than
      nodes. Look at two polygons that share just one portal.
    edits: [["    Graph { polygons, nodes, links }", "    links.retain(|list| !list.is_empty());\n    Graph { polygons, nodes, links }"]]
  - name: turns-in-floats
    explanation: >-
      Your code uses 32-bit floating-point numbers to decide which way three corners turn, and
      rounding changes the answer. Look at corners that are far apart and almost in line.
    edits: [["i64::from(b.x - a.x) * i64::from(c.y - a.y) - i64::from(b.y - a.y) * i64::from(c.x - a.x)", "((b.x - a.x) as f32 * (c.y - a.y) as f32 - (b.y - a.y) as f32 * (c.x - a.x) as f32) as i64"]]
  - name: merging-needs-a-triangle
    explanation: >-
      Your `create_polygons` expects at least one triangle, and crashes or never ends when there is
      none. Look at what happens when the obstacles cover the whole floor.
    edits: [["while merge_one(&mut polygons) {}", "for _ in 0..polygons.len() - 1 { merge_one(&mut polygons); }"]]
  - name: sides-told-by-their-middles
    explanation: >-
      Your code takes two sides for the same side when their middles round to the same integer
      point. Look at how you match sides that are very close but have different ends.
    edits: [["side.from == to && side.to == from", "(side.from.x + side.to.x) / 2 == (from.x + to.x) / 2 && (side.from.y + side.to.y) / 2 == (from.y + to.y) / 2"]]
  - name: near-corners-taken-for-one
    explanation: >-
      Your `create_triangles` treats two corners that are only one integer unit apart as the same
      corner. Look for a tolerance where you remove repeated corners.
    edits: [["    let mut kept", "    corners.dedup_by(|a, b| (a.x - b.x).abs() <= 1 && (a.y - b.y).abs() <= 1);\n    let mut kept"]]

harmless:
  - name: floor-corners-first
    edits: [["    let mut kept", "    corners.rotate_right(4);\n    let mut kept"]]
  - name: floor-corners-not-tested-against-sides
    edits: [["fits(&triangle, &corners,", "fits(&triangle, &corners[..corners.len() - 4],"]]
  - name: no-straight-angles
    edits: [["ring[(at + 2) % count]) >= 0", "ring[(at + 2) % count]) > 0"]]
  - name: merges-from-the-end
    edits: [["for side in table_of(polygons) {", "for side in table_of(polygons).into_iter().rev() {"]]
  - name: prints-every-triangle
    edits: [["kept.push(triangle);", "println!(\"{triangle:?}\"); kept.push(triangle);"]]
