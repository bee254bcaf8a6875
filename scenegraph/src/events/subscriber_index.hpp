#pragma once

#include <bough/scenegraph/detail/changes/feed.hpp>

#include <string>
#include <unordered_map>
#include <vector>

namespace bough::detail {

/// A subscription, by its place in its node's list.
struct Subscriber {
    Node node;
    std::size_t position = 0;

    bool operator==(const Subscriber&) const = default;

    /// Whether the node is alive, and the subscription there is to that event.
    bool is_to(const std::string& event) const;
};

/// Finds the nodes that subscribe to an event. It is made by the first `send`, and then follows the change
/// feed.
class SubscriberIndex {
public:
    explicit SubscriberIndex(Storage& storage);

    /// Oldest node first, without those that are switched off.
    std::vector<Subscriber> subscribers_to(const std::string& event);

private:
    void catch_up();

    Storage& storage_;
    FeedReader reader_;

    /// Entries that are repeated or no longer hold are dropped when they are met, or are many.
    std::unordered_map<std::string, std::vector<Subscriber>> by_event_;
    std::size_t entries_added_ = 0;
    std::size_t most_entries_ = 0;
};

}  // namespace bough::detail
