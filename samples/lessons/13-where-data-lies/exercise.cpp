// Exercise 13: what each layout has to pay for. SparseSet is in sparse_sets.hpp.
#include "given.hpp"

// Adds each Speed to the Position of the same entity. An entity may lack either.
void move_all(CountedSet<Position>& positions, CountedSet<Speed>& speeds) {
    // TODO: this is right, but it searches once for each Position. Either set may be much the smaller, so
    // search no more often than you must.
    for (std::size_t i = 0; i < positions.values.size(); ++i) {
        if (const Speed* speed = speeds.find(positions.owners[i])) positions.values[i].x += speed->x;
    }
}

// Reorders `positions` so that its first values belong to the same entities as those of `speeds`, in the
// same order. A loop then needs no search at all. Here every entity with a Speed has a Position.
void line_up([[maybe_unused]] SparseSet<Position>& positions,
             [[maybe_unused]] const SparseSet<Speed>& speeds) {
    // TODO: swap values into place, and keep the set's other two vectors right.
}

// How many tables do archetypes need for these entities? Each is given as its components' names, in any
// order.
std::size_t count_tables(const std::vector<std::vector<std::string>>& entities) {
    return entities.size();  // TODO
}
