// A* on the standard containers. Of equal totals, the node that was opened first leaves first.

#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

#include "pathgrade.h"

const char *AUTHOR = "Sample solution: standard containers in C++";

float heuristic_euclidean(Vec2 from, Vec2 to) {
    float dx = from.x - to.x, dy = from.y - to.y;
    return std::sqrt(dx * dx + dy * dy);
}

float heuristic_manhattan(Vec2 from, Vec2 to) {
    return std::abs(from.x - to.x) + std::abs(from.y - to.y);
}

float heuristic_null(Vec2, Vec2) {
    return 0;
}
float cost(Vec2 from, Vec2 to) {
    return heuristic_euclidean(from, to);
}
float cost_null(Vec2, Vec2) {
    return 0;
}

struct Record {
    int from;
    float cost, total;
};

struct Search {
    std::map<int, Record> records;
    std::vector<int> open;

    void offer(int node, Record route) {
        auto old = records.find(node);
        if (old != records.end() && route.cost >= old->second.cost) {
            return;
        }
        records[node] = route;
        if (std::ranges::find(open, node) == open.end()) {
            open.push_back(node);
        }
    }

    SearchResult finish(int end, decltype(search_complete) result) const {
        std::vector<int> path;
        for (int node = end; node >= 0; node = records.at(node).from) {
            path.insert(path.begin(), node);
        }
        const Record &last = records.at(end);
        return result(path.data(), static_cast<int>(path.size()), last.cost, last.total);
    }
};

SearchResult find_path_incremental(Search *search, const SearchGraph *graph, CostFn g, CostFn h,
                                   SearchRequest request) {
    auto &[records, open] = *search;
    auto exists = [&](int node) { return node >= 0 && node < graph->node_count; };
    if (!exists(request.start) || !exists(request.goal) || request.budget < 1 ||
        (!request.restart && records.empty())) {
        return search_initialization_error();
    }
    Vec2 target = graph_position(graph, request.goal);
    if (request.restart) {
        *search = {};
        search->offer(request.start, {-1, 0, h(graph_position(graph, request.start), target)});
    }
    for (int spent = 0; spent < request.budget; spent++) {
        if (open.empty()) {
            CostFn nearness = request.h_is_null ? heuristic_euclidean : h;
            auto rank = [&](const auto &entry) {
                return std::pair(nearness(graph_position(graph, entry.first), target),
                                 entry.second.cost);
            };
            return search->finish(std::ranges::min_element(records, {}, rank)->first,
                                  search_partial);
        }
        auto total = [&](int node) { return search->records[node].total; };
        int node = *std::ranges::min_element(open, {}, total);
        std::erase(open, node);
        if (node == request.goal) {
            return search->finish(node, search_complete);
        }
        Vec2 here = graph_position(graph, node);
        for (int next : graph_neighbours(graph, node)) {
            Vec2 there = graph_position(graph, next);
            float so_far = records[node].cost + g(here, there);
            search->offer(next, {node, so_far, so_far + h(there, target)});
        }
    }
    return search_in_progress();
}
