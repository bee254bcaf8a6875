#include <bough/framework/detail/dispatch/handler_table.hpp>

#include <bough/framework/detail/dispatch/pin.hpp>

#include <boost/container/small_vector.hpp>

#include <limits>

namespace bough::detail {

Route choose_route(const SystemClass& system_class, const TypeInfo& type) {
    boost::container::small_vector<const TypeInfo*, 8> handled;
    for (const Handler& handler : system_class.handlers) {
        if (handler.type != nullptr) handled.push_back(handler.type);
    }
    std::vector<BaseClass> candidates = base_classes(type, {handled.data(), handled.size()});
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
    const bool is_stored = is_subject(type, component);
    void* argument = is_stored ? found.upcast.of_stored(component) : found.upcast(component);
    const auto call = [&] {
        if (handler != nullptr) handler->call(system, argument, type);
    };

    if (context_.subject != nullptr && handler != nullptr && handler->writes)
        context_.subject->written = true;
    const auto observed_call = [&] {
        observer_ != nullptr ? observer_->hop_two(type, component, Route{found}, call) : call();
    };
    if (is_stored) return observed_call();  // Its scene is frozen.
    const Pin pin{component};
    observed_call();
}

bool HandlerTable::is_subject(const TypeInfo& type, const void* component) const {
    const Subject* subject = context_.subject;
    return subject != nullptr && subject->address == component && subject->type.key == type.key;
}

const Route& HandlerTable::add_route(const TypeInfo& type) {
    return routes_.insert(route_key(type), choose_route(*class_, type));
}

}  // namespace bough::detail
