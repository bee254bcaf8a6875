#include <bough/scenegraph/relations.hpp>

#include <bough/framework/text.hpp>

#include "scene_relations.hpp"

namespace bough {
namespace {

using detail::NodeAccess;
using detail::SceneRelations;

const reflection::RelationType& relation_for(Node node, std::string_view name) {
    const Registry& registry = NodeAccess::storage(node).registry;
    if (const auto* type = registry.find_relation(name)) return *type;
    throw Error(registry.unknown_name("relation", name));
}

/// Null if there has never been a link.
const columnar::RelationTable* links_of(Node node, std::string_view name) {
    const auto* table = NodeAccess::storage(node).state<SceneRelations>().find(relation_for(node, name).name);
    return table != nullptr ? table->get() : nullptr;
}

/// Throws unless they are in one scene.
SceneRelations& relations_between(Node source, Node target) {
    detail::Storage& storage = NodeAccess::storage(source);
    if (&NodeAccess::storage(target) != &storage) {
        throw Error("cannot relate " + in_quotes(to_string(source)) + " to " + in_quotes(to_string(target)) +
                    ": they are in different scenes");
    }
    return storage.state<SceneRelations>();
}

}  // namespace

void relate(Node source, std::string_view relation, Node target) {
    relations_between(source, target)
        .relate(NodeAccess::slot(source), relation_for(source, relation), NodeAccess::slot(target), false);
}

void reflection::build_link(Node source, const RelationType& relation, Node target) {
    relations_between(source, target)
        .relate(NodeAccess::slot(source), relation, NodeAccess::slot(target), relation.symmetric);
}

bool unrelate(Node source, std::string_view relation, Node target) {
    return related(source, relation, target) &&
           NodeAccess::storage(source).state<SceneRelations>().unrelate(
               NodeAccess::slot(source), relation_for(source, relation), NodeAccess::slot(target));
}

bool related(Node source, std::string_view relation, Node target) {
    const auto* links = links_of(source, relation);
    return &NodeAccess::storage(target) == &NodeAccess::storage(source) && links != nullptr &&
           links->forward().contains(NodeAccess::slot(source), NodeAccess::slot(target));
}

NodeRange targets(Node source, std::string_view relation) {
    const auto* links = links_of(source, relation);
    return links != nullptr ? NodeRange{detail::neighbours_of(source, links->forward())} : NodeRange{};
}

NodeRange sources(Node target, std::string_view relation) {
    const auto* links = links_of(target, relation);
    return links != nullptr ? NodeRange{detail::neighbours_of(target, links->backward())} : NodeRange{};
}

std::vector<Node> detail::neighbours_of(Node node, const columnar::Adjacency& way) {
    std::vector<Node> nodes;
    for (const columnar::Slot slot : way.neighbours(NodeAccess::slot(node))) {
        if (slot != columnar::no_slot) nodes.push_back(NodeAccess::make(NodeAccess::storage(node), slot));
    }
    return nodes;
}

const std::string& detail::relation_name(Registry& registry, const RelationType& type) {
    const RelationType* known = registry.find_relation(type.cpp_type);
    if (known == nullptr) name_relation(registry, type);
    return known != nullptr && known->name != type.name ? known->name : type.name;
}

void detail::name_relation(Registry& registry, const RelationType& type) {
    const std::string start = "cannot define the relation " + in_quotes(type.name) + ": ";
    if (const RelationType* own = registry.find_relation(type.cpp_type);
        own != nullptr && own->name != type.name)
        throw Error(start + "its struct already stands for " + in_quotes(own->name));
    const RelationType* namesake = registry.find_relation(type.name);
    const bool is_taken =
        namesake != nullptr && namesake->cpp_type != 0 && namesake->cpp_type != type.cpp_type;
    if (is_taken && namesake->has_options_of(type))
        throw Error(start +
                    "another struct has that name; call name_relation for one of them before its first use");
    define_relation(registry, type.name, {type.exclusive, type.symmetric});
    registry.declare(type);
}

std::shared_ptr<const columnar::RelationTable> columnar::relation_snapshot(const Scene& scene,
                                                                           std::string_view name) {
    if (const auto* table = detail::storage_of(scene).state<SceneRelations>().find(name)) return *table;
    return std::make_shared<const RelationTable>(reflection::RelationType{std::string{name}});
}

}  // namespace bough
