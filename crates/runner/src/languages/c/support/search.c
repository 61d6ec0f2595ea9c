/* The helpers and conversions of the `search` assignment's types. */

#include <string.h>

#include "call.h"

/* It outlasts the call, since a search may keep the pointer. */
static SearchGraph current_graph;

static void ask_about(const char *name, int node, const char *file, int line) {
    pathgrade_question(1);
    pathgrade_give_whole(node);
    pathgrade_ask(name, file, line);
}

Vec2 pathgrade_graph_position(const SearchGraph *graph, int node, const char *file, int line) {
    (void)graph;
    ask_about("position", node, file, line);
    return pathgrade_take_Vec2();
}

NodeList pathgrade_graph_neighbours(const SearchGraph *graph, int node, const char *file,
                                    int line) {
    (void)graph;
    ask_about("neighbours", node, file, line);
    int count = pathgrade_take_count();
    int *nodes = pathgrade_borrow(count * sizeof *nodes);
    for (int index = 0; index < count; index++) {
        nodes[index] = (int)pathgrade_take_whole();
    }
    return (NodeList){count, nodes};
}

static NodeList copy_of(const int *path, int count) {
    if (count <= 0) {
        return (NodeList){0};
    }
    size_t size = count * sizeof *path;
    return (NodeList){count, memcpy(pathgrade_borrow(size), path, size)};
}

SearchResult search_complete(const int *path, int count, float cost_so_far, float estimated_total) {
    return (SearchResult){SEARCH_COMPLETE, copy_of(path, count), cost_so_far, estimated_total};
}

SearchResult search_partial(const int *path, int count, float cost_so_far, float estimated_total) {
    return (SearchResult){SEARCH_PARTIAL, copy_of(path, count), cost_so_far, estimated_total};
}

SearchResult search_in_progress(void) {
    return (SearchResult){.status = SEARCH_IN_PROGRESS};
}

SearchResult search_initialization_error(void) {
    return (SearchResult){.status = SEARCH_INITIALIZATION_ERROR};
}

void pathgrade_give_SearchResult(SearchResult result) {
    static const char *const words[] = {"complete", "partial", "in_progress",
                                        "initialization_error"};
    if ((unsigned)result.status > SEARCH_INITIALIZATION_ERROR) {
        pathgrade_fail((Place){0}, "%d is no SearchStatus", (int)result.status);
    }
    bool has_path = result.status == SEARCH_COMPLETE || result.status == SEARCH_PARTIAL;
    pathgrade_give_map(has_path ? 4 : 1);
    pathgrade_give_text("status");
    pathgrade_give_text(words[result.status]);
    if (!has_path) {
        return;
    }
    /* This much of an enormous path is enough to show what is wrong with it. */
    int node_count = current_graph.node_count;
    int count = result.path.count > node_count ? node_count + 1 : result.path.count;
    pathgrade_give_text("path");
    pathgrade_give_array(count < 0 ? 0 : count);
    for (int index = 0; index < count; index++) {
        pathgrade_give_whole(result.path.nodes[index]);
    }
    pathgrade_give_text("cost_so_far");
    pathgrade_give_real(result.cost_so_far);
    pathgrade_give_text("estimated_total");
    pathgrade_give_real(result.estimated_total);
}

SearchGraph *pathgrade_take_SearchGraph(void) {
    current_graph.node_count = (int)pathgrade_take_whole();
    return &current_graph;
}

SearchRequest pathgrade_take_SearchRequest(void) {
    SearchRequest request;
    request.start = (int)pathgrade_take_whole();
    request.goal = (int)pathgrade_take_whole();
    request.budget = (int)pathgrade_take_whole();
    request.restart = pathgrade_take_bool();
    request.h_is_null = pathgrade_take_bool();
    return request;
}
