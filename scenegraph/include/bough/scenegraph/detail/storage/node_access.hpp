#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/scenegraph/node.hpp>

namespace bough::detail {

/// The library's way from a handle to what it stands for, and back.
struct NodeAccess {
    /// Throws if the node is gone.
    [[BOUGH_ALWAYS_INLINE]] static Storage& storage(Node node) {
        if (node.anchor_ == nullptr || !node.alive()) [[unlikely]] {
            throw_dead(node);
        }
        return *node.anchor_->storage;
    }

    static const Anchor* anchor(Node node) { return node.anchor_; }
    static Generation generation(Node node) { return node.generation_; }
    static Slot slot(Node node) { return node.slot_; }

    /// The node must be alive.
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): it cannot see why a caller knows that.
    static Row row(Node node) { return node.anchor_->storage->tree.row(node.slot_); }

    /// Never the same for two nodes of one scene, living or dead.
    static std::uint64_t key(Node node) { return std::uint64_t{node.generation_} << 32 | node.slot_; }

    static Node make(const Storage& storage, Slot slot) {
        return slot == no_slot ? Node{} : Node{storage.anchor, slot, storage.tree.generation(slot)};
    }

    [[BOUGH_ALWAYS_INLINE]] static Node make(const Storage& storage, Resident resident) {
        return {storage.anchor, resident.slot, resident.generation};
    }

    [[BOUGH_ALWAYS_INLINE]] static Node at_row(const Storage& storage, Row row) {
        const Slot slot = storage.layout.slot(row);
        return {storage.anchor, slot, storage.tree.generation(slot)};
    }

    [[noreturn, BOUGH_COLD]] static void throw_dead(Node node);
};

}  // namespace bough::detail
