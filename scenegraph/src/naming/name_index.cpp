#include "name_index.hpp"

#include <boost/unordered/unordered_flat_set.hpp>

namespace bough::detail {
namespace {

std::size_t hash_of(std::string_view name) { return std::hash<std::string_view>{}(name); }

}  // namespace

NameIndex::NameIndex(Storage& storage)
    : storage_{storage}, naming_{storage.state<Naming>()}, reader_{*storage.owner} {
    reader_.watch_edits({SceneEdit::Kind::created, SceneEdit::Kind::renamed});
}

std::vector<Holder> NameIndex::named(std::string_view name) {
    catch_up();
    std::vector<Holder> found;
    boost::unordered_flat_set<Holder> met;
    for (auto [entry, end] = entries_.equal_range(hash_of(name)); entry != end;) {
        const bool holds =
            hash_of(name_of(entry->second)) == entry->first && met.insert(entry->second).second;
        if (holds && name_of(entry->second) == name) found.push_back(entry->second);
        entry = holds ? std::next(entry) : entries_.erase(entry);
    }
    return found;
}

void NameIndex::catch_up() {
    const std::size_t most_entries = 2 * (storage_.tree.size() + naming_.identities.record_count()) + 1024;
    const bool can_follow =
        std::exchange(complete_, false) && !reader_.fell_behind() && entries_.size() < most_entries;
    if (can_follow) {
        for (const SceneEdit& edit : reader_.edits()) {
            if (edit.node)
                add({NodeAccess::slot(edit.node),
                     edit.type != nullptr ? storage_.columns.find(*edit.type) : nullptr});
        }
    } else {
        entries_ = {};
        naming_.for_each_holder(storage_, [&](Holder holder) { add(holder); });
    }
    reader_.mark_read();
    complete_ = true;
}

void NameIndex::add(Holder holder) {
    if (!name_of(holder).empty()) entries_.emplace(hash_of(name_of(holder)), holder);
}

const std::string& NameIndex::name_of(Holder holder) const {
    return holder.column == nullptr ? naming_.names.of(holder.slot) : naming_.identities.name_of(holder);
}

}  // namespace bough::detail
