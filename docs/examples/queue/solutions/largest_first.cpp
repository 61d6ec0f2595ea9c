// Of the items that tie, the largest comes out first.

#include <optional>
#include <queue>

#include "pathgrade.h"

class PriorityQueue {
  public:
    void push(uint32_t item, int priority) { heap.emplace(-int64_t{priority}, item); }

    std::optional<uint32_t> pop() {
        if (heap.empty()) return std::nullopt;
        uint32_t item = heap.top().second;
        heap.pop();
        return item;
    }

    size_t size() const { return heap.size(); }

  private:
    std::priority_queue<std::pair<int64_t, uint32_t>> heap;
};
