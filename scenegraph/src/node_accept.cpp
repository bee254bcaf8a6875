#include <bough/framework/detail/system_access.hpp>
#include <bough/scenegraph/detail/agenda.hpp>
#include <bough/scenegraph/node.hpp>
#include <bough/scenegraph/visit.hpp>

#include <algorithm>
#include <iterator>

namespace bough {
namespace detail {
namespace {

/// Unlike a traversal, this sees components however new they are: the caller has named the node.
void accept_node(Node node, System& system, const Event* event) {
    Storage& storage = NodeAccess::storage(node);
    Cursor cursor{.storage = &storage, .event = event};
    cursor.move_to(NodeAccess::row(node), 0);
    storage.freeze([&] {
        if (const auto process_node = SystemAccess::handlers(system).system_class().process_node) {
            return process_node(system, cursor);
        }
        const Agenda agenda{system, storage, true};
        std::vector<Agenda::Item> own;
        std::ranges::copy_if(agenda.items(), std::back_inserter(own),
                             [&](const Agenda::Item& item) { return item.column->contains(cursor.row); });
        for (const Agenda::Item& item : own) {
            if (!cursor.stopped) agenda.visit(item, cursor);
        }
    });
}

}  // namespace
}  // namespace detail

void Node::accept(System& system) const { detail::accept_node(*this, system, nullptr); }

void Node::accept(System& system, const Event& event) const { detail::accept_node(*this, system, &event); }

}  // namespace bough
