//! `search` in C, C++ and C#. The C# names are those of the Unity course.

use pathgrade_harness::Binding;

use crate::bindings::{self, Foreign, Words};

pub(super) fn bindings() -> Vec<Binding> {
    bindings::bindings("search", "AStarPathSearchImpl", &FUNCTIONS, C_WORDS, CSHARP_WORDS)
}

const C_WORDS: Words = &[
    ("graph.neighbours(node)", "graph_neighbours(graph, node)"),
    ("neighbours", "graph_neighbours"),
    ("Complete", "SEARCH_COMPLETE"),
    ("Partial", "SEARCH_PARTIAL"),
    ("InProgress", "SEARCH_IN_PROGRESS"),
    ("InitializationError", "SEARCH_INITIALIZATION_ERROR"),
];

const CSHARP_WORDS: Words = &[
    ("graph.neighbours", "getAdjacencies"),
    ("neighbours", "getAdjacencies"),
    ("h_is_null", "H == HeuristicNull"),
    ("budget", "maxNumNodesToExplore"),
    ("restart", "doInitialization"),
    ("cost_so_far", "CostSoFar"),
    ("estimated_total", "EstimatedTotalCost"),
];

const FUNCTIONS: [Foreign; 6] = [
    Foreign {
        name: "find_path_incremental",
        c_signature: "SearchResult {}(Search *search, const SearchGraph *graph, CostFn g, \
            CostFn h, SearchRequest request)\n\
            where Search is a type of your own",
        c_adapter: "PATHGRADE_SEARCH",
        csharp_name: "FindPathIncremental",
        csharp_signature: "public static PathSearchResultType {}(GetNodeCount getNodeCount, \
            GetNode getNode, GetNodeAdjacencies getAdjacencies, CostCallback G, CostCallback H, \
            int startNodeIndex, int goalNodeIndex, int maxNumNodesToExplore, \
            bool doInitialization, ref int currentNodeIndex, \
            ref Dictionary<int, PathSearchNodeRecord> searchNodeRecords, \
            ref SimplePriorityQueue<int, float> openNodes, ref HashSet<int> closedNodes, \
            ref List<int> returnPath)",
        csharp_adapter: "Search",
    },
    measure("cost", "Cost"),
    measure("cost_null", "CostNull"),
    measure("heuristic_manhattan", "HeuristicManhattan"),
    measure("heuristic_euclidean", "HeuristicEuclidean"),
    measure("heuristic_null", "HeuristicNull"),
];

const fn measure(name: &'static str, csharp_name: &'static str) -> Foreign {
    Foreign {
        name,
        c_signature: "float {}(Vec2 from, Vec2 to)",
        c_adapter: "PATHGRADE_MEASURE",
        csharp_name,
        csharp_signature: "public static float {}(Vector2 nodeA, Vector2 nodeB)",
        csharp_adapter: "Measure",
    }
}
