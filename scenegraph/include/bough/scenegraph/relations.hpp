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

namespace detail {
template <class R>
concept Exclusive = R::exclusive;
template <class R>
concept Symmetric = R::symmetric;
}  // namespace detail

/// By type: `struct DockedTo { static constexpr bool exclusive = true; };`, and likewise `symmetric`.
/// The type stands for its name, without namespaces, and defines itself when it is first used.
template <class R>
const std::string& define_relation(Registry& registry) {
    static const std::string name = detail::short_name(typeid(R));
    define_relation(registry, name, {detail::Exclusive<R>, detail::Symmetric<R>});
    return name;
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
