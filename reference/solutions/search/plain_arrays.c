/* A* with one record for each node. Of equal totals, the one opened first leaves first. */

#include <math.h>
#include <stdlib.h>

#include "pathgrade.h"

const char *AUTHOR = "Sample solution: plain arrays in C";

float heuristic_euclidean(Vec2 from, Vec2 to) {
    float dx = from.x - to.x, dy = from.y - to.y;
    return sqrtf(dx * dx + dy * dy);
}

float heuristic_manhattan(Vec2 from, Vec2 to) {
    return fabsf(from.x - to.x) + fabsf(from.y - to.y);
}

float heuristic_null(Vec2 from, Vec2 to) {
    return 0;
}
float cost(Vec2 from, Vec2 to) {
    return heuristic_euclidean(from, to);
}
float cost_null(Vec2 from, Vec2 to) {
    return 0;
}

typedef struct Record {
    enum { UNSEEN, OPEN, CLOSED } state;
    int from, turn;
    float cost, total;
} Record;

typedef struct Search {
    Record *records;
    int *path;
    int turns;
} Search;

static void offer(Search *search, int node, int from, float so_far, float estimate) {
    Record *old = &search->records[node];
    if (old->state != UNSEEN && so_far >= old->cost) {
        return;
    }
    int turn = old->state == OPEN ? old->turn : search->turns++;
    *old = (Record){OPEN, from, turn, so_far, so_far + estimate};
}

/* -1 if no node is open. */
static int best_open(const Record *records, int count) {
    int best = -1;
    for (int node = 0; node < count; node++) {
        const Record *one = &records[node];
        if (one->state == OPEN &&
            (best < 0 || one->total < records[best].total ||
             (one->total == records[best].total && one->turn < records[best].turn))) {
            best = node;
        }
    }
    return best;
}

static int nearest(const Record *records, const SearchGraph *graph, CostFn nearness, Vec2 target) {
    int best = -1;
    float least = 0;
    for (int node = 0; node < graph->node_count; node++) {
        float left = nearness(graph_position(graph, node), target);
        if (records[node].state == CLOSED &&
            (best < 0 || left < least ||
             (left == least && records[node].cost < records[best].cost))) {
            best = node;
            least = left;
        }
    }
    return best;
}

static SearchResult finish(Search *search, int end, int goal, int count) {
    int first = count;
    for (int node = end; node >= 0; node = search->records[node].from) {
        search->path[--first] = node;
    }
    Record last = search->records[end];
    return (end == goal ? search_complete : search_partial)(search->path + first, count - first,
                                                            last.cost, last.total);
}

SearchResult find_path_incremental(Search *search, const SearchGraph *graph, CostFn g, CostFn h,
                                   SearchRequest request) {
    int count = graph->node_count, start = request.start, goal = request.goal;
    bool is_in_range = start >= 0 && start < count && goal >= 0 && goal < count;
    if (!is_in_range || request.budget < 1 || (!request.restart && search->records == NULL)) {
        return search_initialization_error();
    }
    Vec2 target = graph_position(graph, goal);
    if (request.restart) {
        free(search->records);
        free(search->path);
        search->records = calloc(count, sizeof(Record));
        search->path = calloc(count, sizeof(int));
        search->turns = 0;
        offer(search, start, -1, 0, h(graph_position(graph, start), target));
    }
    for (int spent = 0; spent < request.budget; spent++) {
        int node = best_open(search->records, count);
        if (node < 0) {
            CostFn nearness = request.h_is_null ? heuristic_euclidean : h;
            return finish(search, nearest(search->records, graph, nearness, target), goal, count);
        }
        if (node == goal) {
            return finish(search, goal, goal, count);
        }
        search->records[node].state = CLOSED;
        Vec2 here = graph_position(graph, node);
        NodeList next = graph_neighbours(graph, node);
        for (int index = 0; index < next.count; index++) {
            Vec2 there = graph_position(graph, next.nodes[index]);
            float so_far = search->records[node].cost + g(here, there);
            offer(search, next.nodes[index], node, so_far, h(there, target));
        }
    }
    return search_in_progress();
}
