#include <bough/framework/system.hpp>

#include <bough/framework/detail/dispatch/system_access.hpp>

#include <utility>

namespace bough {

System::System(const detail::SystemClass& system_class, std::string name, std::string type, std::string id)
    : handlers_{system_class}, name_{std::move(name)}, type_{std::move(type)}, id_{std::move(id)} {
    if (name_.empty()) name_ = system_class.name;
    if (type_.empty()) type_ = system_class.name;
    if (id_.empty()) id_ = reflection::type_id(type_);
}

void Component::accept(System& system, const Event& event) {
    detail::HandlerTable& handlers = detail::SystemAccess::handlers(system);
    const detail::HandlerTable::Scope scope{handlers, {.event = &event, .subject = handlers.context.subject}};
    accept(system);
}

}  // namespace bough
