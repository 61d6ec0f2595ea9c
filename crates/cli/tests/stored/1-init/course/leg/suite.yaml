# yaml-language-server: $schema=../.pathgrade/schemas/suite.json
# Each topic is the case file of its name, or is generated. Its points are shared equally among its
# cases, unless they have a `weight`.
version: 1
topics:
  - { name: forward, points: 8, title: From angles to the foot }
  - name: random-poses
    points: 2
    title: Random poses
    generate: { kind: leg.forward, visible: 5, hidden: 5 }
  - { name: inverse, points: 13, title: From the foot to angles }
  - { name: limits, points: 10, title: Joint limits }
  - name: random-targets
    points: 7
    title: Random targets
    generate: { kind: leg.inverse, visible: 15, hidden: 15 }
  - { name: centres, points: 4, title: Centres of cells }
  - name: random-centres
    points: 1
    title: Random cells
    generate: { kind: leg.centre, visible: 3, hidden: 3 }
  - { name: workspace, points: 7, title: The workspace }
  - name: random-workspaces
    points: 3
    title: Random workspaces
    generate: { kind: leg.workspace, visible: 8, hidden: 8 }
  - { name: routes, points: 12, title: Shortest routes }
  - { name: waypoints, points: 8, title: From waypoint to waypoint }
  - { name: reach, points: 7, title: Steps within reach }
  - { name: unreachable, points: 8, title: Steps that cannot be taken }
  - name: random-steps
    points: 10
    title: Random steps
    generate: { kind: leg.step, visible: 25, hidden: 25 }
