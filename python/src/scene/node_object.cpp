#include "node_object.hpp"

namespace bough::python {

nb::object make_node(Node node, SceneHost& host) {
    if (!host.python_scene()) throw Error("cannot use this node: its scene is gone");
    return nb::cast(NodeObject{node, nb::borrow(host.python_scene()), &host});
}

nb::object make_node(Node node) { return node ? make_node(node, SceneHost::of(node)) : nb::none(); }

}  // namespace bough::python
