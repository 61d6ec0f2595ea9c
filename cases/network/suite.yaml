# Each topic is the case file of its name, or is generated. Its points are shared equally among its
# cases, unless they have a `weight`.
version: 1
topics:
  - { name: lists, points: 10, title: One list for each node }
  - { name: walls, points: 12, title: The walls }
  - { name: crossing, points: 10, title: Obstacles in the way }
  - { name: clearance, points: 18, title: Room for the agent }
  - { name: inside, points: 8, title: Nodes inside obstacles }
  - { name: ties, points: 4, title: Exactly the radius }
  - { name: scenes, points: 8, title: Whole scenes }
  - name: random-scenes
    points: 30
    title: Random scenes
    generate: { kind: network.create_network, visible: 75, hidden: 75 }
