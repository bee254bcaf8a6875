#include "waiting_edits.hpp"

#include <bough/framework/detail/registry_access.hpp>
#include <bough/scenegraph/detail/node_access.hpp>

#include <span>

namespace bough::detail {

void WaitingEdits::push_reorder(Node target, Action action) {
    edits_.push_back({"reorder", target, std::move(action)});
}

void WaitingEdits::push_destroy(Node target, Action action) {
    Fate& fate = fates_[target];
    edits_.push_back({"destroy", target, std::move(action)});
    fate.destroyed = any_destroy_ = true;
}

void WaitingEdits::push_move(Node target, Node parent, Action action) {
    fates_[parent].gains_child = true;
    Fate& fate = fates_[target];
    edits_.push_back({"move", target, std::move(action), parent});
    fate.parent = parent;
    after_last_move_ = edits_.size();
}

void WaitingEdits::push_remove(Node target, const SceneColumn& column, Action action) {
    make_room(edits_);
    const auto [place, added] = removals_.try_emplace({NodeAccess::key(target), &column}, edits_.size());
    // A move in between may add the component again.
    if (!added && edits_[place->second].action && place->second >= after_last_move_) return;
    const std::size_t earlier = std::exchange(place->second, edits_.size());
    edits_.push_back({"remove", target, std::move(action), {}, &column, earlier});
}

void WaitingEdits::cancel_remove(Node target, const SceneColumn& column) noexcept {
    const auto found = removals_.find({NodeAccess::key(target), &column});
    if (found == removals_.end()) return;
    for (std::size_t index = found->second; edits_[index].action; index = edits_[index].earlier)
        edits_[index].action = nullptr;
}

bool WaitingEdits::dooms(Node node) const {
    return any_destroy_ && any_above(node, [&](Node above) { return fate(above).destroyed; });
}

Node WaitingEdits::future_parent(Node node) const {
    return fate(node).parent ? fate(node).parent : node.parent();
}

bool WaitingEdits::future_subtree_contains(Node top, Node node) const {
    if (after_last_move_ == 0)
        return NodeAccess::storage(top).tree.subtree_contains(NodeAccess::slot(top), NodeAccess::slot(node));
    if (!top.first_child() && !fate(top).gains_child) return node == top;
    return any_above(node, [&](Node above) { return above == top; });
}

std::vector<std::string> WaitingEdits::describe_from(std::size_t first) const {
    std::vector<std::string> lines;
    for (const Edit& edit : std::span{edits_}.subspan(first)) {
        if (!edit.action || !edit.target) continue;
        std::string& line = lines.emplace_back(edit.verb);
        if (edit.column != nullptr)
            line += ' ' +
                    RegistryAccess::name_of(NodeAccess::storage(edit.target).registry, edit.column->type()) +
                    " from";
        line += ' ' + to_string(edit.target) + (edit.parent ? " under " + to_string(edit.parent) : "");
    }
    return lines;
}

bool WaitingEdits::apply_next(FirstFailure& failures) noexcept {
    if (applied_ == edits_.size()) {
        if (!edits_.empty()) *this = {};
        return false;
    }
    const Node target = edits_[applied_].target;
    const Action action = std::exchange(edits_[applied_++].action, nullptr);  // It may append.
    if (action && target) failures.attempt([&] { action(target); });
    return true;
}

const WaitingEdits::Fate& WaitingEdits::fate(Node node) const {
    static const Fate untouched;
    const auto found = fates_.find(node);
    return found == fates_.end() ? untouched : found->second;
}

bool WaitingEdits::any_above(Node node, const std::function<bool(Node)>& test) const {
    // Counted, since an edit that failed can leave the forecast with a loop in it.
    for (std::size_t steps = NodeAccess::storage(node).tree.size(); node && steps > 0; --steps) {
        if (test(node)) return true;
        node = future_parent(node);
    }
    return false;
}

}  // namespace bough::detail
