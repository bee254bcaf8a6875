#include "waiting_edits.hpp"

#include <bough/scenegraph/detail/storage/node_access.hpp>

#include <span>

namespace bough::detail {

void WaitingEdits::push_reorder(Node target, Action action) {
    edits_.push_back({"reorder", target, std::move(action)});
}

void WaitingEdits::push_destroy(Node target, Action action) {
    forecast_.prepare_destroy();
    edits_.push_back({"destroy", target, std::move(action)});
    forecast_.note_destroy(target);
}

void WaitingEdits::push_move(Node target, Node parent, Action action) {
    forecast_.prepare_move(target, parent);
    edits_.push_back({"move", target, std::move(action), parent});
    forecast_.note_move(target, parent);
    after_last_move_ = edits_.size();
}

void WaitingEdits::push_remove(Node target, const Column& column, Action action) {
    make_room(edits_);
    const auto [place, added] = removals_.try_emplace({NodeAccess::key(target), &column}, edits_.size());
    // A move in between may add the component again.
    if (!added && edits_[place->second].action && place->second >= after_last_move_) return;
    const std::size_t earlier = std::exchange(place->second, edits_.size());
    edits_.push_back({"remove", target, std::move(action), {}, &column, earlier});
}

void WaitingEdits::cancel_remove(Node target, const Column& column) noexcept {
    const auto found = removals_.find({NodeAccess::key(target), &column});
    if (found == removals_.end()) return;
    for (std::size_t index = found->second; edits_[index].action; index = edits_[index].earlier)
        edits_[index].action = nullptr;
}

std::vector<std::string> WaitingEdits::describe_from(std::size_t first) const {
    std::vector<std::string> lines;
    for (const Edit& edit : std::span{edits_}.subspan(first)) {
        if (!edit.action || !edit.target) continue;
        std::string& line = lines.emplace_back(edit.verb);
        if (edit.column != nullptr)
            line += ' ' + NodeAccess::storage(edit.target).registry.name_of(edit.column->type()) + " from";
        line += ' ' + to_string(edit.target) + (edit.parent ? " under " + to_string(edit.parent) : "");
    }
    return lines;
}

bool WaitingEdits::apply_next(FirstFailure& failures) noexcept {
    if (applied_ == edits_.size()) {
        if (!edits_.empty()) clear();
        return false;
    }
    const Node target = edits_[applied_].target;
    const Action action = std::exchange(edits_[applied_++].action, nullptr);  // It may append.
    if (action && target) failures.attempt([&] { action(target); });
    return true;
}

void WaitingEdits::clear() noexcept {
    clear_for_reuse(edits_, storage_.tree.size());
    if (!removals_.empty()) removals_ = decltype(removals_){};
    forecast_.clear();
    applied_ = after_last_move_ = 0;
}

}  // namespace bough::detail
