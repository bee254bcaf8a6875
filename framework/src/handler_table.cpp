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

void HandlerTable::dispatch_observed(System& system, const TypeInfo& type, void* component) {
    const Route chosen = route(type);
    observer_->hop_two(type, component, chosen, [&] { follow(chosen, system, type, component); });
}

const Route& HandlerTable::add_route(const TypeInfo& type) {
    return routes_.insert(type.key, choose_route(*class_, type));
}

}  // namespace bough::detail
