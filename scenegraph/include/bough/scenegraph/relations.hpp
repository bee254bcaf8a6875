// Many-to-many links between the nodes of a scene. A link ends when either of its nodes does.
// Edits take effect at once, in a traversal too.
#pragma once

#include <bough/scenegraph/runtime_types.hpp>
#include <bough/scenegraph/scene.hpp>

namespace bough {

// By name. Each throws if the scene's registry has no such relation.
void relate(Node source, std::string_view relation, Node target);    ///< Twice is the same as once.
bool unrelate(Node source, std::string_view relation, Node target);  ///< Returns whether they were related.
bool related(Node source, std::string_view relation, Node target);
NodeRange targets(Node source, std::string_view relation);  ///< In the order in which they were related.
NodeRange sources(Node target, std::string_view relation);

namespace reflection {

/// `relate` for a file format: the relation need not be registered until the file has been read, and a
/// symmetric link that its other end has made already becomes the last of the source's targets.
void build_link(Node source, const RelationType& relation, Node target);

}  // namespace reflection

namespace detail {

template <class R>
concept Exclusive = R::exclusive;
template <class R>
concept Symmetric = R::symmetric;

template <class R>
RelationType relation_type(std::string name) {
    return {std::move(name), Exclusive<R>, Symmetric<R>, key_of(typeid(R))};
}

/// The name under which the registry knows the type's struct. It defines the type if need be.
const std::string& relation_name(Registry& registry, const RelationType& type);
void name_relation(Registry& registry, const RelationType& type);

}  // namespace detail

/// By type: `struct DockedTo { static constexpr bool exclusive = true; };`, and likewise `symmetric`.
/// The type stands for its name, without namespaces, and defines itself when it is first used. That throws if
/// another struct has the name.
template <class R>
const std::string& define_relation(Registry& registry) {
    static const auto* const type =  // Never freed: a static object may need it during exit.
        new reflection::RelationType{detail::relation_type<R>(reflection::short_name(typeid(R)))};
    return detail::relation_name(registry, *type);
}

/// Has the type stand for another name than its own. Call it before the type's first use.
template <class R>
void name_relation(Registry& registry, std::string_view name) {
    detail::name_relation(registry, detail::relation_type<R>(std::string{name}));
}

template <class R>
void relate(Node source, Node target) {
    relate(source, define_relation<R>(source.scene().registry()), target);
}
template <class R>
bool unrelate(Node source, Node target) {
    return unrelate(source, define_relation<R>(source.scene().registry()), target);
}
template <class R>
bool related(Node source, Node target) {
    return related(source, define_relation<R>(source.scene().registry()), target);
}
template <class R>
NodeRange targets(Node source) {
    return targets(source, define_relation<R>(source.scene().registry()));
}
template <class R>
NodeRange sources(Node target) {
    return sources(target, define_relation<R>(target.scene().registry()));
}

}  // namespace bough
