#pragma once

#include <bough/framework/reflection/relation_type.hpp>
#include <bough/scenegraph/columnar/adjacency.hpp>

#include <string_view>

namespace bough {
class Scene;
}

namespace bough::columnar {

/// The links of one relation in one scene, indexed both ways.
class RelationTable {
public:
    explicit RelationTable(reflection::RelationType type) : type_{std::move(type)} {}

    const reflection::RelationType& type() const { return type_; }

    /// A symmetric link between two nodes counts twice.
    std::size_t size() const { return size_; }

    const Adjacency& forward() const { return forward_; }
    const Adjacency& backward() const { return type_.symmetric ? forward_ : backward_; }

    // These two return whether that changed anything.
    bool add(Slot source, Slot target);
    bool remove(Slot source, Slot target) noexcept;

    void move_to_end(Slot source, Slot target) { forward_.move_to_end(source, target); }
    void forget(Slot slot) noexcept;

private:
    Adjacency& other_way() { return type_.symmetric ? forward_ : backward_; }
    bool is_own_mirror(Slot source, Slot target) const { return type_.symmetric && source == target; }
    std::size_t weight(Slot source, Slot target) const { return type_.symmetric && source != target ? 2 : 1; }

    reflection::RelationType type_;
    Adjacency forward_;
    Adjacency backward_;
    std::size_t size_ = 0;
};

/// The links as they are now: while the caller holds them, edits go to a copy. Hold them only while the scene
/// is frozen. Never null.
std::shared_ptr<const RelationTable> relation_snapshot(const Scene& scene, std::string_view name);

}  // namespace bough::columnar
