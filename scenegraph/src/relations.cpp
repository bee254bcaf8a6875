#include <bough/scenegraph/relations.hpp>

#include <bough/framework/detail/registry_access.hpp>
#include <bough/framework/detail/text.hpp>
#include <bough/scenegraph/detail/relation_table.hpp>

namespace bough {
namespace {

using detail::NodeAccess;

const detail::RelationType& relation_for(Node node, std::string_view name) {
    const Registry& registry = NodeAccess::storage(node).registry;
    if (const auto* type = detail::RegistryAccess::relation_named(registry, name)) return *type;
    throw Error(detail::RegistryAccess::unknown_type(registry, "relation", name));
}

std::shared_ptr<const detail::RelationTable> links_of(Node node, std::string_view name) {
    return detail::relation_snapshot(NodeAccess::storage(node), relation_for(node, name).name);
}

NodeRange neighbours_of(Node node, const detail::Adjacency& way) {
    std::vector<Node> nodes;
    for (const detail::Slot slot : way.neighbours(NodeAccess::slot(node))) {
        if (slot != detail::no_slot) nodes.push_back(NodeAccess::make(NodeAccess::storage(node), slot));
    }
    return NodeRange{std::move(nodes)};
}

}  // namespace

void relate(Node source, std::string_view relation, Node target) {
    detail::Storage& storage = NodeAccess::storage(source);
    if (&NodeAccess::storage(target) != &storage) {
        throw Error("cannot relate " + detail::in_quotes(to_string(source)) + " to " +
                    detail::in_quotes(to_string(target)) + ": they are in different scenes");
    }
    relation_to_edit(storage, relation_for(source, relation))
        .add(NodeAccess::slot(source), NodeAccess::slot(target));
}

bool unrelate(Node source, std::string_view relation, Node target) {
    return related(source, relation, target) &&
           relation_to_edit(NodeAccess::storage(source), relation_for(source, relation))
               .remove(NodeAccess::slot(source), NodeAccess::slot(target));
}

bool related(Node source, std::string_view relation, Node target) {
    const auto links = links_of(source, relation);
    return &NodeAccess::storage(target) == &NodeAccess::storage(source) &&
           links->forward().contains(NodeAccess::slot(source), NodeAccess::slot(target));
}

NodeRange targets(Node source, std::string_view relation) {
    return neighbours_of(source, links_of(source, relation)->forward());
}

NodeRange sources(Node target, std::string_view relation) {
    return neighbours_of(target, links_of(target, relation)->backward());
}

}  // namespace bough
