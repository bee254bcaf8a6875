#pragma once

#include <bough/framework/event.hpp>
#include <bough/scenegraph/detail/storage/storage.hpp>

namespace bough::detail {

class CallObserver;

/// Where a traversal stands. Handlers see it as a Visit.
struct Cursor {
    Storage* storage = nullptr;  ///< Null on a lone accept.
    const Event* event = nullptr;
    CallObserver* observer = nullptr;  ///< Null unless the traversal is traced or strict.
    float dt = 0;
    Row row = 0;
    std::uint32_t depth_shift = 0;
    bool independent = false;      ///< The system has promised not to need an order.
    bool in_memory_order = false;  ///< Then `depth_shift` is not known.
    bool pruned = false;
    bool stopped = false;

    bool interrupted() const { return pruned || stopped; }
    std::uint32_t depth() const { return storage->layout.depth(row) + depth_shift; }

    void move_to(Row new_row, std::uint32_t new_depth) {
        row = new_row;
        depth_shift = new_depth - storage->layout.depth(row);
    }
};

std::uint32_t climb_to_root(const Storage& storage, Row row);
[[noreturn]] void refuse_independent_prune();

}  // namespace bough::detail
