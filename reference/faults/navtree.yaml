# Small edits of one right solution. Each of `faults` must fail a case, and each of `harmless` must
# keep full marks. An edit replaces text that occurs exactly once in `base`.
version: 1
base: solutions/navtree/flat_chunks.rs

faults:
  - name: lower-faces-outside
    edits: [["min[axis] <= at[axis]", "min[axis] < at[axis]"]]
  - name: upper-faces-inside
    edits: [["at[axis] < max[axis]", "at[axis] <= max[axis]"]]
  - name: wall-belongs-to-the-lower-chunk
    edits: [["width(axis)).floor() as i32", "width(axis)).ceil().max(1.0) as i32 - 1"]]
  - name: chunks-taken-for-cubes
    edits: [["offset[axis] / width(axis)", "offset[axis] / width(0).max(width(axis))"]]

  - name: spacing-in-own-chunk-only
    edits: [["rivals = 0..tree.points.len()", "rivals = tree.nodes_in(home).into_iter()"]]
  - name: spacing-in-neighbours-only
    edits: [["rivals = 0..tree.points.len()", "rivals = tree.nodes_around(home).into_iter()"]]
  - name: exactly-the-spacing-refused
    edits: [["< spacing", "<= spacing"]]
  - name: spacing-not-squared
    edits: [["distance(point) < spacing", "distance(point).powi(2) < spacing"]]

  - name: flat-index-wraps-round
    edits: [["exists.then_some", "(0..nx * ny * nz).contains(&index).then_some"]]
  - name: no-corner-neighbours
    edits: [["nodes.extend(self", "if dx * dy * dz != 0 { continue; } nodes.extend(self"]]
  - name: sweeps-every-node
    edits:
      - ["in &others {", "in &Vec::from_iter(0..=node) {"]
      - ["tree.points[b]) {", "tree.points[b]) && others.contains(&b) {"]
  - name: neighbours-linked-again-too
    edits: [["for a in tree.nodes_in(home)", "for a in others.clone()"]]
  - name: only-the-new-node-linked
    edits: [["for a in tree.nodes_in(home)", "for a in [node]"]]
  - name: one-way-links-after-a-rebuild
    edits: [["tree.link(b, a);", "if a == node { tree.link(b, a); }"]]
  - name: linked-only-to-older-nodes
    edits: [["a != b && ", "b < a && "]]
  - name: links-listed-again
    edits: [["link.to != to", "link.to != from"]]
  - name: links-to-itself
    edits: [["a != b && ", ""]]
  - name: own-chunk-not-swept
    edits: [["can_sweep(tree.points[a], tree.points[b])", "(tree.chunks[index].contains(&b) || can_sweep(tree.points[a], tree.points[b]))"]]
  - name: lengths-squared
    edits: [["distance(self.points[to])", "distance(self.points[to]).powi(2)"]]

  - name: nearest-in-own-chunk-only
    edits: [["candidates = 0..tree.points.len()", "candidates = tree.nodes_in(tree.chunk_of(point)).into_iter()"]]
  - name: nearest-stops-at-the-neighbours
    edits:
      - - "let candidates = 0..tree.points.len();"
        - "let near = tree.nodes_around(tree.chunk_of(point));
           let candidates = (0..tree.points.len()).filter(|n| near.is_empty() || near.contains(n));"
  - name: nearest-ignores-height
    edits: [["point.distance(tree.points[node])", "Vec3 { y: tree.points[node].y, ..point }.distance(tree.points[node])"]]

  - name: start-missing-from-the-path
    edits: [["path.push(first);", ""]]
  - name: path-backwards
    edits: [["path.reverse();", ""]]
  - name: crash-on-a-shared-lone-node
    edits: [["costs[first] = 0.0;", "costs[first] = 0.0; if first == last { tree.links[first].first().unwrap(); }"]]
  - name: empty-path-for-none
    edits: [["    None\n}", "    Some(Vec::new())\n}"]]
  - name: fewest-links
    edits: [["+ link.length", "+ 1000.0"]]
  - name: estimate-too-high
    edits:
      - - "tree.points[node].distance(tree.points[last])"
        - "(tree.points[node] - tree.points[last]).to_array().map(f32::abs).iter().sum::<f32>()"
  - name: cost-never-lowered
    edits: [["cost < costs[link.to]", "costs[link.to].is_infinite()"]]
  - name: dijkstra-stops-on-seeing-the-goal
    edits: [["(cost + estimate(link.to))", "(if link.to == last { 0.0 } else { cost })"]]

harmless:
  - name: sweeps-a-node-against-itself
    edits: [["a != b && can_sweep(tree.points[a], tree.points[b])", "can_sweep(tree.points[b], tree.points[a]) && a != b"]]
  - name: multiplies-by-a-reciprocal
    edits: [["offset[axis] / width(axis)", "offset[axis] * (1.0 / width(axis))"]]
