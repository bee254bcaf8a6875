#include "switched_off.hpp"

namespace bough::detail {

Runs enabled_runs(Storage& storage, Slot top, const Runs& runs) {
    const Column& flags = *disabled_flags(storage);
    Runs enabled;
    for (Slot slot = top; slot != no_slot; slot = storage.tree.parent(slot)) {
        if (flags.shows(storage.tree.row(slot))) return enabled;
    }
    for (Place place = Place::start_of(runs, 0); place.run < runs.size();) {
        const Run& run = runs[place.run];
        const Row flagged = flags.next_shown(place.row, run.end);
        if (flagged > place.row) enabled.push_back({place.row, flagged, run.depth_shift});
        place = flagged == run.end ? Place::start_of(runs, place.run + 1)
                                   : storage.layout.after_subtree(runs, {place.run, flagged});
    }
    return enabled;
}

bool SwitchedOff::contains(Row row) {
    if (flags_ == nullptr) return false;
    if (steps_climbed_ > storage_.tree.size()) {
        if (rows_.untouched()) list_all();
        return rows_.contains(row);
    }
    for (Slot slot = storage_.layout.slot(row); slot != no_slot;
         slot = storage_.tree.parent(slot), ++steps_climbed_) {
        if (flags_->contains(storage_.tree.row(slot))) return true;
    }
    return false;
}

void SwitchedOff::list_all() {
    const Tree& tree = storage_.tree;
    std::vector<Slot> waiting;
    flags_->for_each_row([&](Row row) { waiting.push_back(storage_.layout.slot(row)); });
    while (!waiting.empty()) {
        const Slot slot = waiting.back();
        waiting.pop_back();
        rows_.add(tree.row(slot));
        for (Slot child = tree.first_child(slot); child != no_slot; child = tree.next_sibling(child)) {
            if (!flags_->contains(tree.row(child))) waiting.push_back(child);
        }
    }
}

}  // namespace bough::detail
