// A thrown pointer is caught as a pointer to any public base, which tells a base on every compiler.
// Throwing is slow, so what it has told is kept.
#include <bough/framework/detail/reflection/base_classes.hpp>

#ifndef BOUGH_ITANIUM_ABI

#include <algorithm>
#include <atomic>
#include <limits>
#include <map>
#include <mutex>

namespace bough::detail {

struct Upcast::Kinship {
    static constexpr std::ptrdiff_t unknown = std::numeric_limits<std::ptrdiff_t>::min();

    bool is_base = false;
    std::atomic<std::ptrdiff_t> offset{unknown};  ///< Of the base, in an object of exactly the derived type.
};

namespace {

/// Null unless it is a base.
Upcast::Kinship* find_kinship(const TypeInfo& derived, const TypeInfo& base) {
    if (derived.key == base.key || derived.throw_pointer == nullptr) return nullptr;

    struct Known {
        std::mutex mutex;
        std::map<std::pair<TypeKey, TypeKey>, Upcast::Kinship> pairs;
    };
    static auto* const known = new Known;  // Never freed: a static Scene may need it during exit.
    const std::scoped_lock lock{known->mutex};
    const auto [entry, is_new] = known->pairs.try_emplace({derived.key, base.key});
    void* no_object = nullptr;
    if (is_new) entry->second.is_base = base.catch_pointer(derived, no_object);
    return entry->second.is_base ? &entry->second : nullptr;
}

}  // namespace

void* Upcast::operator()(void* object) const {
    if (kinship != nullptr) base->catch_pointer(*derived, object);
    return object;
}

void* Upcast::of_stored(void* component) const {
    if (kinship == nullptr) return component;
    auto* const start = static_cast<std::byte*>(component);
    if (kinship->offset == Kinship::unknown)
        kinship->offset = static_cast<std::byte*>((*this)(component)) - start;
    return start + kinship->offset;
}

std::vector<BaseClass> base_classes(const TypeInfo& type, std::span<const TypeInfo* const> wanted) {
    std::vector<BaseClass> bases;
    for (const TypeInfo* base : wanted) {
        Upcast::Kinship* kinship = find_kinship(type, *base);
        if (kinship == nullptr) continue;
        const auto steps_between = std::ranges::count_if(wanted, [&](const TypeInfo* other) {
            return find_kinship(type, *other) != nullptr && find_kinship(*other, *base) != nullptr;
        });
        bases.push_back({base->key, 1 + static_cast<int>(steps_between), {kinship, &type, base}});
    }
    return bases;
}

}  // namespace bough::detail

#endif
