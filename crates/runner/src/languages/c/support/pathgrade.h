/* The types and helpers that a pathgrade submission in C or C++ is written against.
 *
 * Include this file, and define the functions under "What you write". The grader adds the rest.
 * It builds with its own copy of this file, so a change to yours has no effect. */

#ifndef PATHGRADE_H
#define PATHGRADE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Marks a function that is not written yet. It does not return. */
#define TODO() pathgrade_todo(__FILE__, __LINE__)

/* ---- Geometry. No function here rounds or overflows, whatever its input. ---- */

/* A point in world units. */
typedef struct Vec2 {
    float x, y;
} Vec2;

/* A point in integer units, which are thousandths. A product of two coordinates needs int64_t. */
typedef struct IVec2 {
    int32_t x, y;
} IVec2;

/* An obstacle: counter-clockwise, never crossing itself. The last point joins the first. */
typedef struct Polygon {
    int count;
    const Vec2 *points;
    /* The same points, each coordinate put through `convert`. */
    const IVec2 *int_points;
} Polygon;

/* World units to integer units: multiplies by 1000 as a float, and rounds ties to even. */
int32_t convert(float value);

/* Whether `point` is inside the polygon of `count` points, or on its outline. */
bool point_in_polygon(const IVec2 *polygon, int count, IVec2 point);

/* Whether the segments a-b and c-d share a point. A touch counts. */
bool segments_intersect(IVec2 a, IVec2 b, IVec2 c, IVec2 d);

/* ---- The grid assignment ---- */

/* Cell (0, 0) is the lower left one, and is `cells[0]`; (x, y) is `cells[y * columns + x]`.
 * True is free. */
typedef struct Grid {
    int columns, rows;
    bool *cells;
} Grid;

/* Up is +y, and right is +x. */
typedef enum Direction {
    DIRECTION_UP,
    DIRECTION_DOWN,
    DIRECTION_LEFT,
    DIRECTION_RIGHT,
    DIRECTION_UP_LEFT,
    DIRECTION_UP_RIGHT,
    DIRECTION_DOWN_LEFT,
    DIRECTION_DOWN_RIGHT
} Direction;

/* Grid grid_new(int columns, int rows)
 * Every cell starts blocked. The grader frees the cells once it has your answer. */
#define grid_new(...) pathgrade_grid_new(__VA_ARGS__, __FILE__, __LINE__)

/* bool grid_get(const Grid *grid, int x, int y)
 * void grid_set(Grid *grid, int x, int y, bool is_free)
 * A cell outside the grid fails the case, with your line. */
#define grid_get(...) pathgrade_grid_get(__VA_ARGS__, __FILE__, __LINE__)
#define grid_set(...) pathgrade_grid_set(__VA_ARGS__, __FILE__, __LINE__)

/* What you write, as types: `create_grid`, `is_traversable` (whose grid may be NULL) and, if you
 * like, `point_in_box`, `ranges_overlap` and `boxes_overlap`. */
typedef Grid CreateGridFn(Vec2 origin, float width, float height, float cell_width,
                          const Polygon *obstacles, int obstacle_count);
typedef bool IsTraversableFn(const Grid *grid, int x, int y, Direction direction);
typedef bool PointInBoxFn(IVec2 min, IVec2 max, IVec2 point);
typedef bool RangesOverlapFn(int min1, int max1, int min2, int max2);
typedef bool BoxesOverlapFn(IVec2 min1, IVec2 max1, IVec2 min2, IVec2 max2);

/* ---- The search assignment ---- */

/* The graph to search. Its nodes are numbered from 0. */
typedef struct SearchGraph {
    int node_count;
} SearchGraph;

/* The grader's memory, which lasts until your function returns. */
typedef struct NodeList {
    int count;
    const int *nodes;
} NodeList;

/* Vec2 graph_position(const SearchGraph *graph, int node)
 * NodeList graph_neighbours(const SearchGraph *graph, int node)
 * A node outside the graph fails the case, with your line. The grader follows a search by its
 * calls of `graph_neighbours`: make one each time you expand a node, and only then. */
#define graph_position(...) pathgrade_graph_position(__VA_ARGS__, __FILE__, __LINE__)
#define graph_neighbours(...) pathgrade_graph_neighbours(__VA_ARGS__, __FILE__, __LINE__)

/* G or H: the cost, or the estimate, from one position to another. */
typedef float (*CostFn)(Vec2 from, Vec2 to);

/* What one call is asked to do. The three numbers may be negative. */
typedef struct SearchRequest {
    int start, goal;
    /* How many nodes this call may expand. */
    int budget;
    /* True to start afresh, and false to go on where the last call stopped. */
    bool restart;
    /* Whether H is the null heuristic, which is 0 everywhere. */
    bool h_is_null;
} SearchRequest;

typedef enum SearchStatus {
    SEARCH_COMPLETE,
    SEARCH_PARTIAL,
    SEARCH_IN_PROGRESS,
    SEARCH_INITIALIZATION_ERROR
} SearchStatus;

/* How a call ends. Make one with the four functions below. */
typedef struct SearchResult {
    SearchStatus status;
    NodeList path;
    float cost_so_far, estimated_total;
} SearchResult;

/* These copy the `count` nodes of the path, so it may be a local array. The two costs are those
 * of its last node. */
SearchResult search_complete(const int *path, int count, float cost_so_far, float estimated_total);
SearchResult search_partial(const int *path, int count, float cost_so_far, float estimated_total);
SearchResult search_in_progress(void);
SearchResult search_initialization_error(void);

/* What you write, as types: `find_path_incremental`, and the five measures `cost`, `cost_null`,
 * `heuristic_manhattan`, `heuristic_euclidean` and `heuristic_null`.
 *
 * `Search` is a type of your own, for what you keep between calls. A case begins with one that is
 * all zeros in C, and is `Search()` in C++:
 *
 *     SearchResult find_path_incremental(Search *search, const SearchGraph *graph, CostFn g,
 *                                        CostFn h, SearchRequest request); */
typedef float MeasureFn(Vec2 from, Vec2 to);

/* ---- What the macros above stand for ---- */

__attribute__((noreturn)) void pathgrade_todo(const char *file, int line);
Grid pathgrade_grid_new(int columns, int rows, const char *file, int line);
bool pathgrade_grid_get(const Grid *grid, int x, int y, const char *file, int line);
void pathgrade_grid_set(Grid *grid, int x, int y, bool is_free, const char *file, int line);
Vec2 pathgrade_graph_position(const SearchGraph *graph, int node, const char *file, int line);
NodeList pathgrade_graph_neighbours(const SearchGraph *graph, int node, const char *file, int line);

#ifdef __cplusplus
}

/* Lets C++ write `for (int next : graph_neighbours(graph, node))`. */
inline const int *begin(NodeList list) {
    return list.nodes;
}
inline const int *end(NodeList list) {
    return list.nodes + list.count;
}
#endif

#endif
