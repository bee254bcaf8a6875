// Making systems, running them, and watching that.
#include <bough/formats/explain.hpp>
#include <bough/formats/trace_writer.hpp>
#include <bough/scenegraph/dispatch_matrix.hpp>
#include <bough/scenegraph/named_events.hpp>
#include <bough/scenegraph/traverse.hpp>

#include "bindings.hpp"
#include "components/plain_data.hpp"
#include "systems/python_system.hpp"
#include "systems/run_options.hpp"
#include "systems/system_handle.hpp"

#include <nanobind/stl/filesystem.h>

#include <array>
#include <list>
#include <sstream>

namespace bough::python {
namespace {

std::vector<TypeKey> python_bases_of(const TypeInfo& info) {
    const ComponentType* type = find_component_type(info.key);
    return type != nullptr ? type->bases : std::vector<TypeKey>{};
}

using Handlers = std::vector<std::tuple<std::optional<ComponentType*>, std::string, bool>>;

SystemHandle make_python_system(nb::handle owner, std::string class_name, std::string name,
                                const Handlers& handlers,
                                const std::vector<std::pair<ComponentType*, int>>& terms,
                                const std::vector<std::string>& methods) {
    const auto has = [&](const char* method) { return std::ranges::count(methods, method) > 0; };
    ScriptClass script{.name = std::move(class_name),
                       .enters = has("enter"),
                       .leaves = has("leave"),
                       .bases_of = python_bases_of};
    for (const auto& [type, method, takes_visit] : handlers)
        script.handlers.push_back({type ? (*type)->info.get() : nullptr, method, takes_visit});
    for (const auto& [type, filter] : terms)
        script.terms.push_back({type->info.get(), static_cast<Filter>(filter)});
    const PythonSystem::Methods own{has("on_start"), has("on_update"), has("on_stop"), has("_run")};
    return {std::make_shared<SharedSystem>(
        std::make_unique<PythonSystem>(script, std::move(name), own, owner), owner, true)};
}

SystemHandle make_cpp_system(nb::handle owner, const Registry& registry, std::string_view kind,
                             std::string_view name) {
    std::unique_ptr<System> system = registry.make_system(kind, name);
    const Shape* settings = registry.settings_of(*system);
    return {std::make_shared<SharedSystem>(std::move(system), owner, false), settings};
}

std::pair<const Shape&, void*> locate_setting(const SystemHandle& handle, std::string_view name) {
    const reflection::Member* member =
        handle.settings != nullptr ? handle.settings->find_member(name) : nullptr;
    if (member == nullptr) raise(PyExc_AttributeError, std::string{name});
    return {*member->shape, member->locate(dynamic_cast<void*>(&handle.shared->system()))};
}

void explain_run(Subtree from, const std::vector<SystemHandle*>& systems, nb::handle file, nb::handle given,
                 std::size_t frames, std::string title, std::size_t max_steps, std::size_t max_nodes) {
    const RunOptions options{given, from.host()};
    std::list<SystemUse> uses;
    std::vector<System*> running;
    for (const SystemHandle* system : systems) running.push_back(&uses.emplace_back(system->shared).system());
    explain(from.top, running, nb::cast<std::filesystem::path>(file),
            {.traversal = options.get(),
             .frames = frames,
             .title = std::move(title),
             .max_steps = max_steps,
             .max_nodes = max_nodes,
             .checkpoint = check_signals});
}

/// The table as text, the types, the systems, and each type's row.
auto tabulate_dispatch(Node root, const std::vector<SystemHandle*>& handles, bool with_registered) {
    std::vector<const System*> systems;
    for (const SystemHandle* handle : handles) systems.push_back(&handle->shared->system());
    const Registry& registry = root.scene().registry();
    const DispatchMatrix matrix =
        with_registered ? DispatchMatrix{registry} : DispatchMatrix{registry, systems};
    std::vector<std::vector<std::string>> rows(matrix.components().size());
    for (std::size_t type = 0; type < rows.size(); ++type) {
        for (std::size_t system = 0; system < matrix.systems().size(); ++system)
            rows[type].push_back(matrix.at(type, system).text());
    }
    std::ostringstream text;
    text << matrix;
    return std::tuple{text.str(), matrix.components(), matrix.systems(), rows};
}

/// With the warnings.
std::pair<nb::str, std::vector<std::string>> spell_trace(const std::vector<const TraceStep*>& steps,
                                                         int format) {
    Trace trace;
    for (const TraceStep* step : steps) {
        if (step != nullptr) trace.add(*step);
    }
    std::ostringstream text;
    std::vector<std::string> warnings;
    write_trace(trace, text, static_cast<TraceFormat>(format),
                {[&](const std::string& message) { warnings.push_back(message); }});
    return {make_text(text.str()), warnings};
}

void bind_visit(nb::module_& module) {
    nb::class_<VisitObject>(
        module, "Visit", nb::is_final(),
        "What a handler can ask of the traversal that called it. It is good for that one call.")
        .def_prop_ro(
            "node", [](const VisitObject& self) { return self.get().node(); },
            "The node that is being visited. On a component's own `accept` there is none, and this is None.")
        .def_prop_ro(
            "depth", [](const VisitObject& self) { return self.get().depth(); },
            "0 at the node where the traversal began.")
        .def_prop_ro(
            "dt", [](const VisitObject& self) { return self.get().dt(); }, "The time step, in seconds.")
        .def_prop_ro(
            "event", [](const VisitObject& self) { return SentEvent::python_event_of(self.get().event()); },
            nb::sig("def event(self) -> Event | None"), "The event that travels with the visit, if one does.")
        .def(
            "prune", [](const VisitObject& self) { self.get().prune(); },
            "Skips this node's children, unless they have been visited already.")
        .def(
            "stop", [](const VisitObject& self) { self.get().stop(); },
            "Ends the traversal. Only `leave` is still called, for the nodes that were entered.");
}

void bind_trace_step(nb::module_& module) {
    static constexpr std::array kinds{"enter", "visit", "entity", "leave", "edits"};
    static constexpr std::array dispatches{"handled", "falls_back", "skipped"};
    nb::class_<TraceStep>(module, "TraceStep", nb::is_final(),
                          "One call that a traversal made, or decided not to make.")
        .def_prop_ro(
            "kind", [](const TraceStep& step) { return kinds.at(static_cast<std::size_t>(step.kind)); },
            "`enter`, `visit`, `entity`, `leave`, or `edits` for the edits that waited.")
        .def_prop_ro(
            "dispatch",
            [](const TraceStep& step) { return dispatches.at(static_cast<std::size_t>(step.dispatch)); },
            "`handled`, `falls_back` or `skipped`.")
        .def_prop_ro(
            "node", [](const TraceStep& step) { return or_none(step.node); }, "None if it is gone.")
        .def_prop_ro("effects", effects_of, "What came of it, a line each, such as `mass 100 -> 0`.")
        .def_ro("traversal", &TraceStep::traversal, "Counts the traversals of one trace, from 1.")
        .def_ro("system", &TraceStep::system, "The system's name.")
        .def_ro("path", &TraceStep::path, "The node's path at the time.")
        .def_ro("depth", &TraceStep::depth, "Below the node where the traversal began.")
        .def_ro("components", &TraceStep::components,
                "The component's real type; for an entity, those that are required.")
        .def_ro("hop_one", &TraceStep::hop_one, "Such as `Health::accept`.")
        .def_ro("hop_two", &TraceStep::hop_two,
                "Such as `Repair::mend(Health&)`. Empty if the component was skipped.")
        .def_ro("reason", &TraceStep::reason, "Why a base's handler was chosen, or none.")
        .def("__str__", [](const TraceStep& step) { return spell_trace({&step}, 0).first; })
        .def("__repr__", [](const TraceStep& step) {
            return make_text("<TraceStep " + step.path + ' ' +
                             (step.hop_two.empty() ? "skipped" : step.hop_two) + '>');
        });
    module.def("spell_trace", spell_trace);
}

}  // namespace

void bind_systems(nb::module_& module) {
    bind_visit(module);
    bind_trace_step(module);

    nb::class_<SystemHandle>(module, "SystemHandle")
        .def_prop_ro("name", [](const SystemHandle& self) { return self.shared->system().name(); })
        .def_prop_ro("owner", [](const SystemHandle& self) { return self.shared->owner(); })
        .def_prop_ro(
            "settings",
            [](const SystemHandle& self) {
                return self.settings != nullptr ? std::optional{self.settings} : std::nullopt;
            },
            nb::rv_policy::reference)
        .def("read",
             [](const SystemHandle& self, std::string_view name) {
                 const auto [shape, value] = locate_setting(self, name);
                 return to_plain_data(shape, value);
             })
        .def(
            "write",
            [](const SystemHandle& self, std::string_view name, nb::handle data) {
                const auto [shape, value] = locate_setting(self, name);
                const Store store = from_plain_data(shape, data);
                const SystemUse is_idle{self.shared};
                store(value);
            },
            "name"_a, "data"_a.none());

    module.def("make_python_system", make_python_system)
        .def("make_cpp_system", make_cpp_system)
        .def("traverse",
             [](Subtree from, const SystemHandle& system, nb::handle given) {
                 const RunOptions options{given, from.host()};
                 traverse(from.top, SystemUse{system.shared}.system(), options.get());
             })
        .def(
            "node_accept",
            [](Subtree node, const SystemHandle& system, nb::handle event) {
                if (event.is_none()) return node.top.accept(SystemUse{system.shared}.system());
                const SentEvent sent{event};
                node.top.accept(SystemUse{system.shared}.system(), sent.event());
            },
            "node"_a, "system"_a, "event"_a.none())
        .def("send",
             [](Subtree root, const SystemHandle& system, nb::handle event) {
                 const SentEvent sent{event};
                 send(root.scene(), SystemUse{system.shared}.system(), sent.event());
             })
        .def("bubble",
             [](Subtree from, const SystemHandle& system, nb::handle event) {
                 const SentEvent sent{event};
                 return or_none(bubble(from.top, SystemUse{system.shared}.system(), sent.event()));
             })
        .def("explain", explain_run)
        .def("tabulate_dispatch", tabulate_dispatch);
}

}  // namespace bough::python
