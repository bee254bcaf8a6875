#pragma once

#include <bough/scenegraph/detail/changes/feed.hpp>

#include <string>
#include <unordered_map>
#include <vector>

namespace bough::detail {

/// Finds the nodes that subscribe to an event. It is made by the first `send`, and then follows the change
/// feed.
class SubscriberIndex {
public:
    explicit SubscriberIndex(Storage& storage);

    /// Oldest first, without those that are switched off.
    std::vector<Node> subscribers_to(const std::string& event);

private:
    void catch_up();

    Storage& storage_;
    FeedReader reader_;

    /// Entries that are repeated or no longer hold are dropped when they are met, or are many.
    std::unordered_map<std::string, std::vector<Node>> by_event_;
    std::size_t entries_added_ = 0;
    std::size_t most_entries_ = 0;
};

/// Whether the node is alive, and has a subscription to the event.
bool subscribes_to(Node node, const std::string& event);

}  // namespace bough::detail
