# Small edits of one right solution. Each of `faults` must fail a case, and each of `harmless` must
# keep full marks. An edit replaces text that occurs exactly once in `base`.
version: 1
base: solutions/enemy/one_match.rs

faults:
  - name: always-starts-on-node-0
    edits: [["last: spawn.node", "last: 0"]]
  - name: link-index-rounded
    edits: [["links[index as usize]", "links[(index.round() as usize).min(links.len() - 1)]"]]
  - name: crashes-without-links
    edits: [["!links.is_empty()", "true"]]
  - name: fygar-as-fast-as-a-pooka
    edits: [["{ 2.5 }", "{ 3.0 }"]]
  - name: timers-count-ticks
    edits: [["*timer -= dt", "*timer -= 0.1"]]
  - name: timers-three-ticks-late
    edits: [["*timer <= 0.0", "*timer <= -3.0 * dt"]]

  - name: ghost-at-full-speed
    edits: [["pace / 2.0", "pace"]]
  - name: ghost-follows-the-player
    edits: [["=> world.position(self.destination)", "=> world.position(world.nearest(senses.player))"]]
  - name: ghost-stuck-without-soil
    edits: [[" || gap(self.destination) <= 0.4", ""]]
  - name: ghost-comes-out-in-soil
    edits: [["GhostExiting if !senses.in_soil", "GhostExiting"]]
  - name: ghost-comes-out-where-it-left
    edits: [["node != self.last", "true"]]
  - name: ghost-comes-out-only-at-its-destination
    edits: [[" || node != self.last", ""]]
  - name: ghost-keeps-its-old-last-node
    edits: [["(Planning, node, 0)", "(Planning, self.last, 0)"]]

  - name: plans-from-the-nearest-node
    edits:
      - ["        match self.state {\n            Wander | Planning", "        if self.state == Planning { self.last = world.nearest(senses.position); }\n        match self.state {\n            Wander | Planning"]
  - name: always-skips-the-first-node
    edits: [[" && path.get(1) == self.route.first()", ""]]
  - name: always-walks-back
    edits: [["path.remove(0);", ""]]
  - name: wanders-off-from-mid-link
    edits: [["vec![self.last]", "Vec::new()"]]
  - name: sixteen-plans
    edits: [["self.plans < 15", "self.plans <= 15"]]
  - name: plans-never-reset
    edits: [["(Planning, node, 0)", "(Planning, node, self.plans)"]]
  - name: pursuit-never-runs-out
    edits: [["is_empty() || runs_out(&mut self.timer, senses.dt)", "is_empty()"]]

  - name: loses-all-pumps-at-once
    edits: [["(enemy.pumps - 1, 1.0)", "(0, 1.0)"]]
  - name: pump-does-not-restart-the-second
    edits: [["enemy.pump_timer = 1.0;", "if enemy.pumps == 1 { enemy.pump_timer = 1.0; }"]]
  - name: timers-run-while-inflated
    edits: [["} else if enemy.pumps > 0 {", "} else if enemy.pumps > 0 { enemy.timer -= senses.dt;"]]
  - name: rock-misses-a-ghost
    edits: [["if senses.hit_by_rock", "if senses.hit_by_rock && !enemy.is_ghost()"]]

  - name: ghost-breathes-fire
    edits: [[" && !self.is_ghost()", ""]]
  - name: pump-cancels-a-fire
    edits: [["enemy.pumps += 1;", "enemy.pumps += 1; enemy.fire = None;"]]
  - name: fire-wait-up-to-15.75
    edits: [["14.25", "15.0"]]

  - name: ghost-escapes-at-once
    edits: [["Wander | Planning | Pursuing if", "Wander | GhostExiting | Planning | Pursuing if"]]
  - name: walks-through-soil-to-the-cave
    edits: [["{ EscapeGhosting };", "{ self.route = vec![self.spawn.cave]; EscapeWalking };"]]
  - name: squashed-after-escaping
    edits: [["Escaped | Popped | Squashed", "Popped | Squashed"]]

  - name: floor-counts-as-above
    edits: [["y > -10.5", "y >= -10.5"]]
  - name: double-from-any-depth-below
    edits: [["(player.y - enemy.y).abs()", "(player.y - enemy.y)"]]

harmless:
  - name: timers-a-tick-early
    edits: [["*timer <= 0.0", "*timer <= dt"]]
  - name: prints-every-tick
    edits: [["    let still =", "    println!(\"{senses:?}\");\n    let still ="]]
