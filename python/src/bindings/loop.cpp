// The system manager, and what follows its frames: the history and the inspector.
#include <bough/inspector/inspector.hpp>
#include <bough/scenegraph/fixed_step.hpp>
#include <bough/scenegraph/history.hpp>
#include <bough/scenegraph/system_manager.hpp>

#include "bindings.hpp"
#include "systems/manager.hpp"
#include "systems/run_options.hpp"

namespace bough::python {
namespace {

/// A History or an Inspector, with the manager that it follows, if any.
template <class T>
struct Follower {
    std::shared_ptr<Manager> manager;
    T value;
};

using ManagerHandle = Dependent<Manager>;
using HistoryHandle = Dependent<Follower<History>>;
using InspectorHandle = Dependent<Follower<Inspector>>;

SystemManager& managed(Manager& manager) { return manager.systems; }
template <class T>
T& managed(Follower<T>& follower) {
    return follower.value;
}

/// Binds a member of a SystemManager, a History or an Inspector.
template <class Handle, class Result, class Class, class... Arguments>
auto member_of(Result (Class::*member)(Arguments...)) {
    return [member](const Handle& handle, Arguments... arguments) {
        return handle.use([&](auto& held) { return (managed(held).*member)(arguments...); });
    };
}

template <class Handle, class Result, class Class, class... Arguments>
auto member_of(Result (Class::*member)(Arguments...) const) {
    return [member](const Handle& handle, Arguments... arguments) {
        return handle.use([&](auto& held) { return (managed(held).*member)(arguments...); });
    };
}

nb::object python_system_of(const System* system) {
    return system != nullptr ? SharedSystem::find(*system)->owner() : nb::none();
}

void bind_manager(nb::module_& module) {
    using Names = std::vector<std::string>;
    nb::class_<ManagerHandle>(module, "Manager")
        .def("__init__",
             [](ManagerHandle* self, Node from) {
                 ::new (self) ManagerHandle{SceneHost::of(from), std::make_shared<Manager>(from)};
             })
        .def("add",
             [](const ManagerHandle& self, const SystemHandle& system, int priority, Names after,
                Names before) {
                 self.use([&](Manager& manager) {
                     manager.add(system.shared, {priority, std::move(after), std::move(before)});
                 });
             })
        .def("update",
             [](const ManagerHandle& self, nb::handle given) {
                 const RunOptions options{given, self.host()};
                 self.use([&](Manager& manager) { manager.update(options.get()); }, Use::Of::blocks);
             })
        .def("find",
             [](const ManagerHandle& self, std::string_view text, bool may_lack) {
                 return self.use([&](Manager& manager) {
                     return python_system_of(may_lack ? manager.systems.find(text)
                                                      : &manager.systems.at(text));
                 });
             })
        .def("timings",
             [](const ManagerHandle& self) {
                 std::vector<std::tuple<std::string, std::uint64_t, double, double>> timings;
                 for (const SystemTiming& timing :
                      self.use([](Manager& manager) { return manager.systems.timings(); }))
                     timings.emplace_back(timing.name, timing.frames, timing.total_seconds,
                                          timing.worst_seconds);
                 return timings;
             })
        .def("close", &ManagerHandle::close)
        .def("start", member_of<ManagerHandle>(&SystemManager::start))
        .def("stop", member_of<ManagerHandle>(&SystemManager::stop))
        .def("set_enabled", member_of<ManagerHandle>(&SystemManager::set_enabled))
        .def("enabled", member_of<ManagerHandle>(&SystemManager::enabled))
        .def("running", member_of<ManagerHandle>(&SystemManager::running))
        .def("frame", member_of<ManagerHandle>(&SystemManager::frame));

    nb::class_<FixedStep>(module, "FixedStep")
        .def(nb::init<double, double>())
        .def("advance", nb::overload_cast<double>(&FixedStep::advance))
        .def("dt", &FixedStep::dt)
        .def("alpha", &FixedStep::alpha);
}

void bind_history(nb::module_& module) {
    const auto make = [](HistoryHandle* self, Subtree root, const ManagerHandle* systems,
                         std::size_t budget) {
        std::shared_ptr<Manager> manager = systems != nullptr ? systems->share() : nullptr;
        if (manager) manager->note_follower();
        History history = manager ? History{manager->systems, budget} : History{root.scene(), budget};
        ::new (self) HistoryHandle{
            root.host(), std::make_shared<Follower<History>>(Follower<History>{manager, std::move(history)})};
    };
    const auto last_change = [](const HistoryHandle& self, Node node, std::string_view field) {
        const auto change =
            self.use([&](Follower<History>& history) { return history.value.last_change(node, field); });
        return change ? std::optional{std::tuple{change->step, change->author, change->before}}
                      : std::nullopt;
    };
    nb::class_<HistoryHandle>(module, "History")
        .def("__init__", make, "root"_a, "systems"_a.none(), "budget"_a)
        .def("last_change", last_change)
        .def("close", &HistoryHandle::close)
        .def("commit", member_of<HistoryHandle>(&History::commit))
        .def("has_changes", member_of<HistoryHandle>(&History::has_changes))
        .def("undo", member_of<HistoryHandle>(&History::undo))
        .def("redo", member_of<HistoryHandle>(&History::redo))
        .def("go_to", member_of<HistoryHandle>(&History::go_to))
        .def("position", member_of<HistoryHandle>(&History::position))
        .def("size", member_of<HistoryHandle>(&History::size))
        .def("oldest", member_of<HistoryHandle>(&History::oldest))
        .def("label", member_of<HistoryHandle>(&History::label));
    module.attr("default_history_budget") = History::default_budget;
}

void bind_inspector(nb::module_& module) {
    const auto make = [](InspectorHandle* self, nb::handle owner, const ManagerHandle& systems,
                         std::uint16_t port, std::string title, bool record_at_once, bool stay_paused) {
        SceneHost& host = systems.host();
        const Use use{host, Use::Of::components};
        const auto while_paused = [&host, owner = nb::weakref{owner}] {
            if (const nb::object inspector = owner(); !inspector.is_none())
                host.call_back([&] { inspector.attr("_while_paused")(); });
        };
        const std::shared_ptr<Manager> manager = systems.share();
        manager->note_follower();
        Inspector inspector{manager->systems,
                            {.port = port,
                             .title = std::move(title),
                             .record_at_once = record_at_once,
                             .stay_paused = stay_paused,
                             .while_paused = while_paused}};
        ::new (self) InspectorHandle{
            host, std::make_shared<Follower<Inspector>>(Follower<Inspector>{manager, std::move(inspector)})};
    };
    nb::class_<InspectorHandle>(module, "Inspector")
        .def("__init__", make)
        .def("close", &InspectorHandle::close)
        .def("url", member_of<InspectorHandle>(&Inspector::url))
        .def("poll", member_of<InspectorHandle>(&Inspector::poll))
        .def("pause", member_of<InspectorHandle>(&Inspector::pause))
        .def("resume", member_of<InspectorHandle>(&Inspector::resume));
}

}  // namespace

void bind_loop(nb::module_& module) {
    bind_manager(module);
    bind_history(module);
    bind_inspector(module);
}

}  // namespace bough::python
