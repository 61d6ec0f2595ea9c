# The names and signatures of the Unity course. A function that is not here has its plain C# form.
version: 1
file: AStarPathSearchImpl.cs
adapters: Unity.cs
functions:
  find_path_incremental:
    name: FindPathIncremental
    adapter: FindPath
    signature: >-
      public static PathSearchResultType FindPathIncremental(GetNodeCount getNodeCount,
      GetNode getNode, GetNodeAdjacencies getAdjacencies, CostCallback G, CostCallback H,
      int startNodeIndex, int goalNodeIndex, int maxNumNodesToExplore, bool doInitialization,
      ref int currentNodeIndex, ref Dictionary<int, PathSearchNodeRecord> searchNodeRecords,
      ref SimplePriorityQueue<int, float> openNodes, ref HashSet<int> closedNodes,
      ref List<int> returnPath)
    older: [{ template: "2021", parameters: List<List<int>> edges }]
  cost:
    name: Cost
    signature: public static float Cost(Vector2 nodeA, Vector2 nodeB)
  cost_null:
    name: CostNull
    signature: public static float CostNull(Vector2 nodeA, Vector2 nodeB)
  heuristic_manhattan:
    name: HeuristicManhattan
    signature: public static float HeuristicManhattan(Vector2 nodeA, Vector2 nodeB)
  heuristic_euclidean:
    name: HeuristicEuclidean
    signature: public static float HeuristicEuclidean(Vector2 nodeA, Vector2 nodeB)
  heuristic_null:
    name: HeuristicNull
    signature: public static float HeuristicNull(Vector2 nodeA, Vector2 nodeB)
words:
  graph.neighbours: getAdjacencies
  neighbours: getAdjacencies
  h_is_null: H == HeuristicNull
  budget: maxNumNodesToExplore
  restart: doInitialization
  cost_so_far: CostSoFar
  estimated_total: EstimatedTotalCost
misfit_advice: >-
  A file from the course's 2021 template has other signatures: move your code into the current one.
