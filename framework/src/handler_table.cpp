#include <bough/framework/detail/handler_table.hpp>

#include <limits>

namespace bough::detail {

Route choose_route(const SystemClass& system_class, const TypeInfo& type) {
    std::vector<BaseClass> candidates = base_classes(*type.cpp_type);
    candidates.push_back({.key = type.key, .distance = 0, .upcast = {}});

    Route best;
    int best_distance = std::numeric_limits<int>::max();
    for (const Handler& handler : system_class.handlers) {
        if (handler.type == nullptr) {
            if (best.handler == nullptr) best.handler = &handler;
            continue;
        }
        for (const BaseClass& candidate : candidates) {
            if (candidate.key != handler.type->key || candidate.distance >= best_distance) continue;
            best = {&handler, candidate.upcast};
            best_distance = candidate.distance;
        }
    }
    return best;
}

void HandlerTable::dispatch(System& system, const TypeInfo& type, void* component) {
    const Route& found = route(type);
    const Handler* handler = found.handler;
    void* subject = found.upcast(component);
    const auto call = [&] {
        if (handler != nullptr) handler->call(system, subject, type);
    };
    observer_ != nullptr ? observer_->hop_two(type, component, Route{found}, call) : call();
}

void HandlerTable::look_up_and_call(System& system, TypeOf type_of, void* component) {
    const TypeInfo& type = type_of();
    const Route& found = route(type);
    if (observer_ == nullptr && found.handler != nullptr && found.upcast.offset == 0 &&
        found.upcast.virtual_steps.empty())
        latest_ = {type_of, &type, found.handler->call};
    dispatch(system, type, component);
}

const Route& HandlerTable::add_route(const TypeInfo& type) {
    return routes_.insert(type.key, choose_route(*class_, type));
}

}  // namespace bough::detail
