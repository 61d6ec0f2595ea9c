# Small edits of one right solution. Each of `faults` must fail a case, and each of `harmless` must
# keep full marks. An edit replaces text that occurs exactly once in `base`.
version: 1
base: solutions/search/plain_lists.rs

faults:
  # The order of the search.
  - name: h-not-aimed-at-the-goal
    edits: [["h(there, target)", "h(here, there)"]]
  - name: h-of-the-node-before
    edits: [["h(there, target)", "h(here, target)"]]
  - name: priority-is-h-alone
    edits: [["entry.1 = route.total", "entry.1 = route.total - route.cost"], ["(node, route.total)", "(node, route.total - route.cost)"]]
  - name: priority-is-cost-alone
    edits: [["entry.1 = route.total", "entry.1 = route.cost"], ["(node, route.total)", "(node, route.cost)"]]
  - name: priority-in-whole-numbers
    edits: [["a.1.total_cmp(&b.1)", "(a.1 as i32).cmp(&(b.1 as i32))"]]
  - name: total-carried-as-cost
    edits: [["search.records[&node].cost", "search.records[&node].total"]]
  - name: every-step-costs-one
    edits: [["g(here, there)", "1.0"]]
  - name: own-cost-in-place-of-g
    edits: [["g(here, there)", "self::cost(here, there)"]]
  - name: own-heuristic-in-place-of-h
    edits: [["h(there, target)", "heuristic_euclidean(there, target)"]]
  - name: complete-when-the-goal-is-seen
    edits: [["cost, total });", "cost, total }); if next == goal { return SearchResult::Complete(search.path_to(goal)); }"]]
  - name: goes-on-past-the-goal
    edits: [["if node == goal {", "if search.open.is_empty() && search.records.contains_key(&goal) {"]]
  - name: goal-known-by-its-position
    edits: [["if node == goal {", "if graph.position(node) == target { let goal = node;"]]
  - name: never-takes-a-node-off-the-list
    edits: [["self.open.remove(index);", ""]]

  # Cheaper routes.
  - name: first-route-is-final
    edits: [["route.cost >= old.cost", "true"]]
  - name: priority-not-lowered
    edits: [["entry.1 = route.total", "{}"]]
  - name: closed-nodes-never-reopened
    edits: [["route.cost >= old.cost", "route.cost >= old.cost || self.closed.contains(&node)"]]
  - name: closed-node-updated-but-not-opened
    edits: [["self.closed.retain(|&other| other != node);", "if self.closed.contains(&node) { self.records.insert(node, route); return; }"]]
  - name: parent-not-updated
    edits: [["self.records.insert(node, route);", "let from = self.records.get(&node).map_or(route.from, |old| old.from); self.records.insert(node, Record { from, ..route });"]]
  - name: small-gains-ignored
    edits: [["route.cost >= old.cost", "route.cost >= old.cost - 0.001"]]
  - name: equal-routes-reopen
    edits: [["route.cost >= old.cost", "route.cost > old.cost || old.from.is_none()"]]

  # Partial paths.
  - name: partial-always-by-euclidean-distance
    edits: [["if h_is_null {", "if true {"]]
  - name: partial-by-a-null-h
    edits: [["if h_is_null {", "if false {"]]
  - name: partial-tie-not-settled-by-cost
    edits: [["(estimate(node), self.records[&node].cost)", "estimate(node)"]]
  - name: partial-tie-goes-to-the-last-closed
    edits: [["(estimate(node), self.records[&node].cost)", "estimate(node)"], ["self.closed.iter().min_by", "self.closed.iter().rev().min_by"]]
  - name: partial-by-least-total
    edits: [["(estimate(node), self.records[&node].cost)", "estimate(node) + self.records[&node].cost"]]
  - name: partial-to-the-last-node-closed
    edits: [["Partial(search.path_to(end))", "Partial(search.path_to(*search.closed.last().unwrap()))"]]
  - name: partial-called-complete
    edits: [["SearchResult::Partial(", "SearchResult::Complete("]]

  # Budgets and state.
  - name: budget-ignored
    edits: [["for _ in 0..budget", "for _ in 0..usize::MAX"]]
  - name: budget-exceeded-by-one
    edits: [["0..budget", "0..=budget"]]
  - name: budget-spent-on-neighbours
    edits:
      - ["for _ in 0..budget {", "let mut spent = 0; while spent < budget { spent += 1;"]
      - ["let there = graph", "spent += 1; let there = graph"]
  - name: one-node-a-call
    edits: [["0..budget", "0..1"]]
  - name: state-wiped-on-each-call
    edits: [["if restart {", "if true {"]]
  - name: restart-keeps-the-records
    edits: [["search.records.clear();", ""]]
  - name: restart-keeps-the-open-list
    edits: [["search.open.clear();", ""]]
  - name: restart-keeps-the-closed-list
    edits: [["search.closed.clear();", ""]]
  - name: goal-range-off-by-one
    edits: [["goal >= graph", "goal > graph"]]
  - name: start-not-checked
    edits: [["start >= graph.node_count() || ", ""]]
  - name: zero-budget-accepted
    edits: [[" || budget < 1", ""]]
  - name: resumes-what-never-began
    edits: [["    if restart {", "    if restart || search.records.is_empty() {"], [" || never_began", ""]]

  # What is returned.
  - name: path-backwards
    edits: [["nodes.reverse();", ""]]
  - name: path-without-its-start
    edits: [["nodes.reverse();", "nodes.pop(); nodes.reverse();"]]
  - name: start-as-goal-listed-twice
    edits: [["nodes.reverse();", "nodes.reverse(); if nodes.len() == 1 { nodes.push(end); }"]]
  - name: total-reported-without-h
    edits: [["estimated_total: last.total", "estimated_total: last.cost"]]
  - name: total-of-a-lone-start-left-at-zero
    edits: [["total: h(graph.position(start), target)", "total: 0.0"]]
  - name: manhattan-without-abs
    edits: [["(from.x - to.x).abs() + (from.y - to.y).abs()", "(from.x - to.x + from.y - to.y).abs()"]]
  - name: distance-left-squared
    edits: [[".sqrt()", ""]]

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
