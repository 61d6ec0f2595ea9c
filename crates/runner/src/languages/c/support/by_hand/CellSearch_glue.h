/* The glue of `CellSearch`, which is put after the student's code. */

/* It is given the arguments that come before the search. */
template <typename... Rest>
CellSearch pathgrade_lend_CellSearch(const Leg &, const LegWindow &window, const Rest &...) {
    return CellSearch(window);
}

inline void pathgrade_give_cell(LegCell cell) {
    pathgrade_give_array(2);
    pathgrade_give_whole((int64_t)cell.row);
    pathgrade_give_whole((int64_t)cell.column);
}

/* A callback cannot call back in turn, so the host is sent all that the start leads to. */
__attribute__((used)) inline std::optional<std::vector<LegCell>>
CellSearch::find_path(LegCell start, LegCell goal, const std::function<Moves(LegCell)> &moves,
                      const std::function<float(LegCell)> &estimate, const char *file,
                      int line) const {
    struct Listed {
        LegCell cell;
        float estimate;
        Moves moves;
    };
    std::vector<Listed> graph;
    std::vector<char> is_listed(window.rows * window.columns);
    graph.reserve(is_listed.size());
    auto list = [&](LegCell cell) {
        /* A cell outside the window is left for the host to refuse. */
        if (cell.row >= window.rows || cell.column >= window.columns) return;
        char &mark = is_listed[cell.row * window.columns + cell.column];
        if (!mark) graph.push_back({cell, estimate(cell), moves(cell)});
        mark = 1;
    };
    /* The student's code may search too, so all of it runs before the question is begun. */
    list(start);
    for (size_t next = 0; next < graph.size(); next++) {
        for (const auto &[to, cost] : graph[next].moves) list(to);
    }

    pathgrade_question(3);
    pathgrade_give_cell(start);
    pathgrade_give_cell(goal);
    pathgrade_give_array((int)graph.size());
    for (const Listed &node : graph) {
        pathgrade_give_array(3);
        pathgrade_give_cell(node.cell);
        pathgrade_give_real(node.estimate);
        pathgrade_give_array((int)node.moves.size());
        for (const auto &[to, cost] : node.moves) {
            pathgrade_give_array(2);
            pathgrade_give_cell(to);
            pathgrade_give_real(cost);
        }
    }
    pathgrade_ask("find_path", file, line);
    if (pathgrade_take_nil()) return std::nullopt;
    std::vector<LegCell> path(pathgrade_take_count());
    for (LegCell &cell : path) {
        pathgrade_take_count();
        cell = {(size_t)pathgrade_take_whole(), (size_t)pathgrade_take_whole()};
    }
    return path;
}
