// Scenes, their registries, relations and clones.
#include <bough/framework/text.hpp>
#include <bough/scenegraph/clone.hpp>
#include <bough/scenegraph/relations.hpp>
#include <bough/scenegraph/subtree_builder.hpp>
#include <bough/scenegraph/type_definitions.hpp>

#include "bindings.hpp"

#include <array>

namespace bough::python {
namespace {

/// The base of `bough.Scene`.
struct SceneObject {
    std::shared_ptr<SceneHost> host;

    explicit SceneObject(nb::handle self) : host{std::make_shared<SceneHost>(self, default_registry())} {}
    SceneObject(const SceneObject&) = delete;
    SceneObject& operator=(const SceneObject&) = delete;
    ~SceneObject() { host->abandon(); }
};

int visit_scene(PyObject* self, visitproc visit, void* arg) {
    Py_VISIT(Py_TYPE(self));
    return nb::inst_ready(self) ? nb::inst_ptr<SceneObject>(self)->host->visit_for_gc(visit, arg) : 0;
}

int clear_scene(PyObject* self) {
    if (nb::inst_ready(self)) nb::inst_ptr<SceneObject>(self)->host->abandon();
    return 0;
}

using RegistryEntry = std::tuple<int, std::string, std::string, std::string>;

RegistryEntry as_tuple(const Registry::Entry& entry) {
    return {static_cast<int>(entry.kind), entry.name, entry.type, entry.id};
}

std::vector<RegistryEntry> as_tuples(const std::vector<Registry::Entry>& entries) {
    std::vector<RegistryEntry> tuples;
    for (const Registry::Entry& entry : entries) tuples.push_back(as_tuple(entry));
    return tuples;
}

void name_type(Node root, nb::handle python_class, std::string_view name) {
    ComponentType& type = component_type_of(python_class);
    Registry& registry = root.scene().registry();
    if (name.empty()) return admit(root.scene(), type);
    registry.withdraw(name);
    const TypeInfo* holder = registry.find_type(name);
    if (registry.find_relation(name) != nullptr || (holder != nullptr && holder->key != type.info->key))
        throw Error("cannot register " + type.name + " as " + in_quotes(name) +
                    ": another type has that name");
    reflection::require_type_name(name);
    registry.replace(*type.info, name);
}

Node copy_subtree(Node original, Node parent, bool switch_on) {
    if (BlockStack& blocks = SceneHost::of(original).blocks; blocks.any_open()) {
        blocks.reconcile(original);
        for (const Node below : original.descendants()) blocks.reconcile(below);
    }
    return switch_on ? instantiate(original, parent) : clone(original, parent);
}

void bind_registry(nb::module_& module) {
    module.def("entries", [](Node root) { return as_tuples(root.scene().registry().entries()); })
        .def("find_entries",
             [](Node root, std::string_view text) {
                 return as_tuples(root.scene().registry().find_all(text));
             })
        .def("find_entry",
             [](Node root, std::string_view text) {
                 const std::optional<Registry::Entry> found = root.scene().registry().find(text);
                 return found ? std::optional{as_tuple(*found)} : std::nullopt;
             })
        .def("name_type", name_type)
        .def("class_named",
             [](Node root, const nb::str& name) {
                 return nb::borrow(component_type_in(root.scene(), name).python_class);
             })
        .def("copy_registry", [](Node root) { return Registry{root.scene().registry()}; })
        .def("admit_latest_types", [](Node root) { admit_latest_types(root.scene()); })
        .def("define_relation", [](Node root, std::string_view name, bool exclusive, bool symmetric) {
            define_relation(root.scene().registry(), name, {exclusive, symmetric});
        });
}

void bind_relations(nb::module_& module) {
    module
        .def(
            "relate",
            [](Node source, std::string_view relation, Node target) { relate(source, relation, target); },
            "source"_a, "relation"_a, "target"_a,
            "Links two nodes, by a relation that the scene's registry has. Twice is the same as once.")
        .def(
            "unrelate",
            [](Node source, std::string_view relation, Node target) {
                return unrelate(source, relation, target);
            },
            "source"_a, "relation"_a, "target"_a, "Ends a link, and returns whether there was one.")
        .def(
            "related",
            [](Node source, std::string_view relation, Node target) {
                return related(source, relation, target);
            },
            "source"_a, "relation"_a, "target"_a, "Whether there is such a link.")
        .def(
            "targets",
            [](Node source, std::string_view relation) { return list_of(targets(source, relation)); },
            "source"_a, "relation"_a, "The nodes that it is linked to, oldest link first.")
        .def(
            "sources",
            [](Node target, std::string_view relation) { return list_of(sources(target, relation)); },
            "target"_a, "relation"_a, "The nodes that are linked to it, oldest link first.");
}

}  // namespace

void bind_scenes(nb::module_& module) {
    static std::array slots{PyType_Slot{Py_tp_traverse, reinterpret_cast<void*>(visit_scene)},
                            PyType_Slot{Py_tp_clear, reinterpret_cast<void*>(clear_scene)}, PyType_Slot{}};
    nb::class_<SceneObject>(module, "SceneBase", nb::type_slots(slots.data()))
        .def("__init__", [](nb::pointer_and_handle<SceneObject> self) { ::new (self.p) SceneObject{self.h}; })
        .def_prop_ro(
            "root",
            [](const SceneObject& self) {
                const Use use{*self.host, Use::Of::blocks};
                return nb::typed<nb::object, NodeObject>{make_node(self.host->scene().root(), *self.host)};
            },
            "The node at the top, which every scene has.")
        .def_prop_ro(
            "closed", [](const SceneObject& self) { return self.host->is_closed(); },
            "Whether `close` has been called.")
        .def(
            "close", [](const SceneObject& self) { self.host->close(); },
            "Ends the scene now: its managers stop, its observers hear of each node, and all its handles "
            "die.")
        .def(
            "claim", [](const SceneObject& self) { self.host->claim(); },
            "Makes it this thread's scene. Raises Error if another thread is in the middle of using it.");

    module.def("node_count", [](Node root) { return root.scene().size(); })
        .def("node_at", [](Node root, std::string_view path) { return root.scene().at(path); })
        .def("node_with_id", [](Node root, std::string_view id) { return or_none(root.scene().find_id(id)); })
        .def("first_children",
             [](Node parent, std::size_t most) {
                 std::vector<Node> children;
                 for (Node child = parent.first_child(); child && children.size() < most;
                      child = child.next_sibling())
                     children.push_back(child);
                 return children;
             })
        .def("copy_subtree", copy_subtree)
        .def("build", [](Node under, std::string_view name, nb::handle fill) {
            Node made;
            SubtreeBuilder::build(under, [&](SubtreeBuilder& builder) {
                made = builder.create(under, name, "");
                SceneHost::of(under).call_back([&] { fill(made); });
            });
            return made;
        });
    bind_registry(module);
    bind_relations(module);
}

}  // namespace bough::python
