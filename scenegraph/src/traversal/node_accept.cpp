#include "node_accept.hpp"

#include <bough/framework/detail/dispatch/system_access.hpp>
#include <bough/scenegraph/detail/editing/freeze.hpp>
#include <bough/scenegraph/detail/traversal/steps.hpp>
#include <bough/scenegraph/node.hpp>

#include <boost/container/small_vector.hpp>

#include <algorithm>
#include <iterator>

namespace bough {
namespace detail {

// Unlike a traversal, this sees components however new they are: the caller has named the node.
bool accept_node(Node node, System& system, const Event* event, const WantedTypes& wanted) {
    Storage& storage = NodeAccess::storage(node);
    Cursor cursor{.storage = &storage, .event = event};
    cursor.move_to(NodeAccess::row(node), 0);
    const auto is_wanted = [&](const TypeInfo& type) {
        const Column* column = storage.columns.find(type);
        return column != nullptr && column->contains(cursor.row) && (!wanted || wanted(type));
    };
    Freeze frozen{storage};
    const SystemClass& system_class = SystemAccess::handlers(system).system_class();
    const std::vector<Handler>& terms = system_class.terms;
    if (!system_class.is_entity_system()) {
        boost::container::small_vector<Column*, 16> own;
        std::ranges::copy_if(storage.columns.around(cursor.row), std::back_inserter(own),
                             [&](const Column* column) { return is_wanted(column->type()); });
        const VisitPlan plan{system, storage, {own.data(), own.size()}, true};
        VisitorSteps{system, cursor, plan.items(), false}.accept();
    } else if (std::ranges::any_of(terms, [&](const Handler& term) { return is_wanted(*term.type); })) {
        const Filter filter{storage, terms, nullptr, false};
        EntitySteps{system, cursor, filter}.accept();
    }
    frozen.thaw();
    return cursor.stopped;
}

}  // namespace detail

void Node::accept(System& system) const { detail::accept_node(*this, system, nullptr); }

void Node::accept(System& system, const Event& event) const { detail::accept_node(*this, system, &event); }

}  // namespace bough
