#include <bough/framework/detail/dispatch/handler_table.hpp>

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

const Route& HandlerTable::add_route(const TypeInfo& type) {
    return routes_.insert(route_key(type), choose_route(*class_, type));
}

}  // namespace bough::detail
