#include "entry_order.hpp"

#include <algorithm>

namespace bough::detail::scene_file {
namespace {

bool key_comes_first(const Shape& key, const WrittenEntry& a, const WrittenEntry& b) {
    if (key.kind == Shape::Kind::string) return a.key_text() < b.key_text();
    if (key.kind != Shape::Kind::integer) return a.key_json < b.key_json;
    return key.get_integer(a.key) < key.get_integer(b.key);
}

}  // namespace

bool put_in_saved_order(const Shape& container, std::vector<WrittenEntry>& entries) {
    if (entries.size() < 2) return true;
    const Shape& key = container.key();
    const std::vector<const Shape*> parts = parts_of(key);
    const bool has_handles = std::ranges::any_of(parts, [](const Shape* part) { return is_handle(*part); });
    const bool has_addresses = std::ranges::any_of(parts, [](const Shape* part) {
        return is_handle(*part) || part->kind == Shape::Kind::shared || part->kind == Shape::Kind::optional;
    });
    if (!container.is_sorted || has_addresses) {
        const bool ties_have_an_order = container.is_sorted && !container.has_unique_keys;
        std::ranges::sort(entries, [&](const WrittenEntry& a, const WrittenEntry& b) {
            if (a.key_json != b.key_json) return key_comes_first(key, a, b);
            return ties_have_an_order ? a.position < b.position : a.value_json < b.value_json;
        });
    }
    if (!container.has_unique_keys) return true;

    const auto repeats = std::ranges::unique(entries, {}, &WrittenEntry::key_json);
    const bool may_drop = has_handles || repeats.empty();
    entries.erase(repeats.begin(), repeats.end());
    return may_drop;
}

}  // namespace bough::detail::scene_file
