# The names and signatures of the Unity course. A function that is not here has its plain C# form.
version: 1
file: CreateGrid.cs
adapters: Unity.cs
functions:
  create_grid:
    name: Create
    adapter: Create
    signature: >-
      public static void Create(Vector2 canvasOrigin, float canvasWidth, float canvasHeight,
      float cellWidth, List<Polygon> obstacles, out bool[,] grid)
  is_traversable:
    name: IsTraversable
    signature: public static bool IsTraversable(bool[,] grid, int x, int y, TraverseDirection dir)
    older: [{ template: "2021", parameters: GridConnectivity connectivity }]
  point_in_box:
    name: IsPointInsideAxisAlignedBoundingBox
    signature: >-
      static bool IsPointInsideAxisAlignedBoundingBox(Vector2Int min, Vector2Int max,
      Vector2Int point)
  ranges_overlap:
    name: IsRangeOverlapping
    signature: static bool IsRangeOverlapping(int min1, int max1, int min2, int max2)
  boxes_overlap:
    name: IsAxisAlignedBoundingBoxOverlapping
    signature: >-
      static bool IsAxisAlignedBoundingBoxOverlapping(Vector2Int min1, Vector2Int max1,
      Vector2Int min2, Vector2Int max2)
words:
  origin: canvasOrigin
  height: canvasHeight
  direction: dir
misfit_advice: >-
  A file from the course's 2021 template has other signatures: move your code into the current one.
