// A Node as Python holds it, and the conversions that put each bound function inside a `Use`.
#pragma once

#include "scene_host.hpp"

namespace bough::python {

struct NodeObject {
    Node node;
    nb::object scene;  ///< Keeps the host alive.
    SceneHost* host;
};

/// The node may be gone.
nb::object make_node(Node node, SceneHost& host);
/// None if the node is gone.
nb::object make_node(Node node);

/// An argument that stands for a call which may read or write any component. A plain Node promises not to.
struct Subtree {
    Node top;

    Scene& scene() const { return top.scene(); }
    SceneHost& host() const { return SceneHost::of(top); }
};

/// Many nodes, each of which becomes an object only when it is asked for.
struct NodeVector {
    std::shared_ptr<SceneHost> host;
    std::vector<Node> nodes;
};

inline std::optional<Node> or_none(Node node) { return node ? std::optional{node} : std::nullopt; }
inline std::vector<Node> list_of(const NodeRange& nodes) { return {nodes.begin(), nodes.end()}; }

template <class Argument, Use::Of What>
class NodeCaster {
public:
    using Value = Argument;
    template <class T>
    using Cast = Argument;
    // NOLINTNEXTLINE(readability-identifier-naming): as nanobind calls it.
    static constexpr auto Name = nb::detail::const_name<NodeObject>();

    template <class T>
    static constexpr bool can_cast() {
        return true;
    }

    bool from_python(nb::handle source, std::uint8_t /*flags*/,
                     nb::detail::cleanup_list* /*cleanup*/) noexcept {
        return nb::try_cast(source, object_) && object_ != nullptr;
    }

    static nb::handle from_cpp(Node node, nb::rv_policy /*policy*/,
                               nb::detail::cleanup_list* /*cleanup*/) noexcept {
        return or_python_error(nb::handle{}, [&] { return make_node(node).release(); });
    }

    explicit operator Argument() {
        use_.emplace(*object_->host, What);
        return Argument{object_->node};
    }

private:
    NodeObject* object_ = nullptr;
    std::optional<Use> use_;
};

}  // namespace bough::python

template <>
struct nanobind::detail::type_caster<bough::Node>
    : bough::python::NodeCaster<bough::Node, bough::python::Use::Of::structure> {};

template <>
struct nanobind::detail::type_caster<bough::python::Subtree>
    : bough::python::NodeCaster<bough::python::Subtree, bough::python::Use::Of::components> {};
