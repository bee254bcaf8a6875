#pragma once

#include <bough/scenegraph/detail/storage/storage.hpp>

#include <exception>

namespace bough::detail {

/// Ends a freeze. After the outermost it applies the edits that have waited, and returns what the first to
/// fail threw.
std::exception_ptr thaw(Storage& storage) noexcept;

/// Runs `body` with the structure held as it is: nothing moves, what is added stays hidden from traversals,
/// and other edits wait for the outermost freeze to end. By then the storage may be gone.
template <class Body>
void freeze(Storage& storage, const Body& body) {
    storage.begin_freeze();
    try {
        body();
    } catch (...) {
        thaw(storage);
        throw;
    }
    if (const std::exception_ptr failure = thaw(storage)) std::rethrow_exception(failure);
}

}  // namespace bough::detail
