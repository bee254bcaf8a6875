// Solution 13: loop over the smaller set, or keep two sets in step, which is what an archetype does.
#include "given.hpp"

void move_all(CountedSet<Position>& positions, CountedSet<Speed>& speeds) {
    if (speeds.values.size() < positions.values.size()) {
        for (std::size_t i = 0; i < speeds.values.size(); ++i) {
            if (Position* position = positions.find(speeds.owners[i])) position->x += speeds.values[i].x;
        }
    } else {
        for (std::size_t i = 0; i < positions.values.size(); ++i) {
            if (const Speed* speed = speeds.find(positions.owners[i])) positions.values[i].x += speed->x;
        }
    }
}

void line_up(SparseSet<Position>& positions, const SparseSet<Speed>& speeds) {
    for (std::size_t to = 0; to < speeds.owners.size(); ++to) {
        const std::size_t from = positions.index_of[speeds.owners[to]];
        std::swap(positions.values[from], positions.values[to]);
        std::swap(positions.owners[from], positions.owners[to]);
        positions.index_of[positions.owners[from]] = from;
        positions.index_of[positions.owners[to]] = to;
    }
}

std::size_t count_tables(const std::vector<std::vector<std::string>>& entities) {
    std::set<std::set<std::string>> kinds;
    for (const std::vector<std::string>& names : entities) kinds.emplace(names.begin(), names.end());
    return kinds.size();
}

static_assert(checking::is_the_answer(__FILE__), "Including the solution does not solve the exercise.");
