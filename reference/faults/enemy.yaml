# Small edits of one right solution. Each of `faults` must fail a case, and each of `harmless` must
# keep full marks. An edit replaces text that occurs exactly once in `base`.
version: 1
base: solutions/enemy/one_match.rs

faults:
  - name: always-starts-on-node-0
    explanation: >-
      Your `new_enemy` takes node 0 as the enemy's last node, wherever the enemy really starts. Look
      at how you use `spawn.node`.
    edits: [["last: spawn.node", "last: 0"]]
  - name: link-index-rounded
    explanation: >-
      Your code rounds to the nearest whole number when it turns a random number into a choice of
      link. Look at how the handout picks a link for wandering.
    edits: [["links[index as usize]", "links[(index.round() as usize).min(links.len() - 1)]"]]
  - name: crashes-without-links
    explanation: >-
      Your code tries to pick a link even when the last node has none, and crashes. Look at what a
      wandering enemy should do on a node without links.
    edits: [["!links.is_empty()", "true"]]
  - name: fygar-as-fast-as-a-pooka
    explanation: >-
      Your code moves a Fygar at the speed of a Pooka, 3 m/s. Look at whether your speed depends on
      `species`.
    edits: [["{ 2.5 }", "{ 3.0 }"]]
  - name: timers-count-ticks
    explanation: >-
      Your code counts every tick as 0.1 seconds on its timers, however long the tick really is.
      Look at whether your timers use `senses.dt`.
    edits: [["*timer -= dt", "*timer -= 0.1"]]
  - name: timers-three-ticks-late
    explanation: >-
      Your code lets its timers run out about three ticks too late. Look at when each timer starts
      counting, and how you decide that it has ended.
    edits: [["*timer <= 0.0", "*timer <= -3.0 * dt"]]

  - name: ghost-at-full-speed
    explanation: >-
      Your code moves a ghost as fast as a walking enemy. Look at the speed that you use in
      `GhostEntering`, `GhostExiting` and `EscapeGhosting`.
    edits: [["pace / 2.0", "pace"]]
  - name: ghost-follows-the-player
    explanation: >-
      Your code steers a ghost towards the node nearest the player's current position, so its target
      changes as the player moves. Look at when a ghost's destination is chosen.
    edits: [["=> world.position(self.destination)", "=> world.position(world.nearest(senses.player))"]]
  - name: ghost-stuck-without-soil
    explanation: >-
      Your code leaves `GhostEntering` only when `in_soil` is true. Look at a ghost that comes close
      to its destination without ever touching soil.
    edits: [[" || gap(self.destination) <= 0.4", ""]]
  - name: ghost-comes-out-in-soil
    explanation: >-
      Your code changes from `GhostExiting` to `Planning` near a node even while `in_soil` is true.
      Look at all the conditions for a ghost to come out.
    edits: [["GhostExiting if !senses.in_soil", "GhostExiting"]]
  - name: ghost-comes-out-where-it-left
    explanation: >-
      Your code lets a ghost come out at the node that it left, even when that node is not its
      destination. Look at which nodes can end `GhostExiting`.
    edits: [["node != self.last", "true"]]
  - name: ghost-comes-out-only-at-its-destination
    explanation: >-
      Your code ends `GhostExiting` only at the ghost's destination. Look at what should happen when
      the ghost is out of the soil and passes close to another node.
    edits: [[" || node != self.last", ""]]
  - name: ghost-keeps-its-old-last-node
    explanation: >-
      Your code keeps the old last node when a ghost comes out, so the next plan starts from the
      node that it left. Look at the change from `GhostExiting` to `Planning`.
    edits: [["(Planning, node, 0)", "(Planning, self.last, 0)"]]

  - name: plans-from-the-nearest-node
    explanation: >-
      Your code plans a chase from the node nearest the enemy, instead of from its last node. Look
      at where you start `find_path` when the enemy is between nodes.
    edits:
      - ["        match self.state {\n            Wander | Planning", "        if self.state == Planning { self.last = world.nearest(senses.position); }\n        match self.state {\n            Wander | Planning"]
  - name: always-skips-the-first-node
    explanation: >-
      Your code drops the first node of every new path with two or more nodes, even when the enemy
      is not on the path's first link. Look at when that node may be dropped.
    edits: [[" && path.get(1) == self.route.first()", ""]]
  - name: always-walks-back
    explanation: >-
      Your code never drops the first node of a new path, so the enemy walks back to its last node.
      Look at planning when it is already on the path's first link.
    edits: [["path.remove(0);", ""]]
  - name: wanders-off-from-mid-link
    explanation: >-
      Your code begins wandering with an empty route, so it picks a link without first going back to
      its last node. Look at a chase that ends between two nodes.
    edits: [["vec![self.last]", "Vec::new()"]]
  - name: sixteen-plans
    explanation: >-
      Your code lets one chase be `Pursuing` 16 times, which is one too many. Look at how you count
      plans and compare the count with the limit.
    edits: [["self.plans < 15", "self.plans <= 15"]]
  - name: plans-never-reset
    explanation: >-
      Your code keeps counting plans from earlier chases, so a later chase ends too soon. Look at
      what happens to the count when a ghost comes out.
    edits: [["(Planning, node, 0)", "(Planning, node, self.plans)"]]
  - name: pursuit-never-runs-out
    explanation: >-
      Your code leaves `Pursuing` for `Planning` only at the end of the route. Look at what should
      happen when the pursuit timer runs out on a long route.
    edits: [["is_empty() || runs_out(&mut self.timer, senses.dt)", "is_empty()"]]

  - name: loses-all-pumps-at-once
    explanation: >-
      Your code removes all of the enemy's pumps together, one second after the latest pump. Look at
      how long an enemy with two or three pumps stays `Inflated`.
    edits: [["(enemy.pumps - 1, 1.0)", "(0, 1.0)"]]
  - name: pump-does-not-restart-the-second
    explanation: >-
      Your code starts the one-second timer only at the first pump, so the enemy loses a pump too
      early. Look at what another pump does to that timer while the enemy is `Inflated`.
    edits: [["enemy.pump_timer = 1.0;", "if enemy.pumps == 1 { enemy.pump_timer = 1.0; }"]]
  - name: timers-run-while-inflated
    explanation: >-
      Your code keeps the wander or pursuit timer running while the enemy is `Inflated`. Look at how
      much time is left on that timer when the enemy resumes.
    edits: [["} else if enemy.pumps > 0 {", "} else if enemy.pumps > 0 { enemy.timer -= senses.dt;"]]
  - name: rock-misses-a-ghost
    explanation: >-
      Your `tick` ignores `hit_by_rock` while the enemy is a ghost. Look at which states your test
      for the rock covers.
    edits: [["if senses.hit_by_rock", "if senses.hit_by_rock && !enemy.is_ghost()"]]

  - name: ghost-breathes-fire
    explanation: >-
      Your code keeps a Fygar's fire timer running while it is a ghost, so a ghost can start
      `Flashing`. Look at when the fire timer should stand still.
    edits: [[" && !self.is_ghost()", ""]]
  - name: pump-cancels-a-fire
    explanation: >-
      Your code forgets that a Fygar was `Flashing` or `Breathing` when it is pumped. Look at which
      state it returns to after it loses its last pump.
    edits: [["enemy.pumps += 1;", "enemy.pumps += 1; enemy.fire = None;"]]
  - name: fire-wait-up-to-15.75
    explanation: >-
      Your code makes a Fygar wait too long for its fire: up to 15.75 seconds instead of 15. Look at
      the number that you multiply the `Fire` draw by.
    edits: [["14.25", "15.0"]]

  - name: ghost-escapes-at-once
    explanation: >-
      Your code starts the escape when `is_last` is true in `GhostExiting`, before the ghost has
      come out. Look at which states react to `is_last`.
    edits: [["Wander | Planning | Pursuing if", "Wander | GhostExiting | Planning | Pursuing if"]]
  - name: walks-through-soil-to-the-cave
    explanation: >-
      Your code sends the last enemy straight to `cave` in `EscapeWalking`, even when there is no
      path. Look at what you do when `find_path` finds nothing during the escape.
    edits: [["{ EscapeGhosting };", "{ self.route = vec![self.spawn.cave]; EscapeWalking };"]]
  - name: squashed-after-escaping
    explanation: >-
      Your `tick` does not treat `Escaped` as final, so a rock or a pump can still change the state.
      Look at the first thing that you check in a tick.
    edits: [["Escaped | Popped | Squashed", "Popped | Squashed"]]

  - name: floor-counts-as-above
    explanation: >-
      Your `pop_score` counts an enemy at exactly y = -10.5 as above that height, and gives too few
      points. Look at your comparison when the height equals the limit.
    edits: [["y > -10.5", "y >= -10.5"]]
  - name: double-from-any-depth-below
    explanation: >-
      Your `pop_score` doubles a Fygar's score whenever the player is below it, however far. Look at
      what your test does when the difference in height is negative.
    edits: [["(player.y - enemy.y).abs()", "(player.y - enemy.y)"]]

  - name: first-route-is-empty
    explanation: >-
      Your `new_enemy` starts with an empty route, so the enemy picks a link before it has reached
      `spawn.node`. Look at the first tick when `senses.position` is away from that node.
    since: 2
    edits: [["    enemy.wander(world);", "    enemy.wander(world); enemy.route.clear();"]]
  - name: node-reached-only-exactly
    explanation: >-
      Your code counts a node of the route as reached only when the enemy is exactly on it. Look at
      what happens when `senses.position` is a few millimetres away.
    since: 2
    edits: [["gap(next) <= 0.01", "gap(next) == 0.0"]]
  - name: node-reached-from-5-cm
    explanation: >-
      Your code counts a node of the route as reached from too far away, such as 5 cm. Compare your
      distance with the one under "Walking" in the handout.
    since: 2
    edits: [["gap(next) <= 0.01", "gap(next) <= 0.05"]]
  - name: exit-reached-only-exactly
    explanation: >-
      Your code counts `shaft_top` or `border` as reached only when the enemy is exactly on it. Look
      at how `Climbing` and `Running` end when it is a few millimetres away.
    since: 2
    edits: [["distance(point) <= 0.01", "distance(point) == 0.0"]]
  - name: shaft-top-reached-by-height
    explanation: >-
      Your code ends `Climbing` as soon as the enemy is as high as `shaft_top`, ignoring x and z.
      Look at an enemy that is high enough, but off to one side.
    since: 2
    edits: [["is_reached(self.spawn.shaft_top)", "senses.position.y >= self.spawn.shaft_top.y - 0.01"]]
  - name: links-are-remembered
    explanation: >-
      Your code saves a node's `links` and uses that old list on later visits. Look at what a
      wandering enemy does after the world gains a new link there.
    since: 2
    edits:
      - ["    plans: u32,", "    plans: u32, known: std::collections::HashMap<usize, Vec<usize>>,"]
      - ["plans: 0,", "plans: 0, known: Default::default(),"]
      - ["let links = world.links(self.last);", "let links = self.known.entry(self.last).or_default(); if links.is_empty() { *links = world.links(self.last); }"]
  - name: skips-ahead-on-its-route
    explanation: >-
      Your code jumps ahead in the route when the enemy touches one of its later nodes. Look at
      which single node of the route can count as reached.
    since: 2
    edits:
      - ["        if self.route.first()", "        if let Some(at) = self.route.iter().position(|&node| gap(node) <= 0.01) { self.route.drain(..at); }\n        if self.route.first()"]
  - name: ghost-reaches-its-old-route
    explanation: >-
      Your code still follows progress on the old route while the enemy is a ghost, so its last node
      can change. Look at a ghost that passes over the node it was walking to.
    since: 2
    edits:
      - ["self.route.clear();", ""]
      - ["= (Planning, node, 0);", "= (Planning, node, 0); self.route.clear();"]
  - name: ghost-comes-out-from-41-cm
    explanation: >-
      Your code lets a ghost come out when it is slightly more than 0.4 m from a node, such as 0.41
      m. Look for a tolerance in the test that ends `GhostExiting`.
    since: 2
    edits: [["gap(node) <= 0.4 ", "gap(node) <= 0.41 "]]
  - name: failed-plan-draws-a-pursuit
    explanation: >-
      Your code draws a `Pursuit` number even when `Planning` changes to `Wander`, so later pursuit
      timers get the wrong numbers. Look at when you call `random` during planning.
    since: 2
    edits:
      - ["                    self.wander(world);", "                    world.random(Draw::Pursuit); self.wander(world);"]
  - name: plans-reset-only-by-boredom
    explanation: >-
      Your code resets its count of plans only after a chase has used all 15. Look at the count in
      the next chase, when one ends early because there is no path.
    since: 2
    edits:
      - ["(Planning, node, 0)", "(Planning, node, self.plans)"]
      - ["                    self.wander(world);", "                    self.plans %= 15; self.wander(world);"]
  - name: escape-always-walks-back
    explanation: >-
      Your code forgets the old route before it plans the escape, so the enemy always walks back to
      its last node. Look at an enemy already on the first link towards `cave`.
    since: 2
    edits: [["let can_walk =", "self.route.clear(); let can_walk ="]]
  - name: pump-before-rock
    explanation: >-
      Your `tick` handles the pump and ignores the rock when `pumped` and `hit_by_rock` are both
      true. Look at the order of your checks.
    since: 2
    edits: [["if senses.hit_by_rock", "if senses.hit_by_rock && !senses.pumped"]]
  - name: rock-misses-a-breathing-fygar
    explanation: >-
      Your `tick` ignores `hit_by_rock` while a Fygar is `Breathing`. Look at whether your code for
      the fire runs before your test for the rock.
    since: 2
    edits: [["if senses.hit_by_rock", "if senses.hit_by_rock && enemy.fire != Some(Breathing)"]]
  - name: fire-timer-stands-while-running
    explanation: >-
      Your code stops a Fygar's fire timer during `Running`, so it never breathes fire on the way to
      `border`. Look at which states should stop that timer.
    since: 2
    edits: [["&& !self.is_ghost()", "&& !self.is_ghost() && self.state != Running"]]
  - name: escaping-ghost-breathes-fire
    explanation: >-
      Your code keeps a Fygar's fire timer running in `EscapeGhosting`, though it stops it in the
      other ghost states. Look at which states you count as a ghost.
    since: 2
    edits: [["&& !self.is_ghost()", "&& !matches!(self.state, GhostEntering | GhostExiting)"]]
  - name: being-last-cuts-a-fire-short
    explanation: >-
      Your code lets `is_last` end a wandering Fygar's `Flashing` or `Breathing` early, and starts
      the escape at once. Look at the order of the steps in a tick.
    since: 2
    edits:
      - ["} else if enemy.fire.is_none() {", "} else if enemy.fire.is_none() || senses.is_last && enemy.state == Wander { enemy.fire = None;"]
  - name: fire-wait-up-to-14.75
    explanation: >-
      Your code makes a Fygar's wait for its fire slightly too short: at most 14.75 seconds instead
      of 15. Compare your numbers for the fire timer with the handout's.
    since: 2
    edits: [["14.25", "14.0"]]
  - name: double-only-within-a-layer
    explanation: >-
      Your `pop_score` doubles a Fygar's score only if the player is also in the same scoring layer.
      Look at two close heights on opposite sides of a limit, such as 0.4.
    since: 2
    edits: [["< 0.75;", "< 0.75 && [11.4, 0.4, -10.5].iter().all(|&y| (player.y > y) == (enemy.y > y));"]]

harmless:
  - name: timers-a-tick-early
    edits: [["*timer <= 0.0", "*timer <= dt"]]
  - name: prints-every-tick
    edits: [["    let still =", "    println!(\"{senses:?}\");\n    let still ="]]
  - name: timers-a-tick-late
    edits: [["*timer <= 0.0", "*timer <= 0.001 - dt"]]
  - name: moves-a-little-short
    edits: [["speed * senses.dt)", "speed * senses.dt - 0.0015)"]]
  - name: stands-on-each-node-for-a-tick
    edits:
      - ["    plans: u32,", "    plans: u32, has_stood: bool,"]
      - ["plans: 0,", "plans: 0, has_stood: false,"]
      - ["        if self.route.first().is_some_and(|&next| gap(next) <= 0.01) {", "        let is_on = self.route.first().is_some_and(|&next| gap(next) <= 0.01);\n        self.has_stood = is_on && !self.has_stood;\n        if is_on && !self.has_stood {"]
      - ["        let pace =", "        let target = if target.distance(senses.position) <= 0.01 { senses.position } else { target };\n        let pace ="]
  - name: draws-its-link-as-its-move-ends
    edits:
      - ["        EnemyAction { state: self.state, position }", "        if self.state == Wander && !self.route.is_empty() && position == target {\n self.last = self.route.remove(0); let links = world.links(self.last);\n if !links.is_empty() { self.route.push(links[(world.random(Draw::Link) * links.len() as f32) as usize]); } }\n        EnemyAction { state: self.state, position }"]
  - name: notes-a-node-while-inflated
    edits:
      - ["    if senses.pumped {", "    let is_on = |&next: &usize| senses.position.distance(world.position(next)) <= 0.01;\n    if enemy.pumps > 0 && enemy.route.first().is_some_and(is_on) { enemy.last = enemy.route.remove(0); }\n    if senses.pumped {"]
