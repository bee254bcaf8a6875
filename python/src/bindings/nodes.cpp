#include <bough/framework/text.hpp>
#include <bough/scenegraph/delete_buffer.hpp>

#include "bindings.hpp"
#include "components/component_object.hpp"

#include <array>
#include <unordered_map>

namespace bough::python {
namespace {

int visit_node(PyObject* self, visitproc visit, void* arg) {
    Py_VISIT(Py_TYPE(self));
    if (nb::inst_ready(self)) Py_VISIT(nb::inst_ptr<NodeObject>(self)->scene.ptr());
    return 0;
}

nb::str describe_node(const NodeObject& node) {
    if (!node.node) return nb::str{"<Node that is gone>"};
    try {
        const Use use{*node.host};
        return make_text("<Node " + printable(to_string(node.node)) + '>');
    } catch (const Error&) {
        return nb::str{"<Node of a scene that is in use elsewhere>"};
    }
}

AnyRef find_component_of(Node node, const ComponentType& type) {
    const AnyRef found = reflection::find_component(node, *type.info);
    if (!found) require_no_namesake(node.scene(), type);
    return found;
}

AnyRef find_component_of(Node node, nb::handle kind) {
    return find_component_of(node, component_type_in(node.scene(), kind));
}

[[noreturn]] void refuse_missing(Node node, const ComponentType& type) {
    std::string reason = "it has none; add one first, or use try_get";
    for (const AnyRef& other : components_of(node)) {
        const ComponentType* derived = find_component_type(other.type_info().key);
        if (derived != nullptr && std::ranges::count(derived->bases, type.info->key) > 0)
            reason = "it has a " + printable(derived->name) + ", but get goes by the exact type";
    }
    throw Error("cannot get the " + printable(type.name) + " of " + in_quotes(to_string(node)) + ": " +
                reason);
}

nb::object get_component_of(const NodeObject& node, nb::handle kind, bool may_lack) {
    const Use use{*node.host};
    ComponentType& type = component_type_in(node.node.scene(), kind);
    const AnyRef found = find_component_of(node.node, type);
    if (!found && !may_lack) refuse_missing(node.node, type);
    return make_component(found, type, *node.host);
}

/// The keys are computed now, even if the edit waits.
void sort_children_by(Node parent, nb::handle key, bool reverse) {
    const nb::object sorted =
        nb::module_::import_("builtins")
            .attr("sorted")(list_of(parent.children()), "key"_a = key, "reverse"_a = reverse);
    std::unordered_map<Node, std::size_t> ranks;
    for (const nb::handle child : sorted)
        ranks.emplace(nb::cast<const NodeObject&>(child).node, ranks.size());
    parent.sort_children([ranks = std::move(ranks)](Node a, Node b) {
        const auto rank = [&](Node node) { return ranks.contains(node) ? ranks.at(node) : ranks.size(); };
        return rank(a) < rank(b);
    });
}

void bind_tree_of(nb::class_<NodeObject>& node) {
    node.def_prop_ro(
            "scene", [](const NodeObject& self) { return self.scene; }, nb::sig("def scene(self) -> Scene"),
            "The scene that it is in.")
        .def_prop_rw(
            "name", [](Node self) { return self.name(); },
            [](Node self, std::string_view name) { self.set_name(name); }, "Any text. It need not be unique.")
        .def_prop_rw(
            "id", [](Node self) { return self.id(); },
            [](Node self, std::string_view id) { self.set_id(id); },
            "Unique in the scene. It is `#` and a number, unless you set it.")
        .def_prop_rw(
            "enabled", [](Node self) { return self.enabled(); },
            [](Node self, bool on) { self.set_enabled(on); },
            "Traversals skip a node that is switched off, and all below it.")
        .def_prop_rw(
            "parent", [](Node self) { return or_none(self.parent()); },
            [](Node self, Node parent) { self.set_parent(parent); },
            "None for the root. Setting it is the same as `set_parent`.")
        .def_prop_ro(
            "path", [](Node self) { return self.path(); },
            "Such as `/cart/wheel[1]`, for the second child of that name.")
        .def_prop_ro(
            "doomed", [](Node self) { return self.doomed(); },
            "Whether an edit that is waiting will destroy it.")
        .def_prop_ro(
            "children", [](Node self) { return list_of(self.children()); }, "A new list, in order.")
        .def_prop_ro(
            "descendants", [](Node self) { return list_of(self.descendants()); },
            "A new list of all the nodes below it, in pre-order.")
        .def_prop_ro(
            "ancestors", [](Node self) { return list_of(self.ancestors()); },
            "A new list, from the parent up to the root.")
        .def(
            "__iter__", [](Node self) { return nb::iter(nb::cast(list_of(self.children()))); },
            nb::sig("def __iter__(self) -> Iterator[Node]"), "Goes through the children.")
        .def(
            "find", [](Node self, std::string_view path) { return or_none(self.find(path)); }, "path"_a,
            "The node at a path that starts here, or at the root if it begins with `/`.")
        .def(
            "find_descendant",
            [](Node self, std::string_view name) { return or_none(self.find_descendant(name)); }, "name"_a,
            "The first node of that name below this one, in pre-order.")
        .def(
            "create_child",
            [](const NodeObject& self, std::string_view name) {
                const Use use{*self.host};
                return NodeObject{self.node.create_child(name), self.scene, self.host};
            },
            "name"_a = "", "Makes a node, as the last of its children.")
        .def(
            "set_parent", [](Node self, Node parent) { self.set_parent(parent); }, "parent"_a,
            "Makes it the last child of `parent`, and keeps its local Transform. In a traversal this waits.")
        .def(
            "move_before", [](Node self, Node sibling) { self.move_before(sibling); }, "sibling"_a,
            "Puts it just before a sibling. In a traversal this waits.")
        .def(
            "move_after", [](Node self, Node sibling) { self.move_after(sibling); }, "sibling"_a,
            "Puts it just after a sibling. In a traversal this waits.")
        .def("sort_children", sort_children_by, "key"_a, "reverse"_a = false,
             nb::sig("def sort_children(self, key: Callable[[Node], Any], reverse: bool = False) -> None"),
             "Sorts the children as `sorted` would. In a traversal this waits.")
        .def(
            "destroy", [](Node self) { self.destroy(); },
            "Destroys it and all below it. In a traversal this waits.");
}

void bind_components_of(nb::class_<NodeObject>& node) {
    const auto add = [](const NodeObject& self, nb::handle component) {
        if (!nb::isinstance<nb::str>(component)) return add_component(self, component);
        const Use use{*self.host};
        return add_component(self, component_type_in(self.node.scene(), component).python_class);
    };
    const auto get = [](const NodeObject& self, nb::handle kind) {
        return get_component_of(self, kind, false);
    };
    const auto try_get = [](const NodeObject& self, nb::handle kind) {
        return get_component_of(self, kind, true);
    };
    const auto has = [](Node self, nb::handle kind) {
        return static_cast<bool>(find_component_of(self, kind));
    };
    const auto remove = [](Node self, nb::handle kind) {
        const AnyRef found = find_component_of(self, kind);
        const bool was_there{found};
        if (was_there) found.remove();
        return was_there;
    };
    node.def("add", add, nb::sig("def add(self, component: type[C] | C, /) -> C"),
             "Stores a component, in place of any of its type, and returns the handle to it.\n\n"
             "A new component becomes that handle itself. One that is stored already is copied. A class, or "
             "a type's "
             "name, stands for its defaults.")
        .def("add", add, nb::sig("def add(self, name: str, /) -> Any"))
        .def("get", get, nb::sig("def get(self, kind: type[C], /) -> C"),
             "The component of exactly that type. Raises Error if there is none.")
        .def("get", get, nb::sig("def get(self, name: str, /) -> Any"))
        .def("try_get", try_get, nb::sig("def try_get(self, kind: type[C], /) -> C | None"),
             "The component of exactly that type, or None.")
        .def("try_get", try_get, nb::sig("def try_get(self, name: str, /) -> Any"))
        .def("has", has, nb::sig("def has(self, kind: type[Component] | str, /) -> bool"),
             "Whether it has a component of exactly that type.")
        .def("__contains__", has, nb::sig("def __contains__(self, kind: type[Component] | str, /) -> bool"),
             "The same as `has`.")
        .def("remove", remove, nb::sig("def remove(self, kind: type[Component] | str, /) -> bool"),
             "Takes a component away, and returns whether there was one. In a traversal this waits.")
        .def_prop_ro(
            "components",
            [](Node self) {
                nb::list components;
                for (const AnyRef& component : components_of(self)) {
                    if (component) components.append(make_component(component));
                }
                return components;
            },
            nb::sig("def components(self) -> list[Component]"),
            "A new list, in the order of their types' names.")
        .def(
            "accept",
            [](nb::handle self, nb::handle system, nb::handle event) {
                hook("node_accept")(self, system, event);
            },
            "system"_a, "event"_a = nb::none(),
            nb::sig("def accept(self, system: System, event: Event | None = None) -> None"),
            "Lets the system visit this node's own components, and no other node's.");
}

}  // namespace

void bind_nodes(nb::module_& module) {
    static std::array slots{PyType_Slot{Py_tp_traverse, reinterpret_cast<void*>(visit_node)}, PyType_Slot{}};
    nb::class_<NodeObject> node{module, "Node", nb::type_slots(slots.data()), nb::is_final(),
                                "A handle to one node, which keeps its scene alive.\n\n"
                                "Once the node is gone the handle is false, and using it raises Error."};
    node.def("__bool__", [](const NodeObject& self) { return self.node.alive(); })
        .def(
            "__eq__", [](const NodeObject& self, const NodeObject& other) { return self.node == other.node; },
            nb::is_operator(), nb::sig("def __eq__(self, other: object, /) -> bool"))
        .def("__hash__", [](const NodeObject& self) { return std::hash<Node>{}(self.node); })
        .def("__repr__", describe_node)
        .def("_repr_html_", [](nb::handle self) { return nb::str{hook("node_html")(self)}; })
        .def("__copy__", [](const NodeObject& self) { return self; })
        .def("__deepcopy__", [](const NodeObject& self, nb::handle /*memo*/) { return self; });
    bind_tree_of(node);
    bind_components_of(node);

    nb::class_<NodeVector>(module, "NodeVector")
        .def("__len__", [](const NodeVector& self) { return self.nodes.size(); })
        .def("take",
             [](const NodeVector& self, const std::vector<std::size_t>& indices) {
                 NodeVector taken{self.host, {}};
                 for (const std::size_t index : indices) taken.nodes.push_back(self.nodes.at(index));
                 return taken;
             })
        .def("destroy",
             [](const NodeVector& self) {
                 const Use use{*self.host};
                 destroy_all(self.nodes);
             })
        .def("at", [](const NodeVector& self, std::size_t index) {
            return nb::typed<nb::object, NodeObject>{make_node(self.nodes.at(index), *self.host)};
        });
}

}  // namespace bough::python
