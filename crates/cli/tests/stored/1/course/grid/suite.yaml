version: 1
topics:
  - { name: ranges, points: 10, title: Ranges }
  - { name: rest, points: 60 }
  - { name: random, points: 30, generate: { kind: grid.create, visible: 1, hidden: 1 } }
seed: 7
limits: { cpu_seconds: 3, wall_seconds: 6, memory_mib: 256, budget_seconds: 10, build_seconds: 60, build_memory_mib: 4096 }
compile_check: flag
release_hidden: false
