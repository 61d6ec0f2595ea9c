version: 1
kind: leg.inverse
cases:
  - { name: inverse, leg: { hip: [0, 0], thigh: 300, calf: 400 }, targets: [[300, 400], [900, 0]] }
  - { name: forward, kind: leg.forward, degrees: [[90, 45]] }
  - { name: centre, kind: leg.centre, cells: [[1, 2]] }
  - { name: workspace, kind: leg.workspace }
  - { name: step, kind: leg.step, waypoints: [[5, 3], [5, 6]] }
