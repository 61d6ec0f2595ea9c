# Small edits of one right solution. Each of `faults` must fail a case, and each of `harmless` must
# keep full marks. An edit replaces text that occurs exactly once in `base`.
version: 1
base: solutions/navtree/flat_chunks.rs

faults:
  - name: lower-faces-outside
    explanation: >-
      Your `add_node` refuses a point that lies exactly on a lower face of the bounds. Look at which
      faces count as inside.
    edits: [["min[axis] <= at[axis]", "min[axis] < at[axis]"]]
  - name: upper-faces-inside
    explanation: >-
      Your `add_node` treats a point exactly on an upper face of the bounds as inside, and may then
      use a chunk that does not exist. Look at which faces count as outside.
    edits: [["at[axis] < max[axis]", "at[axis] <= max[axis]"]]
  - name: wall-belongs-to-the-lower-chunk
    explanation: >-
      Your code puts a point that is exactly on the wall between two chunks into the lower chunk.
      Look at how you round when you find a point's chunk.
    edits: [["width(axis)).floor() as i32", "width(axis)).ceil().max(1.0) as i32 - 1"]]
  - name: chunks-taken-for-cubes
    explanation: >-
      Your code uses a chunk's width along x for y or z too, where the chunk is narrower. Look at
      how you find a point's chunk when chunks are not cubes.
    edits: [["offset[axis] / width(axis)", "offset[axis] / width(0).max(width(axis))"]]

  - name: spacing-in-own-chunk-only
    explanation: >-
      Your `add_node` checks the spacing only against nodes in the new point's own chunk. Look at
      two points that are close together, with a chunk wall between them.
    edits: [["rivals = 0..tree.points.len()", "rivals = tree.nodes_in(home).into_iter()"]]
  - name: spacing-in-neighbours-only
    explanation: >-
      Your `add_node` checks the spacing only in the point's own chunk and its neighbours. Look at
      what happens when the spacing is wider than a chunk.
    edits: [["rivals = 0..tree.points.len()", "rivals = tree.nodes_around(home).into_iter()"]]
  - name: exactly-the-spacing-refused
    explanation: >-
      Your `add_node` refuses a point whose distance from a node is exactly the spacing. Look at
      what your comparison does when the two numbers are equal.
    edits: [["< spacing", "<= spacing"]]
  - name: spacing-not-squared
    explanation: >-
      Your `add_node` compares a squared distance with a spacing that is not squared. Check that
      both sides of your spacing test measure the same kind of thing.
    edits: [["distance(point) < spacing", "distance(point).powi(2) < spacing"]]

  - name: flat-index-wraps-round
    explanation: >-
      Your code checks only a chunk's place in one long list, so a step off the map can land in
      another row. Look at the neighbours of a chunk at the border.
    edits: [["exists.then_some", "(0..nx * ny * nz).contains(&index).then_some"]]
  - name: no-corner-neighbours
    explanation: >-
      Your code leaves out the eight neighbours that touch a chunk only at a corner. Count the
      chunks that you visit around a chunk in the middle of the map.
    edits: [["nodes.extend(self", "if dx * dy * dz != 0 { continue; } nodes.extend(self"]]
  - name: sweeps-every-node
    explanation: >-
      Your `add_node` calls `can_sweep` with nodes from all over the map, even if it does not link
      them. Look at whether you check a node's chunk before you sweep, or after.
    edits:
      - ["in &others {", "in &Vec::from_iter(0..=node) {"]
      - ["tree.points[b]) {", "tree.points[b]) && others.contains(&b) {"]
  - name: neighbours-linked-again-too
    explanation: >-
      Your `add_node` also sweeps and links pairs with both ends in neighbouring chunks, and neither
      in the chunk that the point joined. Look at where each end of a pair may be.
    edits: [["for a in tree.nodes_in(home)", "for a in others.clone()"]]
  - name: only-the-new-node-linked
    explanation: >-
      Your `add_node` tries only the pairs that include the new node. Look at the older nodes of
      that chunk, when the soil that blocked them has been dug away.
    edits: [["for a in tree.nodes_in(home)", "for a in [node]"]]
  - name: one-way-links-after-a-rebuild
    explanation: >-
      Your `add_node` lists a new link between two older nodes only at the end in the chunk that the
      point joined. Look at the other end, in the neighbouring chunk.
    edits: [["tree.link(b, a);", "if a == node { tree.link(b, a); }"]]
  - name: linked-only-to-older-nodes
    explanation: >-
      Your `add_node` pairs each node of the chunk only with nodes that have lower numbers. Look at
      a pair, blocked before, whose newer node is in a neighbouring chunk.
    edits: [["a != b && ", "b < a && "]]
  - name: links-listed-again
    explanation: >-
      Your code adds a link each time that a pair's sweep is clear, even if the pair is already
      linked. Look at what happens when the same pair is tried twice.
    edits: [["link.to != to", "link.to != from"]]
  - name: links-to-itself
    explanation: >-
      Your `add_node` links a node to itself, because the sweep from a point to the same point is
      clear. Look at how you choose the two ends of a pair.
    edits: [["a != b && ", ""]]
  - name: own-chunk-not-swept
    explanation: >-
      Your `add_node` links two nodes of the same chunk without asking `can_sweep`. Look at what
      happens when there is soil between two nodes in one chunk.
    edits: [["can_sweep(tree.points[a], tree.points[b])", "(tree.chunks[index].contains(&b) || can_sweep(tree.points[a], tree.points[b]))"]]
  - name: lengths-squared
    explanation: >-
      Your code stores the square of the distance as a link's `length`. Look at how you measure a
      link when you make it.
    edits: [["distance(self.points[to])", "distance(self.points[to]).powi(2)"]]

  - name: nearest-in-own-chunk-only
    explanation: >-
      Your `nearest` searches only the chunk that holds the point. Look at what happens when that
      chunk is empty, or a nearer node is just across its wall.
    edits: [["candidates = 0..tree.points.len()", "candidates = tree.nodes_in(tree.chunk_of(point)).into_iter()"]]
  - name: nearest-stops-at-the-neighbours
    explanation: >-
      Your `nearest` stops searching if it finds any node in the point's chunk or its neighbours.
      Look at whether a node two chunks away could still be nearer.
    edits:
      - - "let candidates = 0..tree.points.len();"
        - "let near = tree.nodes_around(tree.chunk_of(point));
           let candidates = (0..tree.points.len()).filter(|n| near.is_empty() || near.contains(n));"
  - name: nearest-ignores-height
    explanation: >-
      Your `nearest` measures distance along x and z only, and ignores y. Look at nodes that are far
      above or below the point.
    edits: [["point.distance(tree.points[node])", "Vec3 { y: tree.points[node].y, ..point }.distance(tree.points[node])"]]

  - name: start-missing-from-the-path
    explanation: >-
      Your `find_path` leaves out the first node, the one nearest `start`. Look at where you stop
      when you follow the path back from its end.
    edits: [["path.push(first);", ""]]
  - name: path-backwards
    explanation: >-
      Your `find_path` gives the right nodes in the wrong order, from `goal` to `start`. Look at how
      you build the list after the search ends.
    edits: [["path.reverse();", ""]]
  - name: crash-on-a-shared-lone-node
    explanation: >-
      Your `find_path` crashes when `start` and `goal` have the same nearest node, and that node has
      no links. Look for a place where you expect at least one link.
    edits: [["costs[first] = 0.0;", "costs[first] = 0.0; if first == last { tree.links[first].first().unwrap(); }"]]
  - name: empty-path-for-none
    explanation: >-
      Your `find_path` returns an empty path when no links lead to the goal, instead of saying that
      there is no path. Look at what you return when the search fails.
    edits: [["    None\n}", "    Some(Vec::new())\n}"]]
  - name: fewest-links
    explanation: >-
      Your `find_path` gives every link the same cost, so it finds the path with the fewest links.
      Look at a map where several short links are better than two long ones.
    edits: [["+ link.length", "+ 1000.0"]]
  - name: estimate-too-high
    explanation: >-
      Your `find_path` estimates the remaining distance by adding the distances along x, y and z.
      That can be too high, so look at your estimate when the goal lies diagonally.
    edits:
      - - "tree.points[node].distance(tree.points[last])"
        - "(tree.points[node] - tree.points[last]).to_array().map(f32::abs).iter().sum::<f32>()"
  - name: cost-never-lowered
    explanation: >-
      Your `find_path` keeps the first way that it finds to each node, even when a shorter one
      appears later. Look at what you do with a node that you have seen before.
    edits: [["cost < costs[link.to]", "costs[link.to].is_infinite()"]]
  - name: dijkstra-stops-on-seeing-the-goal
    explanation: >-
      Your `find_path` searches by the cost so far, and stops as soon as any link leads to the goal.
      Look at whether a shorter way could still be waiting in your queue.
    edits: [["(cost + estimate(link.to))", "(if link.to == last { 0.0 } else { cost })"]]

  - name: a-tolerance-on-the-bounds
    explanation: >-
      Your `add_node` accepts a point a few millimetres outside a lower face of the bounds. Look for
      a tolerance, or for rounding towards zero, in your test of the bounds.
    since: 2
    edits:
      - ["min[axis] <= at[axis]", "min[axis] - 0.005 <= at[axis]"]
      - [".floor() as i32", " as i32"]
  - name: a-tolerance-on-the-walls
    explanation: >-
      Your code puts a point just below a chunk wall into the chunk above it. Look for a small
      number that you add before you round to find the chunk.
    since: 2
    edits:
      - ["offset[axis] / width(axis)", "offset[axis] / width(axis) + 0.001"]
      - - "[0, 1, 2].map(|axis| ("
        - "[0, 1, 2].map(|axis| (self.layout.chunks[axis] as i32 - 1).min(("
      - [".floor() as i32)", ".floor() as i32))"]
  - name: five-bits-for-a-chunk
    explanation: >-
      Your code has room for only 32 chunks along an axis, so on larger maps different chunks share
      one place. Compare how you number chunks with the handout's limit on `chunks`.
    since: 2
    edits:
      - ["x + nx * (y + ny * z)", "x + 32 * (y + 32 * z)"]
      - ["layout.chunks.iter().product()", "1 << 16"]
  - name: a-tolerance-on-the-spacing
    explanation: >-
      Your `add_node` accepts a point that is a few millimetres nearer to a node than the spacing
      allows. Look for a tolerance or rounding in your spacing test.
    since: 2
    edits: [["< spacing", "< spacing - 0.003"]]
  - name: spacing-reach-from-x-alone
    explanation: >-
      Your `add_node` uses only the chunk width along x to decide how many chunks to check for the
      spacing. Look at chunks that are much thinner along y or z.
    since: 2
    edits:
      - - "rivals = 0..tree.points.len()"
        - "rivals = (0..tree.points.len()).filter(|&n| (0..3).all(|i|
           (tree.chunk_of(tree.points[n])[i] - home[i]).abs() as f32 <= (spacing *
           tree.layout.chunks[0] as f32 / (max[0] - min[0])).ceil()))"
  - name: spacing-reach-rounded
    explanation: >-
      Your `add_node` rounds to the nearest whole number when it decides how many chunks the spacing
      reaches, and so checks too few. Look at a spacing slightly wider than one chunk.
    since: 2
    edits:
      - - "rivals = 0..tree.points.len()"
        - "rivals = (0..tree.points.len()).filter(|&n| (0..3).all(|i|
           (tree.chunk_of(tree.points[n])[i] - home[i]).abs() as f32 <= (spacing *
           tree.layout.chunks[i] as f32 / (max[i] - min[i])).round().max(1.0)))"

  - name: links-no-longer-than-20
    explanation: >-
      Your `add_node` does not link nodes that are far apart, such as over 20 m, even when their
      sweep is clear. Look for a limit on length, and try very large chunks.
    since: 2
    edits: [["a != b && ", "a != b && tree.points[a].distance(tree.points[b]) <= 20.0 && "]]
  - name: gives-up-on-a-blocked-pair
    explanation: >-
      Your `add_node` stops trying a blocked pair after a few more nodes have joined the chunk. Look
      at a pair that stays blocked for many additions before its soil is dug away.
    since: 2
    edits:
      - - "a != b && "
        - "a != b && tree.chunks[index].iter().filter(|&&n| n > a.max(b)).count() < 4 && "
  - name: relinks-only-near-the-new-node
    explanation: >-
      Your `add_node` tries an older node's pairs again only if that node is near the new point,
      such as within 25 m. Look at the far end of a very large chunk.
    since: 2
    edits: [["a != b && ", "a != b && tree.points[a].distance(point) < 25.0 && "]]

  - name: nearest-within-1000
    explanation: >-
      Your `nearest` ignores nodes that are about 1,000 m away or more. Look at the value that your
      best distance starts with, and at how far apart two points can be.
    since: 2
    edits:
      - - "let candidates = 0..tree.points.len();"
        - "let candidates = (0..tree.points.len()).filter(|&n| away(n) < 1000.0);"
  - name: nearest-in-whole-centimetres
    explanation: >-
      Your `nearest` rounds distances, for example to whole centimetres, before it compares them.
      Look at two nodes whose distances from the point differ by only a few millimetres.
    since: 2
    edits:
      - ["point.distance(tree.points[node])", "(point.distance(tree.points[node]) * 100.0).round()"]
  - name: nearest-within-the-spacing
    explanation: >-
      Your `nearest` returns the first node that it finds within the spacing of the point. Look at a
      point between two nodes, where both are that close.
    since: 2
    edits:
      - - "candidates.min_by(|&a, &b| away(a).total_cmp(&away(b)))"
        - "candidates.clone().find(|&n| away(n) < tree.layout.spacing).or(candidates.min_by(|&a, &b|
           away(a).total_cmp(&away(b))))"
  - name: nearest-moves-the-point-inside
    explanation: >-
      Your `nearest` moves a point that is outside the bounds onto their edge, and measures from
      there. Look at which point you use when you compare distances.
    since: 2
    edits:
      - - "let away ="
        - "let (low, high) = (tree.layout.min, tree.layout.max); let point =
           Vec3::new(point.x.clamp(low.x, high.x), point.y.clamp(low.y, high.y),
           point.z.clamp(low.z, high.z)); let away ="

  - name: infinity-is-9999
    explanation: >-
      Your `find_path` uses a fixed number, such as 9999, as the cost of a node that is not reached
      yet. Look at what happens when a real path is longer than that.
    since: 2
    edits: [["f32::INFINITY", "9999.0"]]
  - name: estimate-one-percent-high
    explanation: >-
      Your `find_path` makes its estimate of the remaining distance slightly too high, by about 1%,
      so it can miss the shortest path. Look for a weight on the estimate.
    since: 2
    edits: [["cost + estimate(link.to)", "cost + 1.01 * estimate(link.to)"]]
  - name: priority-not-lowered
    explanation: >-
      Your `find_path`, an A* search, records a shorter way to a waiting node, but leaves the node
      at its old priority in the queue. Look at what happens when a cost goes down.
    since: 2
    edits:
      - - "(costs[link.to], parents[link.to]) = (cost, node);"
        - "let is_new = costs[link.to].is_infinite(); (costs[link.to], parents[link.to]) = (cost,
           node); if !is_new { continue; }"
  - name: priority-not-lowered-in-dijkstra
    explanation: >-
      Your `find_path`, a Dijkstra search, lowers a waiting node's cost, but the queue still orders
      it by the old cost. Look at when that node comes out of the queue.
    since: 2
    edits:
      - - "(costs[link.to], parents[link.to]) = (cost, node);"
        - "let is_new = costs[link.to].is_infinite(); (costs[link.to], parents[link.to]) = (cost,
           node); if !is_new { continue; }"
      - ["tree.points[node].distance(tree.points[last])", "0.0 * node as f32"]
  - name: costs-in-whole-centimetres
    explanation: >-
      Your `find_path` rounds each link's length, for example to whole centimetres, before adding
      it. Look at how these small errors add up along a path with many links.
    since: 2
    edits: [["+ link.length", "+ (link.length * 100.0).round() / 100.0"]]
  - name: small-savings-ignored
    explanation: >-
      Your `find_path` ignores a shorter way to a node unless it saves about a centimetre or more.
      Look for a tolerance where you compare the new cost with the old one.
    since: 2
    edits: [["cost < costs[link.to]", "cost + 0.01 < costs[link.to]"]]
  - name: paths-kept-if-the-new-node-is-buried
    explanation: >-
      Your code remembers answers of `find_path`, and forgets them only when a new node gets a link.
      Look at an addition that links older nodes while the new node stays unlinked.
    since: 2
    edits:
      - - "    points: Vec<Vec3>,"
        - "    points: Vec<Vec3>, memo: std::collections::HashMap<[usize; 2], Option<Vec<usize>>>,"
      - ["NavTree { layout,", "NavTree { layout, memo: Default::default(),"]
      - ["find_path(tree: &NavTree", "find_path(tree: &mut NavTree"]
      - - "costs[first] = 0.0;"
        - "costs[first] = 0.0; if let Some(known) = tree.memo.get(&[first, last]) { return
           known.clone(); }"
      - - "return Some(trace("
        - "tree.memo.insert([first, last], Some(trace(&parents, first, last))); return Some(trace("
      - ["    None\n}", "    tree.memo.insert([first, last], None);\n    None\n}"]
      - ["    true\n}", "    if !tree.links[node].is_empty() { tree.memo.clear(); }\n    true\n}"]

harmless:
  - name: sweeps-a-node-against-itself
    edits: [["a != b && can_sweep(tree.points[a], tree.points[b])", "can_sweep(tree.points[b], tree.points[a]) && a != b"]]
  - name: multiplies-by-a-reciprocal
    edits: [["offset[axis] / width(axis)", "offset[axis] * (1.0 / width(axis))"]]
  - name: spacing-by-a-reach-for-each-axis
    edits:
      - - "rivals = 0..tree.points.len()"
        - "rivals = (0..tree.points.len()).filter(|&n| (0..3).all(|i|
           (tree.chunk_of(tree.points[n])[i] - home[i]).abs() as f32 <= (spacing *
           tree.layout.chunks[i] as f32 / (max[i] - min[i])).ceil()))"
  - name: lengths-in-half-millimetres
    edits:
      - - "point.distance(tree.points[node])"
        - "(point.distance(tree.points[node]) * 2000.0).round()"
      - - "tree.links[node].clone()"
        - "tree.links[node].iter().map(|it| NavLink { length: (it.length * 1000.0).round() / 1000.0,
           ..*it }).collect()"
  - name: estimate-high-within-the-leeway
    edits: [["cost + estimate(link.to)", "cost + 1.00005 * estimate(link.to)"]]
  - name: a-star-stops-on-seeing-the-goal
    edits:
      - - "open.push("
        - "if link.to == last { return Some(trace(&parents, first, last)); } open.push("
