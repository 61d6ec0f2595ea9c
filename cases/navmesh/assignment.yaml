version: 1
publish_reference: true
functions:
  create_triangles:
  create_polygons:
  create_side_table:
  create_graph:
