#include <bough/scenegraph/detail/storage/anchor.hpp>

#include <limits>
#include <mutex>
#include <utility>

namespace bough::detail {
namespace {

constexpr Generation last_generation = std::numeric_limits<Generation>::max();

struct Pool {
    std::mutex mutex;
    Anchor* spare = nullptr;
    Anchor* worn_out = nullptr;  ///< Kept in reach so that leak checkers stay quiet.
};

Pool& pool() {
    static auto* const instance = new Pool;  // A static Scene may need it during exit.
    return *instance;
}

}  // namespace

Anchor& Anchor::acquire(Storage& storage) {
    const std::scoped_lock lock{pool().mutex};
    Anchor* anchor = pool().spare != nullptr ? pool().spare : new Anchor;
    pool().spare = anchor->next_spare;
    anchor->storage = &storage;
    return *anchor;
}

void Anchor::revoke(Generation highest) noexcept {
    advance_epoch();
    shortcuts.close();
    last_revoked.store(highest, std::memory_order_relaxed);
}

void Anchor::release() noexcept {
    const std::scoped_lock lock{pool().mutex};
    Anchor*& list = last_revoked < last_generation / 2 ? pool().spare : pool().worn_out;
    next_spare = std::exchange(list, this);
}

}  // namespace bough::detail
