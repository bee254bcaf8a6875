#include "run_options.hpp"

namespace bough::python {
namespace {

std::vector<const SentEvent*> events_under_way;

std::any value_for_cpp(nb::handle value) {
    if (PyBool_Check(value.ptr())) return nb::cast<bool>(value);
    if (int whole = 0; nb::try_cast(value, whole, false)) return whole;
    if (PyFloat_Check(value.ptr())) return PyFloat_AsDouble(value.ptr());
    if (std::string text; nb::try_cast(value, text, false)) return text;
    if (NodeObject* node = nullptr; nb::try_cast(value, node) && node != nullptr) return node->node;
    return {};
}

}  // namespace

SentEvent::SentEvent(nb::handle python_event)
    : python_event_{nb::borrow(python_event)},
      event_{utf8_of(python_event.attr("name")), value_for_cpp(nb::object{python_event.attr("value")})} {
    events_under_way.push_back(this);
}

SentEvent::~SentEvent() { std::erase(events_under_way, this); }

nb::object SentEvent::python_event_of(const Event* event) {
    for (const SentEvent* sent : events_under_way) {
        if (&sent->event_ == event) return sent->python_event_;
    }
    return nb::none();
}

RunOptions::RunOptions(nb::handle given, SceneHost& host) {
    using Given = std::tuple<int, float, nb::object, nb::object, bool, bool, unsigned>;
    const auto [order, dt, event, trace, per_object, strict, threads] = nb::cast<Given>(given);
    options_ = {.order = static_cast<Order>(order),
                .dt = dt,
                .per_object = per_object,
                .strict = strict,
                .threads = threads};
    if (!event.is_none()) options_.event = &event_.emplace(event).event();
    if (trace.is_none()) return;

    const auto count_traversal = [this, trace] {
        const Seal sealed;
        traversals_.push_back(nb::cast<std::size_t>(trace.attr("_begin_traversal")()));
    };
    const auto record = [this, &host, trace](TraceStep step) {
        step.traversal = traversals_.at(step.traversal - 1);
        host.call_back([&] { trace.attr("_record")(std::move(step)); });
    };
    options_.trace = &trace_.emplace(record, count_traversal);
}

}  // namespace bough::python
