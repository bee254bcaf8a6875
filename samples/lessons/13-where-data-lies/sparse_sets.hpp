#pragma once

#include "components.hpp"

#include <vector>

// [set]
template <class T>
struct SparseSet {
    static constexpr std::size_t none = ~std::size_t{0};

    std::vector<T> values;              // Side by side, with no gaps.
    std::vector<Entity> owners;         // The entity of each value.
    std::vector<std::size_t> index_of;  // For each entity, where its value is, or none.

    T* find(Entity entity) {
        return entity < index_of.size() && index_of[entity] != none ? &values[index_of[entity]] : nullptr;
    }

    void add(Entity entity, T value) {
        if (entity >= index_of.size()) index_of.resize(entity + 1, none);
        index_of[entity] = values.size();
        values.push_back(value);
        owners.push_back(entity);
    }

    void remove(Entity entity) {  // The last value fills the gap.
        const std::size_t gap = index_of[entity];
        values[gap] = values.back();
        owners[gap] = owners.back();
        index_of[owners[gap]] = gap;
        index_of[entity] = none;
        values.pop_back();
        owners.pop_back();
    }
};
// [set]

class SparseSets {
public:
    explicit SparseSets(std::size_t /*count*/) {}

    void add_still(Entity entity) {
        positions_.add(entity, {});
        rests_.add(entity, {});
    }
    void add_moving(Entity entity, Speed speed) {
        add_still(entity);
        speeds_.add(entity, speed);
    }

    void move_all() {
        for (std::size_t i = 0; i < speeds_.values.size(); ++i)
            positions_.values[positions_.index_of[speeds_.owners[i]]].x += speeds_.values[i].x;
    }

    void set_burning(Entity entity, bool burning) {
        burning ? fires_.add(entity, {}) : fires_.remove(entity);
    }
    Position position(Entity entity) { return positions_.values[positions_.index_of[entity]]; }

private:
    SparseSet<Position> positions_;
    SparseSet<Speed> speeds_;
    SparseSet<Rest> rests_;
    SparseSet<Burning> fires_;
};
