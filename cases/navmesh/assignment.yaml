version: 1
publish_reference: true
functions:
  create_triangles:
  create_polygons:
  create_side_table:
  create_graph:
units:
  origin: units
  width: units
  height: units
  obstacles: units
  radius: units
  create_triangles: thousandths
  create_polygons: thousandths
  create_side_table: thousandths
