#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/framework/event.hpp>
#include <bough/scenegraph/detail/storage/node_access.hpp>

namespace bough::detail {

class CallObserver;

/// Where a traversal stands. Handlers see it as a Visit.
struct Cursor {
    Storage* storage = nullptr;  ///< Null on a lone accept.
    const Event* event = nullptr;
    CallObserver* observer = nullptr;  ///< Null unless the traversal is traced or strict.
    float dt = 0;
    Row row = 0;
    const Resident* resident = nullptr;  ///< Stands in for the row, in a loop by kind.
    std::uint32_t depth_shift = 0;
    Slot top = root_slot;
    bool independent = false;      ///< The system has promised not to need an order.
    bool in_memory_order = false;  ///< Then `depth_shift` is not known.
    bool pruned = false;
    bool stopped = false;

    bool interrupted() const { return pruned || stopped; }
    Row current_row() const { return resident != nullptr ? storage->tree.row(resident->slot) : row; }
    std::uint32_t depth() const { return storage->layout.depth(current_row()) + depth_shift; }

    [[BOUGH_ALWAYS_INLINE]] Node node() const {
        return resident != nullptr ? NodeAccess::make(*storage, *resident)
                                   : NodeAccess::at_row(*storage, row);
    }

    /// Takes over the prune or stop of a loop's own copy.
    void interrupt_as(const Cursor& copy) {
        row = copy.current_row();
        pruned = copy.pruned;
        stopped = copy.stopped;
    }

    void move_to(Row new_row, std::uint32_t new_depth) {
        row = new_row;
        depth_shift = new_depth - storage->layout.depth(row);
    }
};

std::uint32_t count_steps_up(const Storage& storage, Row row, Slot top);
[[noreturn]] void refuse_independent_prune();

}  // namespace bough::detail
