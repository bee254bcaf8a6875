#include <bough/framework/component.hpp>

#include <bough/framework/detail/system_access.hpp>

namespace bough {

void Component::accept(System& system, const Event& event) {
    const detail::HandlerTable::Scope scope{detail::SystemAccess::handlers(system), {.event = &event}};
    accept(system);
}

}  // namespace bough
