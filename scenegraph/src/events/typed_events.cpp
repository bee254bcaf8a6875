#include <bough/scenegraph/typed_events.hpp>

#include <boost/unordered/unordered_flat_map.hpp>

namespace bough {
namespace detail {

struct EventLogs {
    boost::unordered_flat_map<TypeKey, std::unique_ptr<EventLog>> by_type;
};

std::shared_ptr<std::uint64_t> EventLog::add_reader() {
    auto next = std::make_shared<std::uint64_t>(first_of_frame_);
    readers_.push_back(next);
    return next;
}

void EventLog::end_frame() {
    first_of_frame_ = first_ + size();
    std::erase_if(readers_, [](const auto& reader) { return reader.expired(); });
    std::uint64_t wanted = first_of_frame_;
    for (const auto& reader : readers_) wanted = std::min(wanted, *reader.lock());
    if (wanted == first_) return;
    drop(wanted - first_);
    first_ = wanted;
}

void EventLog::discard() {
    for (const auto& reader : readers_) {
        if (const auto next = reader.lock()) *next = first_ + size();
    }
    end_frame();
}

void discard_events(const Scene& scene) {
    for (const auto& [key, log] : scene.state<EventLogs>().by_type) {
        if (log) log->discard();
    }
}

std::unique_ptr<EventLog>& event_log_slot(const Scene& scene, TypeKey key) {
    return scene.state<EventLogs>().by_type[key];
}

}  // namespace detail

void retire_events(const Scene& scene) {
    for (const auto& [key, log] : scene.state<detail::EventLogs>().by_type) {
        if (log) log->end_frame();
    }
}

}  // namespace bough
