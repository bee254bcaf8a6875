#include "most_of_scene.hpp"

#include <algorithm>
#include <tuple>

namespace bough::detail {
namespace {

/// Lists the rows that a traversal leaves out, but gives up once they are many.
class RowsLeftOut {
public:
    explicit RowsLeftOut(const Storage& storage) : storage_{storage}, most_{16 + storage.tree.size() / 32} {}

    /// Returns false if they are.
    bool find(Slot top) {
        const Tree& tree = storage_.tree;
        const Column* flags = disabled_flags(storage_);
        if (flags != nullptr) {
            const Row end = storage_.visible_rows();
            for (Row row = 0; (row = flags->next_shown(row, end)) < end; ++row) {
                if (!add_subtree(storage_.layout.slot(row))) return false;
            }
        }
        for (Slot inner = top; inner != root_slot; inner = tree.parent(inner)) {
            if (!add(tree.parent(inner))) return false;
            for (Slot child = tree.first_child(tree.parent(inner)); child != no_slot;
                 child = tree.next_sibling(child)) {
                if (child != inner && !add_subtree(child)) return false;
            }
        }
        std::ranges::sort(rows);
        rows.erase(std::ranges::unique(rows).begin(), rows.end());
        return true;
    }

    std::vector<Row> rows;

private:
    bool add(Slot slot) {
        rows.push_back(storage_.tree.row(slot));
        return rows.size() <= most_;
    }

    bool add_subtree(Slot top) {
        for (Slot slot = top; slot != no_slot; slot = storage_.tree.next_below(top, slot)) {
            if (!add(slot)) return false;
        }
        return true;
    }

    const Storage& storage_;
    std::size_t most_;
};

std::shared_ptr<const MostOfScene> work_out(const Storage& storage, Slot top) {
    RowsLeftOut left_out{storage};
    if (storage.tree.row(top) >= storage.visible_rows() || !left_out.find(top)) return nullptr;

    auto most = std::make_shared<MostOfScene>();
    Row next = 0;
    const auto take_up_to = [&](Row end) {
        if (next < end) most->runs.push_back({next, end});
        next = end + 1;
    };
    for (const Row row : left_out.rows) {
        if (row >= storage.visible_rows()) break;
        take_up_to(row);
        most->homes_left_out.push_back(storage.kinds.homes.of(storage.layout.slot(row)));
    }
    take_up_to(storage.visible_rows());
    std::ranges::sort(most->homes_left_out, lies_before);
    return most;
}

struct LastAnswer {
    std::tuple<Slot, std::uint64_t, std::uint64_t, Row, std::size_t, bool> question;
    std::shared_ptr<const MostOfScene> answer;
};

}  // namespace

bool is_likely_most_of_scene(Storage& storage, Slot top) {
    const auto& last = storage.state<LastAnswer>();
    return top == root_slot || (last.answer && top == std::get<0>(last.question));
}

std::shared_ptr<const MostOfScene> most_of_scene(Storage& storage, Slot top) {
    auto& last = storage.state<LastAnswer>();
    const Column* flags = disabled_flags(storage);
    const std::tuple question{top,
                              storage.tree.version(),
                              peek(storage.anchor.epoch),
                              storage.visible_rows(),
                              flags != nullptr ? flags->size() : 0,
                              flags != nullptr && flags->has_hidden()};
    if (question != last.question) last = {question, work_out(storage, top)};
    return last.answer;
}

}  // namespace bough::detail
