#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/scenegraph/detail/storage/storage.hpp>

#include <utility>

namespace bough::detail {

/// Ends a freeze. After the outermost it applies the edits that have waited, and then throws what the first
/// to fail threw.
void thaw(Storage& storage);

/// The same while another exception is on its way, which is the one that counts.
void thaw_quietly(Storage& storage) noexcept;

/// Holds the structure as it is: nothing moves, what is added stays hidden from traversals, and other edits
/// wait for the outermost freeze to end. By then the storage may be gone.
class Freeze {
public:
    [[BOUGH_ALWAYS_INLINE]] explicit Freeze(Storage& storage) : storage_{&storage} { storage.begin_freeze(); }
    Freeze(const Freeze&) = delete;
    Freeze& operator=(const Freeze&) = delete;

    /// Thaws, if an exception has come before `thaw`.
    [[BOUGH_ALWAYS_INLINE]] ~Freeze() {
        if (storage_ != nullptr) thaw_quietly(*storage_);
    }

    [[BOUGH_ALWAYS_INLINE]] void thaw() { detail::thaw(*std::exchange(storage_, nullptr)); }

private:
    Storage* storage_;
};

template <class Body>
[[BOUGH_ALWAYS_INLINE]] inline void freeze(Storage& storage, const Body& body) {
    Freeze frozen{storage};
    body();
    frozen.thaw();
}

}  // namespace bough::detail
