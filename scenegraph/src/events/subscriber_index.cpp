#include "subscriber_index.hpp"

#include <bough/scenegraph/named_events.hpp>

#include "../naming/naming.hpp"
#include "../traversal/switched_off.hpp"

#include <algorithm>

namespace bough::detail {

SubscriberIndex::SubscriberIndex(Storage& storage) : storage_{storage}, reader_{storage} {
    reader_.watch_writes(type_of<Subscriptions>());
}

std::vector<Subscriber> SubscriberIndex::subscribers_to(const std::string& event) {
    catch_up();
    const auto found = by_event_.find(event);
    if (found == by_event_.end()) return {};

    std::vector<Subscriber>& listed = found->second;
    std::erase_if(listed, [&](const Subscriber& subscriber) { return !subscriber.is_to(event); });
    const auto age = [&naming = storage_.state<Naming>()](const Subscriber& subscriber) {
        return std::pair{naming.birth_order(subscriber.node), subscriber.position};
    };
    if (!std::ranges::is_sorted(listed, {}, age)) std::ranges::sort(listed, {}, age);
    listed.erase(std::ranges::unique(listed).begin(), listed.end());

    std::vector<Subscriber> subscribers = listed;
    SwitchedOff switched_off{storage_};
    std::erase_if(subscribers, [&](const Subscriber& subscriber) {
        return switched_off.contains(NodeAccess::row(subscriber.node));
    });
    return subscribers;
}

void SubscriberIndex::catch_up() {
    const Column* lists = storage_.columns.find(type_of<Subscriptions>());
    if (lists == nullptr) return;
    const auto add = [&](Row row) {
        if (!lists->contains(row)) return;
        const std::vector<Subscription>& list = reinterpret_cast<const Subscriptions*>(lists->at(row))->list;
        for (std::size_t i = 0; i < list.size(); ++i)
            by_event_[list[i].event].push_back({NodeAccess::at_row(storage_, row), i});
        entries_added_ += list.size();
    };
    // A loop that is writing now has yet to mark its rows.
    if (entries_added_ < most_entries_ && lists->writes.loops == 0) {
        reader_.written_rows().for_each(add);
    } else {
        by_event_ = {};
        entries_added_ = most_entries_ = 0;
        lists->for_each_row(add);
        most_entries_ = 2 * entries_added_ + 1024;
    }
    reader_.mark_read();
}

bool Subscriber::is_to(const std::string& event) const {
    const auto own = node ? node.try_get<const Subscriptions>() : Ref<const Subscriptions>{};
    return own && position < own->list.size() && own->list[position].event == event;
}

}  // namespace bough::detail
