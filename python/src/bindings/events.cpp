// Observers, typed events, collisions and the change feed.
#include <bough/scenegraph/changes.hpp>
#include <bough/scenegraph/observers.hpp>
#include <bough/scenegraph/typed_events.hpp>
#include <bough/systems/physics/collision_system.hpp>
#include <bough/systems/physics/discrete_physics.hpp>

#include "bindings.hpp"
#include "components/component_object.hpp"

#include <list>

namespace bough::python {
namespace {

/// Unlike in C++, an observer stays connected when the program lets go of its handle.
struct Connections {
    std::list<std::shared_ptr<Connection>> all;
};

struct ConnectionHandle {
    std::shared_ptr<SceneHost> host;
    std::weak_ptr<Connection> connection;

    void disconnect() const {
        if (connection.expired()) return;
        const Use use{*host};
        host->scene().state<Connections>().all.remove(connection.lock());
    }
};

/// `connect` is given a function that calls the observer with any arguments.
template <class Connect>
ConnectionHandle observe(Node root, nb::object observer, const Connect& connect) {
    SceneHost& host = SceneHost::of(root);
    const auto tell = [&host, kept = host.keep(std::move(observer))](const auto& call) {
        if (host.python_scene()) host.call_back([&] { call(kept->get(), host); });
    };
    auto& connections = root.scene().state<Connections>().all;
    return {host.shared_from_this(), connections.emplace_back(std::make_shared<Connection>(connect(tell)))};
}

ConnectionHandle observe_component(Node root, nb::handle kind, bool of_removal, nb::object observer) {
    ComponentType& type = component_type_in(root.scene(), kind);
    admit(root.scene(), type);
    return observe(root, std::move(observer), [&](const auto& tell) {
        const auto hear = [tell, &type](Node node) {
            tell([&](const nb::object& call, SceneHost& host) {
                call(make_node(node, host),
                     make_component(reflection::find_component(node, *type.info), type, host));
            });
        };
        return of_removal ? on_remove(root.scene(), *type.info, hear)
                          : on_add(root.scene(), *type.info, hear);
    });
}

void bind_observers(nb::module_& module) {
    nb::class_<ConnectionHandle>(module, "Connection")
        .def("connected", [](const ConnectionHandle& self) { return !self.connection.expired(); })
        .def("disconnect", &ConnectionHandle::disconnect);

    module.def("observe_component", observe_component)
        .def("on_destroy",
             [](Node root, nb::object observer) {
                 return observe(root, std::move(observer), [&](const auto& tell) {
                     return on_destroy(root.scene(), [tell](Node node) {
                         tell([&](const nb::object& call, SceneHost& host) { call(make_node(node, host)); });
                     });
                 });
             })
        .def("on_reparent", [](Node root, nb::object observer) {
            return observe(root, std::move(observer), [&](const auto& tell) {
                return on_reparent(root.scene(), [tell](Node node, Node old_parent) {
                    tell([&](const nb::object& call, SceneHost& host) {
                        call(make_node(node, host), make_node(old_parent, host));
                    });
                });
            });
        });
}

struct PythonEvent {
    std::shared_ptr<HeldObject> object;
};

/// Python chooses among the three, by the class that it reads.
struct Readers {
    EventReader<PythonEvent> python;
    EventReader<GridEvent> grid;
    CollisionReader collisions;
};

AnyList read_python_events(Readers& readers, Node root) {
    AnyList events;
    for (const PythonEvent& event : readers.python.read(root.scene())) events.append(event.object->get());
    return events;
}

AnyList read_grid_events(Readers& readers, Node root) {
    AnyList events;
    for (const auto& [kind, mover, from, to] : readers.grid.read(root.scene())) {
        events.append(nb::make_tuple(static_cast<int>(kind), make_node(mover, SceneHost::of(root)),
                                     std::pair{from.x, from.y}, std::pair{to.x, to.y}));
    }
    return events;
}

AnyList read_collisions(Readers& readers, Node root) {
    std::vector<Collision> collisions;
    readers.collisions.read(root.scene(),
                            [&](const Collision& collision) { collisions.push_back(collision); });
    SceneHost& host = SceneHost::of(root);
    AnyList read;
    for (const auto& [self, other, point, normal, time] : collisions)
        read.append(nb::make_tuple(make_node(self, host), make_node(other, host), std::pair{point.x, point.y},
                                   std::pair{normal.x, normal.y}, time));
    return read;
}

void bind_typed_events(nb::module_& module) {
    nb::class_<Readers>(module, "Readers")
        .def(nb::init<>())
        .def("listen",
             [](Readers& self, Node root, bool to_grid) {
                 to_grid ? self.grid.listen(root.scene()) : self.python.listen(root.scene());
             })
        .def("python_events", read_python_events)
        .def("grid_events", read_grid_events)
        .def("collisions", read_collisions);
    module
        .def("publish",
             [](Node root, nb::object event) {
                 publish(root.scene(), PythonEvent{SceneHost::of(root).keep(std::move(event))});
             })
        .def("retire_events", [](Node root) { retire_events(root.scene()); });
}

using FeedHandle = Dependent<ChangeReader>;

auto read_changes(const FeedHandle& handle) {
    return handle.use([&](ChangeReader& reader) {
        SceneHost& host = handle.host();
        const SceneChanges changes = reader.read();
        AnyList edits;
        for (const auto& [kind, node, other, type, relation] : changes.edits) {
            edits.append(nb::make_tuple(static_cast<int>(kind), make_node(node, host),
                                        other == Node{} ? nb::none() : make_node(other, host),
                                        type != nullptr ? host.scene().registry().name_of(*type) : "",
                                        relation));
        }
        return std::tuple{edits, list_of(changes.written), changes.fell_behind};
    });
}

void bind_feed(nb::module_& module) {
    const auto make = [](FeedHandle* self, Subtree root, const std::vector<int>& edits,
                         const std::vector<ComponentType*>& writes) {
        const auto reader = std::make_shared<ChangeReader>(root.scene());
        for (const int kind : edits) reader->watch_edits({static_cast<SceneEdit::Kind>(kind)});
        for (const ComponentType* type : writes) reader->watch_writes(*type->info);
        ::new (self) FeedHandle{root.host(), reader};
    };
    nb::class_<FeedHandle>(module, "Feed").def("__init__", make).def("read", read_changes);
}

}  // namespace

void bind_events(nb::module_& module) {
    bind_observers(module);
    bind_typed_events(module);
    bind_feed(module);
}

}  // namespace bough::python
