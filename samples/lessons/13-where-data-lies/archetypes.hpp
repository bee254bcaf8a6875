#pragma once

#include "components.hpp"

#include <array>
#include <vector>

// [table]
struct Table {  // The entities that have one and the same set of components. Row i of each column is one
                // entity.
    std::vector<Entity> entities;
    std::vector<Position> positions;
    std::vector<Rest> rests;
    std::vector<Speed> speeds;  // Empty in the tables of entities that have none.
};
// [table]

class Archetypes {
public:
    explicit Archetypes(std::size_t count) : places_(count) {}

    void add_still(Entity entity) { append(0, entity, {}, {}, {}); }
    void add_moving(Entity entity, Speed speed) { append(has_speed, entity, {}, {}, speed); }

    void move_all() {
        for (Table& table : tables_) {
            for (std::size_t row = 0; row < table.speeds.size(); ++row)
                table.positions[row].x += table.speeds[row].x;
        }
    }

    /// The entity has to move to another table, with all its components.
    void set_burning(Entity entity, bool burning) {
        const auto [kind, row] = places_[entity];
        Table& old = tables_[kind];
        const bool moves = (kind & has_speed) != 0;
        places_[old.entities.back()].row = row;
        take(old.entities, row);
        append((kind & has_speed) | (burning ? is_burning : 0), entity, take(old.positions, row),
               take(old.rests, row), moves ? take(old.speeds, row) : Speed{});
    }

    Position position(Entity entity) { return tables_[places_[entity].kind].positions[places_[entity].row]; }

private:
    static constexpr unsigned has_speed = 1;
    static constexpr unsigned is_burning = 2;

    struct Place {
        unsigned kind;  // Which of those two it has.
        std::size_t row;
    };

    /// The last row fills the gap.
    template <class T>
    static T take(std::vector<T>& column, std::size_t row) {
        const T value = column[row];
        column[row] = column.back();
        column.pop_back();
        return value;
    }

    void append(unsigned kind, Entity entity, Position position, const Rest& rest, Speed speed) {
        Table& table = tables_[kind];
        places_[entity] = {kind, table.entities.size()};
        table.entities.push_back(entity);
        table.positions.push_back(position);
        table.rests.push_back(rest);
        if ((kind & has_speed) != 0) table.speeds.push_back(speed);
    }

    std::array<Table, 4> tables_;
    std::vector<Place> places_;
};
