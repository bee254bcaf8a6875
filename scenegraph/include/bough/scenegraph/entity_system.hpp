#pragma once

#include <bough/framework/system.hpp>
#include <bough/scenegraph/detail/tracing/run_traverser.hpp>
#include <bough/scenegraph/detail/traversal/run_entities.hpp>
#include <bough/scenegraph/scene.hpp>
#include <bough/scenegraph/traverse.hpp>
#include <bough/scenegraph/visit.hpp>

#include <string>
#include <utility>

namespace bough {

/// A system for the nodes that have all of Ts, matched by exact type. `Self` has a public
///
///     void process_entity(Ts&...)    or    void process_entity(Ts&..., Visit&)
///
/// The list may also hold the filters of filters.hpp. `const`, `enter`, `leave` and `independent` work as for
/// a Visitor.
template <class Self, class... Ts>
class EntitySystem : public System, public detail::NoHooks {
public:
    EntitySystem() : EntitySystem{""} {}
    explicit EntitySystem(std::string name, std::string type = "", std::string id = "")
        : System{detail::entity_system_class<Self, EntitySystem, Ts...>(), std::move(name), std::move(type),
                 std::move(id)} {}

    void run(Node from, const Options& options) override {
        if constexpr (detail::check_entity_system<Self, EntitySystem, Ts...>()) {
            if (detail::wants_real_hops(from, options))
                return detail::run_traverser(*this, from, options, detail::pass_of<Self>, &unseen_);
            detail::run_entity_system<Self, Ts...>(static_cast<Self&>(*this), from, options, unseen_);
        }
    }

private:
    detail::UnseenChanges unseen_;
};

}  // namespace bough
