#include "block_stack.hpp"

namespace bough::python {

std::shared_ptr<BlockStack::Entry> BlockStack::open(Node from, std::vector<JoinTerm> terms, int depth) {
    settle(depth);
    auto entry = std::make_shared<Entry>(Entry{nullptr, depth});
    open_.reserve(open_.size() + 1);
    if (suspended_ && suspended_->is_for(from, terms)) {
        suspended_->resume();
        entry->block = std::move(suspended_);
    } else {
        before_use(depth);
        reconcile();
        entry->block = std::make_unique<ColumnBlock>(from, std::move(terms));
        if (any_open()) entry->block->share();  // An outer block's arrays may show the same components.
    }
    open_.push_back(entry);
    return entry;
}

void BlockStack::settle(int depth) {
    while (!open_.empty() && open_.back()->is_closing && open_.back()->depth >= depth) {
        ColumnBlock& last = *open_.back()->block;
        const bool is_reused = depth <= idle_depth && last.is_reusable();
        if (!is_reused) last.detach_arrays();  // If that throws, the block stays open.

        std::unique_ptr<ColumnBlock> block = std::move(open_.back()->block);
        open_.pop_back();
        reconcile();
        if (is_reused) {
            suspended_ = std::move(block);
            suspended_->suspend();
        } else {
            block->thaw();
        }
    }
}

void BlockStack::end_at(int depth) {
    for (const std::shared_ptr<Entry>& entry : open_)
        entry->is_closing = entry->is_closing || entry->depth >= depth;
    settle(depth);
}

void BlockStack::before_use(int depth) {
    settle(depth);
    write_back_suspended();
    for (const std::shared_ptr<Entry>& entry : open_) entry->block->share();
}

void BlockStack::write_back_suspended() noexcept {
    if (const std::unique_ptr<ColumnBlock> block = std::move(suspended_)) block->reconcile();
}

void BlockStack::reconcile() noexcept {
    for (int pass = open_.size() > 1 ? 2 : 1; pass > 0; --pass) {  // One block may have news for another.
        for (const std::shared_ptr<Entry>& entry : open_) entry->block->reconcile();
    }
}

void BlockStack::reconcile(Node node) {
    for (int pass = open_.size() > 1 ? 2 : 1; pass > 0; --pass) {
        for (const std::shared_ptr<Entry>& entry : open_) entry->block->reconcile(node);
    }
}

}  // namespace bough::python
