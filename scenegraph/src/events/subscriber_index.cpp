#include "subscriber_index.hpp"

#include <bough/scenegraph/detail/traversal/entity_lists.hpp>
#include <bough/scenegraph/named_events.hpp>

#include "../traversal/switched_off.hpp"

#include <algorithm>

namespace bough::detail {

SubscriberIndex::SubscriberIndex(Storage& storage) : storage_{storage}, reader_{storage} {
    reader_.watch_writes(type_of<Subscriptions>());
}

std::vector<Node> SubscriberIndex::subscribers_to(const std::string& event) {
    catch_up();
    const auto found = by_event_.find(event);
    if (found == by_event_.end()) return {};

    std::vector<Node>& listed = found->second;
    std::erase_if(listed, [&](Node node) { return !subscribes_to(node, event); });
    sort_oldest_first(storage_, listed);
    listed.erase(std::unique(listed.begin(), listed.end()), listed.end());

    std::vector<Node> subscribers = listed;
    SwitchedOff switched_off{storage_};
    std::erase_if(subscribers, [&](Node node) { return switched_off.contains(NodeAccess::row(node)); });
    return subscribers;
}

void SubscriberIndex::catch_up() {
    const auto lists = TypedColumn<const Subscriptions>::in(storage_);
    if (lists.column == nullptr) return;
    const auto add = [&](Row row) {
        if (!lists.column->contains(row)) return;
        for (const Subscription& subscription : lists.at(row).list) {
            by_event_[subscription.event].push_back(NodeAccess::at_row(storage_, row));
            ++entries_added_;
        }
    };
    // A loop that is writing now has yet to mark its rows.
    if (entries_added_ < most_entries_ && lists.column->writes.loops == 0) {
        reader_.written_rows().for_each(add);
    } else {
        by_event_ = {};
        entries_added_ = most_entries_ = 0;
        lists.column->for_each_row(add);
        most_entries_ = 2 * entries_added_ + 1024;
    }
    reader_.mark_read();
}

bool subscribes_to(Node node, const std::string& event) {
    const auto subscriptions = node ? node.try_get<const Subscriptions>() : Ref<const Subscriptions>{};
    return subscriptions && std::ranges::count(subscriptions->list, event, &Subscription::event) > 0;
}

}  // namespace bough::detail
