# The names and signatures of the Unity course.
version: 1
file: CreatePathNetwork.cs
adapters: Unity.cs
functions:
  create_network:
    name: Create
    adapter: Create
    signature: >-
      public static void Create(Vector2 canvasOrigin, float canvasWidth, float canvasHeight,
      List<Polygon> obstacles, float agentRadius, float minPoVDist, float maxPoVDist,
      ref List<Vector2> pathNodes, out List<List<int>> pathEdges, PathNetworkMode pathNetworkMode)
    # That of 2021 and 2022.
    also_taken:
      - >-
        public static void Create(Vector2 canvasOrigin, float canvasWidth, float canvasHeight,
        List<Polygon> obstacles, float agentRadius, List<Vector2> pathNodes, out List<List<int>> pathEdges)
    older:
      - { template: "2020", parameters: "List<Obstacle> obstacles" }
words:
  origin: canvasOrigin
  width: canvasWidth
  height: canvasHeight
  radius: agentRadius
  nodes: pathNodes
misfit_advice: >-
  The signature of the course's 2021 and 2022 templates is taken too.
