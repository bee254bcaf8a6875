#include "forecast.hpp"

#include <bough/scenegraph/detail/storage/node_access.hpp>

namespace bough::detail {

void Forecast::prepare_move(Node node, Node parent) {
    moves_.try_emplace(node);
    make_room(moves_[parent].arrivals);
}

void Forecast::note_move(Node node, Node parent) noexcept {
    moves_.find(node)->second.parent = parent;
    moves_.find(parent)->second.arrivals.push_back(node);
}

Node Forecast::parent_of(Node node) const {
    const Node parent = moves_of(node).parent;
    return parent ? parent : node.parent();
}

bool Forecast::subtree_contains(Node top, Node node) const {
    if (moves_.empty()) return storage_.tree.subtree_contains(NodeAccess::slot(top), NodeAccess::slot(node));
    if (!top.first_child() && moves_of(top).arrivals.empty()) return node == top;
    // Counted, since an edit that failed can leave the forecast with a loop in it.
    for (std::size_t steps = storage_.tree.size(); node && steps > 0; --steps, node = parent_of(node)) {
        if (node == top) return true;
    }
    return false;
}

bool Forecast::dooms(Node node) {
    if (doomed_.untouched()) {
        if (unmarked_tops_.empty()) return false;
        rows_marked_ = storage_.layout.row_count();
    }
    for (; rows_marked_ < storage_.layout.row_count(); ++rows_marked_) {
        if (storage_.layout.is_destroyed(rows_marked_)) continue;
        const Node born = NodeAccess::at_row(storage_, rows_marked_);
        if (doomed_.contains(NodeAccess::row(parent_of(born)))) mark_doomed(born);
    }
    for (; !unmarked_tops_.empty(); unmarked_tops_.pop_back()) mark_doomed(unmarked_tops_.back());
    return doomed_.contains(NodeAccess::row(node));
}

void Forecast::mark_doomed(Node top) {
    std::vector<Node> marked;
    const auto mark = [&](Node node) {
        if (!node || doomed_.contains(NodeAccess::row(node))) return;
        marked.push_back(node);
        doomed_.add(NodeAccess::row(node));
    };
    try {
        mark(top);
        // NOLINTNEXTLINE(modernize-loop-convert): it grows.
        for (std::size_t done = 0; done < marked.size(); ++done) {
            const Node parent = marked[done];
            for (Node child = parent.first_child(); child; child = child.next_sibling()) {
                if (parent_of(child) == parent) mark(child);
            }
            for (const Node arrival : moves_of(parent).arrivals) {
                if (arrival && parent_of(arrival) == parent) mark(arrival);
            }
        }
    } catch (const std::bad_alloc&) {
        for (const Node node : marked) doomed_.remove(NodeAccess::row(node));
        throw;
    }
}

void Forecast::clear() noexcept {
    if (!moves_.empty()) moves_ = decltype(moves_){};
    clear_for_reuse(unmarked_tops_, storage_.tree.size());
    doomed_.clear();
}

const Forecast::Moves& Forecast::moves_of(Node node) const {
    static const Moves none;
    const auto found = moves_.find(node);
    return found == moves_.end() ? none : found->second;
}

}  // namespace bough::detail
