# Small edits of one right solution. Each of `faults` must fail a case, and each of `harmless` must
# keep full marks. An edit replaces text that occurs exactly once in `base`.
version: 1
base: solutions/search/plain_lists.rs

faults:
  # The order of the search.
  - name: h-not-aimed-at-the-goal
    explanation: >-
      Your code calls `h` on the current node and its neighbour, so it estimates one edge instead of
      the way to the goal. Look at the two positions that you give to `h`.
    edits: [["h(there, target)", "h(here, there)"]]
  - name: h-of-the-node-before
    explanation: >-
      Your code gives each neighbour the H of the node being expanded, not the neighbour's own H.
      Look at which position you give to `h` when you open a neighbour.
    edits: [["h(there, target)", "h(here, target)"]]
  - name: priority-is-h-alone
    explanation: >-
      Your code orders the open list by H alone and leaves out the cost so far. Look at the priority
      that you give a node when you open or update it.
    edits: [["entry.1 = route.total", "entry.1 = route.total - route.cost"], ["(node, route.total)", "(node, route.total - route.cost)"]]
  - name: priority-is-cost-alone
    explanation: >-
      Your code orders the open list by cost so far alone and leaves out H. Look at which number
      decides the next node to expand.
    edits: [["entry.1 = route.total", "entry.1 = route.cost"], ["(node, route.total)", "(node, route.cost)"]]
  - name: priority-in-whole-numbers
    explanation: >-
      Your code drops the fractions of estimated totals when it compares them, so 3.1 and 3.9 tie.
      Look at the type of your priorities and at how the open list compares them.
    edits: [["a.1.total_cmp(&b.1)", "(a.1 as i32).cmp(&(b.1 as i32))"]]
  - name: total-carried-as-cost
    explanation: >-
      Your code adds an edge's cost to the current node's estimated total instead of its cost so
      far, so H builds up along the path. Look at how a neighbour gets its cost.
    edits: [["search.records[&node].cost", "search.records[&node].total"]]
  - name: every-step-costs-one
    explanation: >-
      Your code counts every edge as costing 1 instead of asking `g`. Look at how you work out a
      neighbour's cost so far when edges have different lengths.
    edits: [["g(here, there)", "1.0"]]
  - name: own-cost-in-place-of-g
    explanation: >-
      Your search always uses the straight-line length as an edge's cost, instead of the `g` that it
      is given. Look at cases where G is Manhattan or null.
    edits: [["g(here, there)", "self::cost(here, there)"]]
  - name: own-heuristic-in-place-of-h
    explanation: >-
      Your search estimates each neighbour by its straight-line distance to the goal, instead of
      calling the given `h`. Look at cases where H is Manhattan, null or a table.
    edits: [["h(there, target)", "heuristic_euclidean(there, target)"]]
  - name: complete-when-the-goal-is-seen
    explanation: >-
      Your code returns `Complete` as soon as it sees the goal as a neighbour, when a cheaper route
      may still exist. Look at when the handout says that a search is complete.
    edits: [["cost, total });", "cost, total }); if next == goal { return SearchResult::Complete(search.path_to(goal)); }"]]
  - name: goes-on-past-the-goal
    explanation: >-
      Your code keeps expanding nodes after it takes the goal off the open list, and finishes only
      when the list is empty. Look at the test that ends your search.
    edits: [["if node == goal {", "if search.open.is_empty() && search.records.contains_key(&goal) {"]]
  - name: goal-known-by-its-position
    explanation: >-
      Your code takes any node at the goal's position to be the goal. Look at how you recognise the
      goal when two different nodes share a position.
    edits: [["if node == goal {", "if graph.position(node) == target { let goal = node;"]]
  - name: never-takes-a-node-off-the-list
    explanation: >-
      Your code picks the best node but leaves it on the open list, so it expands the same node
      again and again. Look at what happens to a node after you choose it.
    edits: [["self.open.remove(index);", ""]]
  - name: priority-in-thousandths
    explanation: >-
      Your code turns estimated totals into whole thousandths before it compares them, so very close
      totals tie. Look at the order of your open list when nodes are less than 0.001 apart.
    since: 2
    edits: [["a.1.total_cmp(&b.1)", "((a.1 * 1000.0) as u64).cmp(&((b.1 * 1000.0) as u64))"]]
  - name: h-scaled-up-to-break-ties
    explanation: >-
      Your code makes H slightly larger in a node's priority, perhaps to break ties. Look at two
      open nodes with nearly equal totals, where the one with the greater total has less H.
    since: 2
    edits: [["(node, route.total)", "(node, route.total + (route.total - route.cost) * 0.0005)"]]

  # Cheaper routes.
  - name: first-route-is-final
    explanation: >-
      Your code keeps the first route that it finds to each node and ignores cheaper ones found
      later. Look at what you do with a neighbour that you have seen before.
    edits: [["route.cost >= old.cost", "true"]]
  - name: priority-not-lowered
    explanation: >-
      Your code records a cheaper route to an open node, but leaves the node's old priority on the
      open list. Look at what happens to that list when a cost goes down.
    edits: [["entry.1 = route.total", "{}"]]
  - name: closed-nodes-never-reopened
    explanation: >-
      Your code ignores every neighbour that is already closed, even when the new route to it is
      cheaper. Look at what the handout says about reopening a node.
    edits: [["route.cost >= old.cost", "route.cost >= old.cost || self.closed.contains(&node)"]]
  - name: closed-node-updated-but-not-opened
    explanation: >-
      Your code gives a closed node its cheaper cost and new parent, but does not put it back on the
      open list. Look at how the nodes after it would learn of the saving.
    edits: [["self.closed.retain(|&other| other != node);", "if self.closed.contains(&node) { self.records.insert(node, route); return; }"]]
  - name: parent-not-updated
    explanation: >-
      Your code lowers a node's cost when it finds a cheaper route, but keeps the old parent. Look
      at whether the path that you return matches the cost that you report.
    edits: [["self.records.insert(node, route);", "let from = self.records.get(&node).map_or(route.from, |old| old.from); self.records.insert(node, Record { from, ..route });"]]
  - name: small-gains-ignored
    explanation: >-
      Your code accepts a new route only if it is cheaper by a fixed margin, such as 0.001. Look at
      how you compare costs in a graph with very short edges.
    edits: [["route.cost >= old.cost", "route.cost >= old.cost - 0.001"]]
  - name: equal-routes-reopen
    explanation: >-
      Your code treats a route of equal cost as cheaper, so it changes the node's parent and opens
      it again. Look at how you compare costs, especially where edges cost nothing.
    edits: [["route.cost >= old.cost", "route.cost > old.cost || old.from.is_none()"]]
  - name: gains-under-epsilon-ignored
    explanation: >-
      Your code ignores a cheaper route when the saving is below a tiny fixed margin, such as the
      float type's epsilon (about 0.0000001). Look at graphs where all the costs are tiny too.
    since: 2
    edits: [["route.cost >= old.cost", "route.cost + f32::EPSILON >= old.cost"]]
  - name: gains-under-one-in-ten-thousand-ignored
    explanation: >-
      Your code ignores a cheaper route unless it saves more than about 1 part in 10,000 of the
      cost. Compare your margin with the smaller one that the handout allows.
    since: 2
    edits: [["route.cost >= old.cost", "route.cost >= old.cost * 0.9999"]]
  - name: 9999-for-infinity
    explanation: >-
      Your code uses a large number, such as 9999, as infinity, so it never accepts a route that
      costs that much or more. Look at how you mark nodes that have no route yet.
    since: 2
    edits: [["if let Some(old) = self", "if route.cost >= 9999.0 { return; } if let Some(old) = self"]]

  # Partial paths.
  - name: partial-always-by-euclidean-distance
    explanation: >-
      Your code always ends a partial path at the closed node nearest the goal in a straight line.
      Look at how you choose that node when `h_is_null` is false.
    edits: [["if h_is_null {", "if true {"]]
  - name: partial-by-a-null-h
    explanation: >-
      Your code chooses the end of a partial path by `h` even when `h_is_null` is true, so every
      node ties at 0. Look at what the handout says to use then.
    edits: [["if h_is_null {", "if false {"]]
  - name: partial-tie-not-settled-by-cost
    explanation: >-
      Your code ends a partial path at the first closed node of least H, without comparing costs so
      far. Look at what happens when several closed nodes tie for the least H.
    edits: [["(estimate(node), self.records[&node].cost)", "estimate(node)"]]
  - name: partial-tie-goes-to-the-last-closed
    explanation: >-
      Your code ends a partial path at the most recently closed node when several tie for the least
      H. Look at how the handout uses cost so far to settle that tie.
    edits: [["(estimate(node), self.records[&node].cost)", "estimate(node)"], ["self.closed.iter().min_by", "self.closed.iter().rev().min_by"]]
  - name: partial-by-least-total
    explanation: >-
      Your code ends a partial path at the closed node of least estimated total, not of least H.
      Look at what you compare when the open list runs out.
    edits: [["(estimate(node), self.records[&node].cost)", "estimate(node) + self.records[&node].cost"]]
  - name: partial-to-the-last-node-closed
    explanation: >-
      Your code ends a partial path at whichever node it expanded last. Look at how you choose among
      all the closed nodes when the goal cannot be reached.
    edits: [["Partial(search.path_to(end))", "Partial(search.path_to(*search.closed.last().unwrap()))"]]
  - name: partial-called-complete
    explanation: >-
      Your code answers `Complete` even when the open list runs out and the path stops before the
      goal. Look at which result you return when the goal cannot be reached.
    edits: [["SearchResult::Partial(", "SearchResult::Complete("]]
  - name: an-h-of-zero-taken-for-null
    explanation: >-
      Your code uses the straight-line distance for any node whose H is 0 when it chooses where a
      partial path ends. Look at such nodes when `h_is_null` is false.
    since: 2
    edits: [["|node| nearness(graph.position(node), target)", "|node| match nearness(graph.position(node), target) { 0.0 => cost(graph.position(node), target), other => other }"]]
  - name: null-h-told-by-the-start
    explanation: >-
      Your code decides that H is null because it is 0 at the start, instead of reading `h_is_null`.
      Look at partial paths when H is 0 at the start but not everywhere.
    since: 2
    edits: [["if h_is_null {", "if h(graph.position(start), target) == 0.0 {"]]
  - name: partial-by-g-under-a-null-h
    explanation: >-
      Your code measures nearness to the goal with `g` when `h_is_null` is true. Look at where your
      partial path ends when H is null and G is Manhattan or null.
    since: 2
    edits: [["{ &heuristic_euclidean }", "{ g }"]]
  - name: partial-by-h-in-hundredths
    explanation: >-
      Your code rounds H, perhaps to hundredths, when it chooses the end of a partial path, so
      different values tie. Look at closed nodes whose H values are very close.
    since: 2
    edits: [["(estimate(node), self", "((estimate(node) * 100.0).round(), self"]]
  - name: partial-tie-by-a-cost-since-lowered
    explanation: >-
      Your code settles a tie for a partial path's end by the cost that each node had when first
      closed. Look at a node that is later reopened with a cheaper route.
    since: 2
    edits:
      - ["    closed: Vec<usize>,", "    closed: Vec<usize>, first_costs: HashMap<usize, f32>,"]
      - ["search.closed.clear();", "search.closed.clear(); search.first_costs.clear();"]
      - ["for next in graph", "search.first_costs.entry(node).or_insert(so_far); for next in graph"]
      - ["(estimate(node), self.records[&node].cost)", "(estimate(node), self.first_costs[&node])"]
  - name: dead-ends-never-closed
    explanation: >-
      Your code does not count a node without neighbours as closed, so a partial path cannot end
      there. Look at a one-way edge that leads to a dead end near the goal.
    since: 2
    edits: [["search.closed.push(node);", "if node == start || !graph.neighbours(node).is_empty() { search.closed.push(node); }"]]

  # Budgets and state.
  - name: budget-ignored
    explanation: >-
      Your `find_path_incremental` runs the whole search in one call, whatever the `budget` is. Look
      at where you count expanded nodes, and when you answer `InProgress`.
    edits: [["for _ in 0..budget", "for _ in 0..usize::MAX"]]
  - name: budget-exceeded-by-one
    explanation: >-
      Your code expands one node more than `budget` allows in each call. Look at where your count
      begins and at the test that stops the loop.
    edits: [["0..budget", "0..=budget"]]
  - name: budget-spent-on-neighbours
    explanation: >-
      Your code spends a unit of `budget` on every neighbour that it looks at, as well as on each
      expanded node, so calls stop early. Look at where your count goes up.
    edits:
      - ["for _ in 0..budget {", "let mut spent = 0; while spent < budget { spent += 1;"]
      - ["let there = graph", "spent += 1; let there = graph"]
  - name: one-node-a-call
    explanation: >-
      Your `find_path_incremental` expands just one node and then answers `InProgress`, even when
      `budget` allows more. Look at how many times your main loop runs in one call.
    edits: [["0..budget", "0..1"]]
  - name: state-wiped-on-each-call
    explanation: >-
      Your code begins the search again on every call, even when `restart` is false. Look at what
      you keep in `Search` after you answer `InProgress`.
    edits: [["if restart {", "if true {"]]
  - name: restart-keeps-the-records
    explanation: >-
      Your code keeps the costs and parents from an earlier search when `restart` is true, so old
      routes get in the way of new ones. Look at everything that a restart must forget.
    edits: [["search.records.clear();", ""]]
  - name: restart-keeps-the-open-list
    explanation: >-
      Your code does not empty the open list when `restart` is true. Look at what happens to nodes
      that an earlier search left waiting there.
    edits: [["search.open.clear();", ""]]
  - name: restart-keeps-the-closed-list
    explanation: >-
      Your code still remembers an earlier search's closed nodes after `restart` is true. Look at
      what you clear, and at which nodes can be chosen to end a partial path.
    edits: [["search.closed.clear();", ""]]
  - name: goal-range-off-by-one
    explanation: >-
      Your code accepts a `goal` equal to `node_count()`, which is one past the last node. Look at
      your range check, and remember that nodes count from 0.
    edits: [["goal >= graph", "goal > graph"]]
  - name: start-not-checked
    explanation: >-
      Your code checks that `goal` is in range, but not `start`. Look at what happens when `start`
      is negative or is past the last node.
    edits: [["start >= graph.node_count() || ", ""]]
  - name: zero-budget-accepted
    explanation: >-
      Your code does not treat a `budget` under 1 as an error, and answers `InProgress` without
      doing any work. Look at the checks that lead to `InitializationError`.
    edits: [[" || budget < 1", ""]]
  - name: resumes-what-never-began
    explanation: >-
      Your code begins a new search when `restart` is false and no search has begun. Look at what
      the handout says to answer to that request.
    edits: [["    if restart {", "    if restart || search.records.is_empty() {"], [" || never_began", ""]]
  - name: start-as-goal-answered-before-the-checks
    explanation: >-
      Your code answers `Complete` when `start` equals `goal` before it has checked the rest of the
      request. Look at such a request with a bad `budget`, or with no search to resume.
    since: 2
    edits: [["let never_began", "if start == goal && goal < graph.node_count() { return SearchResult::Complete(SearchPath { nodes: vec![goal], cost_so_far: 0.0, estimated_total: 0.0 }); } let never_began"]]
  - name: restart-skipped-for-the-same-ends
    explanation: >-
      Your code begins a new search only when `start` or `goal` changes, instead of when `restart`
      is true. Look at a restart with the same start and goal as the search before.
    since: 2
    edits:
      - ["    open: Vec<(usize, f32)>,", "    open: Vec<(usize, f32)>, ends: Option<[usize; 2]>,"]
      - ["    if restart {", "    if search.ends.replace([start, goal]) != Some([start, goal]) {"]

  # What is returned.
  - name: path-backwards
    explanation: >-
      Your code returns the path from its end back to the start. Look at the order of `nodes` after
      you have followed the parents.
    edits: [["nodes.reverse();", ""]]
  - name: path-without-its-start
    explanation: >-
      Your code leaves the start node out of the path that it returns. Look at where you stop when
      you follow the parents back from the end.
    edits: [["nodes.reverse();", "nodes.pop(); nodes.reverse();"]]
  - name: start-as-goal-listed-twice
    explanation: >-
      Your code lists the start twice when the path begins and ends at that same node. Look at how
      you build `nodes` for a path with no edges.
    edits: [["nodes.reverse();", "nodes.reverse(); if nodes.len() == 1 { nodes.push(end); }"]]
  - name: total-reported-without-h
    explanation: >-
      Your code returns the cost so far as `estimated_total`, without the last node's H. Look at
      partial paths, where that H is usually not 0.
    edits: [["estimated_total: last.total", "estimated_total: last.cost"]]
  - name: total-of-a-lone-start-left-at-zero
    explanation: >-
      Your code gives the start node an estimated total of 0, leaving out its H. Look at
      `estimated_total` when a partial path holds only the start.
    edits: [["total: h(graph.position(start), target)", "total: 0.0"]]
  - name: goal-taken-at-once-if-no-worse-than-its-parent
    explanation: >-
      Your code answers `Complete` as soon as the goal's total is no more than that of the node just
      expanded. Look at whether another open node could still have a lower total.
    since: 2
    edits:
      - ["cost, total });\n        }", "cost, total });\n        }\n        if search.records.get(&goal).is_some_and(|it| it.total <= search.records[&node].total) { return SearchResult::Complete(search.path_to(goal)); }"]
  - name: manhattan-without-abs
    explanation: >-
      Your `heuristic_manhattan` adds the x and y differences while they still have their signs, so
      they can cancel. Look at two positions where x grows and y shrinks.
    edits: [["(from.x - to.x).abs() + (from.y - to.y).abs()", "(from.x - to.x + from.y - to.y).abs()"]]
  - name: distance-left-squared
    explanation: >-
      Your `cost` or `heuristic_euclidean` gives the square of the distance instead of the distance.
      Try the positions (0, 0) and (3, 4), which are 5 apart.
    edits: [[".sqrt()", ""]]
  - name: short-distances-taken-for-zero
    explanation: >-
      Your `cost` gives 0 for any distance of about 0.01 or less. Look for a test that treats two
      very close positions as the same point.
    since: 2
    edits: [["    heuristic_euclidean(from, to)", "    Some(heuristic_euclidean(from, to)).filter(|&length| length > 0.01).unwrap_or(0.0)"]]
  - name: square-of-a-difference-multiplied-out
    explanation: >-
      Your code finds a distance by squaring the coordinates themselves and subtracting afterwards,
      so rounding loses small differences. Look at two positions that are close together but far
      from (0, 0).
    since: 2
    edits: [["(from.x - to.x).powi(2)", "(from.x * from.x - 2.0 * from.x * to.x + to.x * to.x).max(0.0)"]]

harmless:
  - name: prints-every-edge
    edits: [["search.offer(next,", "println!(\"{node} to {next}: {cost} {total}\"); search.offer(next,"]]
  - name: total-of-the-start-left-at-zero-until-needed
    edits:
      - ["total: h(graph.position(start), target)", "total: 0.0"]
      - ["return SearchResult::Partial(", "search.records.get_mut(&start).unwrap().total = h(graph.position(start), target); return SearchResult::Partial("]
  - name: h-recovered-as-total-minus-cost
    edits: [["|node| nearness(graph.position(node), target)", "|node| if h_is_null { nearness(graph.position(node), target) } else { search.records[&node].total - search.records[&node].cost }"]]
  - name: h-asked-from-the-goal
    edits: [["h(there, target)", "h(target, there)"]]
  - name: newest-of-a-tie-first
    edits: [["entries.min_by(", "entries.rev().min_by("]]
  - name: stale-entries-expanded-again
    edits: [["Some(entry) => entry.1 = route.total", "Some(_) => self.open.push((node, route.total))"]]
  - name: ignores-every-gain-that-it-may
    edits: [["route.cost >= old.cost", "route.cost >= old.cost * (1.0 - 0.99e-5)"]]
  - name: takes-the-worst-total-that-ties
    edits: [["self.open.remove(index);", "let bar = self.open[index].1 * 1.000098; let (index, &(best, _)) = self.open.iter().enumerate().filter(|it| it.1.1 <= bar).max_by(|a, b| a.1.1.total_cmp(&b.1.1))?; self.open.remove(index);"]]
  - name: compares-totals-in-place-of-costs
    edits: [["route.cost >= old.cost", "route.total >= old.total"]]
  - name: estimates-within-the-tolerance-tie
    edits: [["let rank = |&node: &usize| (estimate(node),", "let least = self.closed.iter().map(|&node| estimate(node)).fold(f32::INFINITY, f32::min); let rank = |&node: &usize| (estimate(node).max(least * 1.00009),"]]
