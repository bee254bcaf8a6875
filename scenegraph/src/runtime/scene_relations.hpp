#pragma once

#include <bough/scenegraph/columnar/relation_table.hpp>

#include "../editing/editor.hpp"

#include <map>

namespace bough::detail {

/// The tables of all a scene's relations. It is made by the first use of one.
class SceneRelations final : public NodeLinks {
public:
    explicit SceneRelations(Storage& storage) : editor_{Editor::of(storage)} { editor_.links = this; }

    /// Null if it has never had a link.
    const std::shared_ptr<RelationTable>* find(std::string_view name) const;

    /// With `last`, a link that is there already goes to the end of the source's targets.
    void relate(Slot source, const RelationType& type, Slot target, bool last);
    bool unrelate(Slot source, const RelationType& type, Slot target);

    /// Makes a link the last of the source's targets. The feed tells of it as of a new one.
    void move_to_end(Slot source, const RelationType& type, Slot target);

    bool has_any(Slot slot) const override;
    void forget(Slot slot) noexcept override;
    void copy(std::span<const Row> originals, std::span<const Node> copies,
              const std::function<Node(Node)>& counterpart) const override;

private:
    using Tables = std::map<std::string, std::shared_ptr<RelationTable>, std::less<>>;
    using Named = Tables::value_type;

    /// Throws if the scene has links of that name with other options.
    Named& table_to_edit(const RelationType& type);
    void keep_only(Named& table, Slot source, Slot kept) noexcept;
    void record(EditKind kind, const Named& table, Slot source, Slot target) noexcept;

    Editor& editor_;
    Tables tables_;
    std::vector<const Named*> oldest_first_;
};

/// The nodes at the other ends of a node's links.
std::vector<Node> neighbours_of(Node node, const columnar::Adjacency& way);

}  // namespace bough::detail
