#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/scenegraph/detail/storage/shortcuts.hpp>

#include <atomic>

namespace bough::detail {

class Storage;

/// A relaxed load, of a counter that another thread changes only once the handle that asks is stale; every
/// later value then gives the same answer. GCC takes an atomic load to change all memory, and would have a
/// `->` repeat the checks of its `get`, so there it is a plain one: the same instruction.
template <class T>
[[BOUGH_ALWAYS_INLINE]] inline T peek(const std::atomic<T>& value) noexcept {
#if defined(BOUGH_GNU_EXTENSIONS) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
    static_assert(std::atomic<T>::is_always_lock_free && sizeof value == sizeof(T));
    return *reinterpret_cast<const T*>(&value);
#else
    return value.load(std::memory_order_relaxed);
#endif
}

/// What a handle points to in place of its scene. Anchors are reused and never freed, so a handle
/// needs no reference count to outlive its scene: each new tenant counts its generations on from where
/// the last one stopped.
struct Anchor {
    std::atomic<Generation> last_revoked{0};  ///< Handles up to it belong to a scene that is gone.
    Storage* storage = nullptr;
    Anchor* next_spare = nullptr;

    /// Changes whenever a component of the scene moves or goes, or a row does, so an address found since is
    /// still right.
    std::atomic<std::uint64_t> epoch{1};

    Shortcuts shortcuts;

    [[BOUGH_ALWAYS_INLINE]] bool has_revoked(Generation generation) const {
        return generation <= peek(last_revoked);
    }

    /// Counts the present scene's generations from 1.
    [[BOUGH_ALWAYS_INLINE]] Generation age_of(Generation generation) const {
        return generation - peek(last_revoked);
    }

    void advance_epoch() noexcept { epoch.store(peek(epoch) + 1, std::memory_order_relaxed); }

    static Anchor& acquire(Storage& storage);

    /// Makes all handles false, given the highest generation that any has.
    void revoke(Generation highest) noexcept;

    /// After `revoke`, lets another scene have it.
    void release() noexcept;
};

}  // namespace bough::detail
