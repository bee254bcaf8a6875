#pragma once

#include <bough/framework/detail/relation_type.hpp>
#include <bough/scenegraph/detail/adjacency.hpp>

namespace bough::detail {

class Storage;

/// The links of one relation in one scene, indexed both ways.
class RelationTable {
public:
    explicit RelationTable(RelationType type) : type_{std::move(type)} {}

    const RelationType& type() const { return type_; }

    /// A symmetric link between two nodes counts twice.
    std::size_t size() const { return size_; }

    const Adjacency& forward() const { return forward_; }
    const Adjacency& backward() const { return type_.symmetric ? forward_ : backward_; }

    void add(Slot source, Slot target);
    bool remove(Slot source, Slot target) noexcept;
    void forget(Slot slot) noexcept;

private:
    Adjacency& other_way() { return type_.symmetric ? forward_ : backward_; }
    bool is_own_mirror(Slot source, Slot target) const { return type_.symmetric && source == target; }
    std::size_t weight(Slot source, Slot target) const { return type_.symmetric && source != target ? 2 : 1; }

    RelationType type_;
    Adjacency forward_;
    Adjacency backward_;
    std::size_t size_ = 0;
};

/// The links as they are now: while the caller holds them, edits go to a copy. Never null.
std::shared_ptr<const RelationTable> relation_snapshot(const Storage& storage, std::string_view name);

/// Throws if the scene has links of that name with other options.
RelationTable& relation_to_edit(Storage& storage, const RelationType& type);

}  // namespace bough::detail
