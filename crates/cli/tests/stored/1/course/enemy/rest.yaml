version: 1
kind: enemy.round
cases:
  - { name: round, start: [0, 0, 0], player: [0, 0, 0], steps: [{ cave: { at: [0, 0, 0], radius: 2 } }, { wait: 1 }] }
  - { name: score, kind: enemy.score, pops: [{ species: fygar, enemy: [0, 0, 0], player: [1, 0, 0] }] }
