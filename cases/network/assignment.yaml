version: 1
publish_reference: true
functions:
  create_network:
units: { origin: units, width: units, height: units, obstacles: units, radius: units, nodes: units }
