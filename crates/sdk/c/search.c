/* The helpers and adapters of the `search` assignment. */

#include <string.h>

#include "call.h"
#include "pathgrade_glue.h"

static Reader ask_about(const char *name, int node, Place place) {
    pathgrade_write_int(pathgrade_question(1), node);
    return pathgrade_ask(name, place);
}

Vec2 pathgrade_graph_position(const SearchGraph *graph, int node, const char *file, int line) {
    (void)graph;
    Reader reply = ask_about("position", node, (Place){file, line});
    return pathgrade_read_vec2(&reply);
}

NodeList pathgrade_graph_neighbours(const SearchGraph *graph, int node, const char *file,
                                    int line) {
    (void)graph;
    Reader reply = ask_about("neighbours", node, (Place){file, line});
    int count = pathgrade_read_count(&reply);
    int *nodes = pathgrade_borrow(count * sizeof *nodes);
    for (int index = 0; index < count; index++) {
        nodes[index] = pathgrade_read_int(&reply);
    }
    return (NodeList){count, nodes};
}

static float measure(const char *name, Vec2 from, Vec2 to) {
    Writer *question = pathgrade_question(2);
    pathgrade_write_vec2(question, from);
    pathgrade_write_vec2(question, to);
    Reader reply = pathgrade_ask(name, (Place){0});
    return pathgrade_read_float(&reply);
}

static float g(Vec2 from, Vec2 to) {
    return measure("g", from, to);
}

static float h(Vec2 from, Vec2 to) {
    return measure("h", from, to);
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

static void write_result(SearchResult result, int node_count) {
    static const char *const words[] = {"complete", "partial", "in_progress",
                                        "initialization_error"};
    if ((unsigned)result.status > SEARCH_INITIALIZATION_ERROR) {
        pathgrade_fail((Place){0}, "%d is no SearchStatus", (int)result.status);
    }
    bool has_path = result.status == SEARCH_COMPLETE || result.status == SEARCH_PARTIAL;
    Writer *to = pathgrade_answer();
    pathgrade_write_map(to, has_path ? 4 : 1);
    pathgrade_write_text(to, "status");
    pathgrade_write_text(to, words[result.status]);
    if (!has_path) {
        return;
    }
    /* This much of an enormous path is enough to show what is wrong with it. */
    int count = result.path.count > node_count ? node_count + 1 : result.path.count;
    pathgrade_write_text(to, "path");
    pathgrade_write_array(to, count < 0 ? 0 : count);
    for (int index = 0; index < count; index++) {
        pathgrade_write_int(to, result.path.nodes[index]);
    }
    pathgrade_write_text(to, "cost_so_far");
    pathgrade_write_float(to, result.cost_so_far);
    pathgrade_write_text(to, "estimated_total");
    pathgrade_write_float(to, result.estimated_total);
}

void pathgrade_adapt_search(PathgradeSearchFn *student) {
    Reader *from = pathgrade_arguments();
    bool is_first = pathgrade_read_bool(from);
    int node_count = pathgrade_read_int(from);
    SearchRequest request;
    request.start = pathgrade_read_int(from);
    request.goal = pathgrade_read_int(from);
    request.budget = pathgrade_read_int(from);
    request.restart = pathgrade_read_bool(from);
    request.h_is_null = pathgrade_read_bool(from);
    /* It outlasts the call, since a search may keep the pointer. */
    static SearchGraph graph;
    graph.node_count = node_count;
    write_result(student(is_first, &graph, g, h, request), node_count);
}

void pathgrade_adapt_measure(MeasureFn *student) {
    Vec2 from = pathgrade_read_vec2(pathgrade_arguments());
    float value = student(from, pathgrade_read_vec2(pathgrade_arguments()));
    pathgrade_write_float(pathgrade_answer(), value);
}
