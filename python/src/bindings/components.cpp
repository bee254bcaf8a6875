// What `bough.Component` is written on.
#include <bough/framework/text.hpp>
#include <bough/scenegraph/named_events.hpp>
#include <bough/scenegraph/script_type.hpp>

#include "base/scoped.hpp"
#include "bindings.hpp"
#include "components/field_descriptor.hpp"
#include "systems/python_system.hpp"
#include "systems/run_options.hpp"
#include "systems/system_handle.hpp"

namespace bough::python {
namespace {

template <class Body>
auto with_stored(nb::handle component, const Body& body) {
    ComponentState& state = state_of(component);
    const Access access{state};
    if (state.host == nullptr)
        throw Error("this " + printable(state.type->name) + " is not in a scene: add it to a node first");
    return body(state.stored);
}

nb::object copy_component(nb::handle component) {
    ComponentState& original = state_of(component);
    nb::object copy = nb::module_::import_("bough._core")
                          .attr("ComponentBase")
                          .attr("__new__")(original.type->python_class);
    const std::shared_ptr<OwnedValue> pinned = original.free;
    state_of(copy).free = std::make_shared<OwnedValue>(*original.type->info, OwnedValue::From::copying,
                                                       Access{original}.data());
    return copy;
}

/// A lone `accept`, or only its second hop. Returns what a Python handler does.
nb::object make_hops(nb::handle component, const SystemHandle& system, nb::handle event, bool both) {
    std::optional<SentEvent> sent;
    if (!event.is_none()) sent.emplace(event);
    ComponentState& state = state_of(component);
    const TypeInfo& type = *state.type->info;
    const SystemUse running{system.shared, SystemUse::For::anything_else};
    const std::shared_ptr<OwnedValue> pinned = state.free;
    const Access access{state};
    std::optional<SceneFreeze> frozen;
    if (state.host != nullptr) frozen.emplace(state.host->scene());

    LoneSubject subject{component, access.data()};
    const bool may_be_written = frozen && !system.shared->is_python() && running.system().handles(type);
    const auto hop = [&] {
        const reflection::Hops hops =
            both && !type.is_scripted ? reflection::Hops::both : reflection::Hops::second;
        reflection::dispatch_erased(running.system(), type, access.data(), hops,
                                    sent ? &sent->event() : nullptr);
    };
    frozen ? state.host->call_back(hop) : hop();
    if (may_be_written) access.mark_written();
    if (frozen) frozen->thaw();
    return subject.result;
}

}  // namespace

void bind_components(nb::module_& module) {
    module
        .def(
            "type_of", [](nb::handle python_class) { return &component_type_of(python_class); },
            nb::rv_policy::reference)
        .def("read_field", read_field)
        .def("write_field", write_field, "component"_a, "name"_a, "data"_a.none())
        .def("peek",
             [](nb::handle read) {
                 const Scoped peeking{this_thread().is_peeking, true};
                 return read();
             })
        .def("copy_component", copy_component)
        .def("make_hops", make_hops, "component"_a, "system"_a, "event"_a.none(), "both"_a)
        .def("is_usable",
             [](nb::handle component) {
                 const ComponentState& state = state_of(component);
                 return state.host != nullptr ? static_cast<bool>(state.stored)
                                              : state.free || state.lent != nullptr;
             })
        .def("is_stored", [](nb::handle component) { return state_of(component).host != nullptr; })
        .def("node_of",
             [](nb::handle component) {
                 return with_stored(component, [](const AnyRef& stored) { return stored.node(); });
             })
        .def("name_of",
             [](nb::handle component) {
                 return with_stored(component, [](const AnyRef& stored) { return stored.name(); });
             })
        .def("id_of",
             [](nb::handle component) {
                 return with_stored(component, [](const AnyRef& stored) { return stored.id(); });
             })
        .def("set_label",
             [](nb::handle component, std::string_view text, bool is_id) {
                 with_stored(component, [&](const AnyRef& stored) {
                     is_id ? stored.set_id(text) : stored.set_name(text);
                 });
             })
        .def("set_subscribed", [](nb::handle component, std::string_view event, bool on) {
            with_stored(component, [&](const AnyRef& stored) {
                on ? subscribe(stored, event) : unsubscribe(stored, event);
            });
        });
}

}  // namespace bough::python
