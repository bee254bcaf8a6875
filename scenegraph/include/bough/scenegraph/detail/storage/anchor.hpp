#pragma once

#include <bough/scenegraph/detail/storage/tree.hpp>

#include <atomic>

namespace bough::detail {

class Storage;

/// What a handle points to in place of its scene. Anchors are reused and never freed, so a handle
/// needs no reference count to outlive its scene: each new tenant counts its generations on from where
/// the last one stopped.
struct Anchor {
    std::atomic<Generation> first_generation{1};  ///< Handles below it belong to a scene that is gone.
    Storage* storage = nullptr;
    Anchor* next_spare = nullptr;

    static Anchor& acquire(Storage& storage);

    /// Makes all handles false, given the highest generation that any has.
    void revoke(Generation highest) noexcept;

    /// After `revoke`, lets another scene have it.
    void release() noexcept;
};

}  // namespace bough::detail
