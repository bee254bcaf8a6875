#include "node_accept.hpp"

#include <bough/framework/detail/system_access.hpp>
#include <bough/scenegraph/detail/agenda.hpp>
#include <bough/scenegraph/node.hpp>
#include <bough/scenegraph/visit.hpp>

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
        const Column* column = storage.find_column(type);
        return column != nullptr && column->contains(cursor.row) && (!wanted || wanted(type));
    };
    storage.freeze([&] {
        const SystemClass& system_class = SystemAccess::handlers(system).system_class();
        if (system_class.process_node != nullptr) {
            if (std::ranges::any_of(system_class.terms,
                                    [&](const Handler& term) { return is_wanted(*term.type); }))
                system_class.process_node(system, cursor);
            return;
        }
        const Agenda agenda{system, storage, true};
        std::vector<Agenda::Item> own;
        std::ranges::copy_if(agenda.items(), std::back_inserter(own),
                             [&](const Agenda::Item& item) { return is_wanted(item.column->type()); });
        for (const Agenda::Item& item : own) {
            if (!cursor.stopped) agenda.visit(item, cursor);
        }
    });
    return cursor.stopped;
}

}  // namespace detail

void Node::accept(System& system) const { detail::accept_node(*this, system, nullptr); }

void Node::accept(System& system, const Event& event) const { detail::accept_node(*this, system, &event); }

}  // namespace bough
