#include <functional>
#include <optional>
#include <utility>
#include <vector>

/* The grader's A*. It knows nothing of legs or obstacles: you say what the graph is. */
class CellSearch {
  public:
    /* The cells that are one move from a cell, each with the cost of that move. */
    using Moves = std::vector<std::pair<LegCell, float>>;

    explicit CellSearch(const LegWindow &window) : window(window) {}

    /* A path from `start` to `goal`, with both ends, or `std::nullopt` if no moves lead there.
     * `estimate` guesses the cost from a cell to `goal`. If it is never too high, the path is a
     * cheapest one.
     *
     * A cell outside the window, a negative cost, or a number that is not finite fails the case,
     * with your line. Leave out `file` and `line`, which are for that. */
    std::optional<std::vector<LegCell>> find_path(LegCell start, LegCell goal,
                                                  const std::function<Moves(LegCell)> &moves,
                                                  const std::function<float(LegCell)> &estimate,
                                                  const char *file = __builtin_FILE(),
                                                  int line = __builtin_LINE()) const;

  private:
    LegWindow window;
};
