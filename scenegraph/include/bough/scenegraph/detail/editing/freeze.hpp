#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/scenegraph/detail/storage/storage.hpp>

namespace bough::detail {

/// Ends a freeze. After the outermost it applies the edits that have waited, and then throws what the first
/// to fail threw.
void thaw(Storage& storage);

/// The same while another exception is on its way, which is the one that counts.
void thaw_quietly(Storage& storage) noexcept;

/// Runs `body` with the structure held as it is: nothing moves, what is added stays hidden from traversals,
/// and other edits wait for the outermost freeze to end. By then the storage may be gone.
template <class Body>
[[BOUGH_ALWAYS_INLINE]] inline void freeze(Storage& storage, const Body& body) {
    storage.begin_freeze();
    try {
        body();
    } catch (...) {
        thaw_quietly(storage);
        throw;
    }
    thaw(storage);
}

}  // namespace bough::detail
