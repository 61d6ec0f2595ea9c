/* The search assignment. HANDOUT.md has the rules; `pathgrade check` tells you how you are doing.
 *
 * Replace each `TODO()`. Keep the names and the types; add whatever else you like. */

#include "pathgrade.h"

const char *AUTHOR = "Your Name";

/* The length of the straight line. */
float cost(Vec2 from, Vec2 to) {
    TODO();
}

/* The cost that makes A* a greedy best-first search. */
float cost_null(Vec2 from, Vec2 to) {
    TODO();
}

/* The distance along the axes. */
float heuristic_manhattan(Vec2 from, Vec2 to) {
    TODO();
}

/* The length of the straight line. */
float heuristic_euclidean(Vec2 from, Vec2 to) {
    TODO();
}

/* The heuristic that makes A* Dijkstra's algorithm. */
float heuristic_null(Vec2 from, Vec2 to) {
    TODO();
}

/* What your search remembers between calls. A case begins with all of it zero. */
typedef struct Search {
    bool has_begun;
    /* Add your fields: an open list, and for each node its cost so far and where it came from. */
} Search;

/* Expands up to `request.budget` nodes, and says how the search stands. */
SearchResult find_path_incremental(Search *search, const SearchGraph *graph, CostFn g, CostFn h,
                                   SearchRequest request) {
    /* Use the `g` and `h` that you are given, not the functions above. Call
     * `graph_neighbours(graph, node)` each time you expand a node: the grader follows you by it. */
    TODO();
}
