#pragma once

#include <bough/framework/reflection/type_name.hpp>

#include <cstdint>
#include <memory>
#include <vector>

namespace bough {
class Scene;
}

namespace bough::detail {

/// The events of one type in one scene that some reader may still want. They are numbered from 0.
class EventLog {
public:
    virtual ~EventLog() = default;

    /// The number of the next event for a new reader. Later ones are kept while the caller holds it.
    std::shared_ptr<std::uint64_t> add_reader();

    void end_frame();

    /// Makes every reader pass over those that it has not read.
    void discard();

    std::uint64_t first() const { return first_; }
    virtual std::size_t size() const = 0;

private:
    virtual void drop(std::size_t count) = 0;

    std::vector<std::weak_ptr<std::uint64_t>> readers_;
    std::uint64_t first_ = 0;
    std::uint64_t first_of_frame_ = 0;
};

/// For when the scene is put into another state, to which the events that are waiting do not belong.
void discard_events(const Scene& scene);

/// The scene's place for the log of that type; null at first.
std::unique_ptr<EventLog>& event_log_slot(const Scene& scene, TypeKey key);

template <class E>
class TypedEventLog final : public EventLog {
public:
    static TypedEventLog& in(const Scene& scene) {
        static const TypeKey key = key_of(typeid(E));
        std::unique_ptr<EventLog>& log = event_log_slot(scene, key);
        if (!log) log = std::make_unique<TypedEventLog>();
        return static_cast<TypedEventLog&>(*log);
    }

    std::size_t size() const override { return events.size(); }

    auto from(std::uint64_t number) { return events.begin() + static_cast<std::ptrdiff_t>(number - first()); }

    std::vector<E> events;

private:
    void drop(std::size_t count) override {
        events = std::vector<E>(std::make_move_iterator(from(first() + count)),
                                std::make_move_iterator(events.end()));
    }
};

}  // namespace bough::detail
