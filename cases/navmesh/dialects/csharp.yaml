# The names and signatures of the Unity course. Its one method gives all four answers.
version: 1
file: CreateNavMesh.cs
adapters: Unity.cs
functions:
  create_triangles:
    name: Create
    adapter: Triangles
    signature: &create >-
      public static void Create(Vector2 canvasOrigin, float canvasWidth, float canvasHeight,
      List<Polygon> obstacles, float agentRadius, out List<Polygon> origTriangles,
      out List<Polygon> navmeshPolygons, out AdjacentPolygons adjPolys,
      out List<Vector2> pathNodes, out List<List<int>> pathEdges)
    # That of 2023.
    also_taken:
      - >-
        public static void Create(Vector2 canvasOrigin, float canvasWidth, float canvasHeight,
        List<Polygon> obstacles, float agentRadius, out List<Polygon> offsetObst,
        out List<Polygon> origTriangles, out List<Polygon> navmeshPolygons, out AdjacentPolygons adjPolys,
        out List<Vector2> pathNodes, out List<List<int>> pathEdges)
    older:
      - template: 2021 or 2022
        parameters: >-
          out List<Polygon> offsetObst, out List<Polygon> origTriangles,
          out List<Polygon> navmeshPolygons, out List<Vector2> pathNodes
      - template: "2020"
        parameters: >-
          float agentRadius, out List<Polygon> origTriangles, out List<Polygon> navmeshPolygons,
          out List<Vector2> pathNodes
  create_polygons: { name: Create, adapter: Polygons, signature: *create }
  create_side_table: { name: Create, adapter: SideTable, signature: *create }
  create_graph: { name: Create, adapter: Graph, signature: *create }
words:
  origin: canvasOrigin
  width: canvasWidth
  height: canvasHeight
  radius: agentRadius
  polygons: navmeshPolygons
  sides: adjPolys
  nodes: pathNodes
  links: pathEdges
misfit_advice: >-
  The signature of the course's 2023 template is taken too.
