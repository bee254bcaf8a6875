#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/framework/reflection/type_name.hpp>
#include <bough/scenegraph/detail/storage/home.hpp>

#include <array>
#include <span>

namespace bough::detail {

class Column;

struct FoundComponent {
    Column* column;
    void* address;
};

/// The shortest way from a handle to a settled component. Lookups at random spend their time waiting for
/// memory, and the fewer steps each takes, the more of them the processor can wait for at once.
class Shortcuts {
public:
    /// The address is null if the node has no such settled component, and now and then if it has.
    [[BOUGH_ALWAYS_INLINE]] FoundComponent find(TypeKey key, Slot slot, Generation age,
                                                std::size_t stride) const {
        const Entry& entry = entries_[key % entries_.size()];
        if (entry.key != key || slot >= home_count_) return {};
        const Home& home = homes_[slot];
        if (home.age != age) return {};
        std::byte* segment = entry.segments[home.kind];
        if (segment == nullptr) return {};
        return {entry.column, known_not_null(segment + home.index * stride)};
    }

    /// Until the next `open`, nothing is found.
    void close() noexcept { home_count_ = 0; }
    void open(std::span<const Home> homes) noexcept {
        homes_ = homes.data();
        home_count_ = static_cast<Slot>(homes.size());
    }

    /// `segments` has an address or null for each kind. It takes the place of any type that is in the way.
    void add(TypeKey key, Column& column, std::byte* const* segments) noexcept {
        entries_[key % entries_.size()] = {key, segments, &column};
    }
    void remove(TypeKey key) noexcept { entries_[key % entries_.size()] = {}; }

private:
    struct Entry {
        TypeKey key = ~TypeKey{0};  ///< Not 0, which `known_key` may be.
        std::byte* const* segments = nullptr;
        Column* column = nullptr;
    };

    const Home* homes_ = nullptr;
    Slot home_count_ = 0;
    std::array<Entry, 256> entries_;
};

}  // namespace bough::detail
