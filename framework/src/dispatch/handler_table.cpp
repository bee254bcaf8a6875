#include <bough/framework/detail/dispatch/handler_table.hpp>

#include <boost/container/small_vector.hpp>

#include <limits>

namespace bough::detail {

namespace {

std::vector<BaseClass> bases_for(const SystemClass& system_class, const TypeInfo& type) {
    std::vector<BaseClass> bases;
    if (system_class.script_bases != nullptr) {
        for (const TypeKey key : system_class.script_bases(type))
            bases.push_back({.key = key, .distance = static_cast<int>(bases.size()) + 1, .upcast = {}});
        if (!bases.empty()) return bases;
    }

    boost::container::small_vector<const TypeInfo*, 8> handled;
    for (const Handler& handler : system_class.handlers) {
        if (handler.type != nullptr) handled.push_back(handler.type);
    }
    bases = all_bases(type, {handled.data(), handled.size()});
    if (system_class.script_bases != nullptr) {
        for (BaseClass& base : bases) base.upcast = {};
    }
    return bases;
}

}  // namespace

Route choose_route(const SystemClass& system_class, const TypeInfo& type) {
    std::vector<BaseClass> candidates = bases_for(system_class, type);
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
