#include <bough/framework/detail/dispatch/lookup.hpp>

#include <bough/framework/component.hpp>
#include <bough/framework/error.hpp>

namespace bough::detail {
namespace {

/// A scene refuses `Shield : Visitable<Health>` when it is compiled, but a lone accept never names Shield.
void require_real_type(const TypeInfo& type, void* object) {
    if (type.accept_kind != Accept::generated) return;
    const Component& component = *type.as_component(object);
    if (typeid(component) == *type.cpp_type || type.is_instance(component)) return;
    const std::string name = short_name(typeid(component));
    throw Error("cannot visit a " + name + ": it derives from Visitable<" + type.name +
                ">, but must name itself there, as in Visitable<" + name + ">");
}

}  // namespace

Lookup::Lookup(HandlerTable& table, TypeOf type, void* component) : Lookup{table, type(), component} {}

Lookup::Lookup(HandlerTable& table, const TypeInfo& type, void* component)
    : lone_{table, {}}, observed_{begin(table, type, component)} {}

Lookup::~Lookup() noexcept(false) = default;

ObservedCall Lookup::begin(HandlerTable& table, const TypeInfo& type, void* component) {
    const HandlerContext context = lone_.outer();
    Subject* subject = context.subject;
    const bool is_stored =
        subject != nullptr && subject->address == component && subject->type.key == type.key;
    if (!is_stored) {  // Otherwise its scene is frozen.
        require_real_type(type, component);
        pin_.emplace(component);
    }

    const Route& route = table.route(type);
    if (const Handler* handler = route.handler) {
        entry = handler->call;
        void* converted = is_stored ? route.upcast.of_stored(component) : route.upcast(component);
        arguments = {converted, &type, context.visit, context.event};
        // A script marks a stored component itself, but has no handle to a part of one.
        if (subject != nullptr && (handler->writes || (handler->script_name != nullptr && !is_stored)))
            subject->written = true;
    }
    if (table.observer() == nullptr) return {};
    return table.observer()->begin_hop_two(type, component, route);
}

}  // namespace bough::detail
