#include "node_accept.hpp"

#include <bough/framework/detail/dispatch/system_access.hpp>
#include <bough/scenegraph/detail/editing/freeze.hpp>
#include <bough/scenegraph/detail/traversal/visit_plan.hpp>
#include <bough/scenegraph/node.hpp>
#include <bough/scenegraph/visit.hpp>

#include <boost/container/small_vector.hpp>

#include <algorithm>
#include <iterator>

namespace bough {
namespace detail {

// Unlike a traversal, this sees components however new they are: the caller has named the node.
bool accept_node(Node node, System& system, const Event* event,
                 const std::function<bool(const TypeInfo&)>& wanted) {
    Storage& storage = NodeAccess::storage(node);
    Cursor cursor{.storage = &storage, .event = event};
    cursor.move_to(NodeAccess::row(node), 0);
    const auto is_wanted = [&](const TypeInfo& type) {
        const Column* column = storage.columns.find(type);
        return column != nullptr && column->contains(cursor.row) && (!wanted || wanted(type));
    };
    freeze(storage, [&] {
        const SystemClass& system_class = SystemAccess::handlers(system).system_class();
        if (system_class.process_node != nullptr) {
            if (std::ranges::any_of(system_class.terms,
                                    [&](const Handler& term) { return is_wanted(*term.type); }))
                system_class.process_node(system, cursor);
            return;
        }
        boost::container::small_vector<Column*, 16> own;
        std::ranges::copy_if(storage.columns.around(cursor.row), std::back_inserter(own),
                             [&](const Column* column) { return is_wanted(column->type()); });
        const VisitPlan plan{system, storage, {own.data(), own.size()}, true};
        for (const VisitPlan::Item& item : plan.items()) {
            if (!cursor.stopped) plan.visit(item, cursor);
        }
    });
    return cursor.stopped;
}

}  // namespace detail

void Node::accept(System& system) const { detail::accept_node(*this, system, nullptr); }

void Node::accept(System& system, const Event& event) const { detail::accept_node(*this, system, &event); }

}  // namespace bough
