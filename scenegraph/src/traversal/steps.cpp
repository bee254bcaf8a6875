#include <bough/scenegraph/detail/traversal/steps.hpp>

#include <bough/framework/detail/dispatch/system_access.hpp>
#include <bough/scenegraph/detail/traversal/call_observer.hpp>
#include <bough/scenegraph/visit.hpp>

namespace bough::detail {
namespace {

const SystemClass& class_of(const System& system) { return SystemAccess::handlers(system).system_class(); }

/// The component in one row, which counts as written both before and after a handler that writes.
class MarkedSubject : public Subject {
public:
    MarkedSubject(Column& column, Row row, bool writes)
        : Subject{column.type(), column.at(row), writes}, column_{column}, row_{row} {
        if (written) column.give_out(row);
    }
    MarkedSubject(const MarkedSubject&) = delete;
    MarkedSubject& operator=(const MarkedSubject&) = delete;
    ~MarkedSubject() { mark(); }

    void mark() {
        if (written) column_.writes.mark(block_of(row_), mask_of(row_));
    }

private:
    Column& column_;
    Row row_;
};

}  // namespace

void Steps::enter() const {
    if (class_of(system_).enter == nullptr) return;
    const ObservedCall observed =
        cursor_.observer != nullptr ? cursor_.observer->begin_enter() : ObservedCall{};
    Visit at{cursor_};
    class_of(system_).enter(system_, at);
}

void Steps::leave() const {
    if (class_of(system_).leave == nullptr) return;
    const ObservedCall observed =
        cursor_.observer != nullptr ? cursor_.observer->begin_leave() : ObservedCall{};
    Visit at{cursor_};
    class_of(system_).leave(system_, at);
}

void VisitorSteps::accept() const {
    HandlerTable& handlers = SystemAccess::handlers(system_);
    CallObserver* observer = cursor_.observer;
    Visit at{cursor_};
    for (const auto& [column, route, takes_hops] : items_) {
        if (cursor_.stopped) return;
        if (visible_only_ && !column->shows(cursor_.row)) continue;
        MarkedSubject subject{*column, cursor_.row, route.handler != nullptr && route.handler->writes};
        const TypeInfo& type = subject.type;
        void* component = subject.address;

        if (!takes_hops && route.handler != nullptr) {
            const HandlerTable::Scope lone{handlers, {}};
            route.handler->call(system_, {route.upcast.of_stored(component), &type, &at});
            continue;
        }
        const HandlerTable::Scope scope{handlers, {.visit = &at, .subject = &subject}};
        const ObservedCall observed =
            observer != nullptr ? observer->begin_hop_one(type, component) : ObservedCall{};
        if (type.as_component != nullptr) {
            type.as_component(component)->accept(system_);  // Hop one.
        } else {
            type.accept(component, system_, type);
        }
        if (observer != nullptr) subject.mark();  // For a trace's listener, which is called first.
    }
}

void EntitySteps::accept() const {
    const bool passes = filter_.passes(cursor_.row);
    const ObservedCall observed =
        cursor_.observer != nullptr ? cursor_.observer->begin_entity(passes) : ObservedCall{};
    if (passes) class_of(system_).process_node(system_, filter_, cursor_);
}

}  // namespace bough::detail
