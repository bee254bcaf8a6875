#pragma once

#include <bough/scenegraph/changes.hpp>

#include "naming.hpp"

#include <unordered_map>

namespace bough::detail {

/// Finds nodes and components by name, anywhere in a scene. It is made by the first question, and then
/// follows the change feed.
class NameIndex {
public:
    explicit NameIndex(Storage& storage);

    /// In no order.
    std::vector<Holder> named(std::string_view name);

private:
    void catch_up();
    void add(Holder holder);
    const std::string& name_of(Holder holder) const;

    Storage& storage_;
    const Naming& naming_;
    ChangeReader reader_;

    /// By the hash of the name. Entries that no longer hold are dropped when they are met, or are many.
    std::unordered_multimap<std::size_t, Holder> entries_;
    bool complete_ = false;
};

}  // namespace bough::detail
