version: 1
publish_reference: true
functions:
  create_network:
