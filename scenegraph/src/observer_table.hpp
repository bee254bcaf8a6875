#pragma once

#include <bough/scenegraph/connection.hpp>
#include <bough/scenegraph/detail/storage.hpp>
#include <bough/scenegraph/node.hpp>

#include "first_failure.hpp"

#include <deque>
#include <functional>

namespace bough::detail {

/// A scene's observers, and the news that they have yet to hear. Made for the first of them.
/// They are only ever called while the scene is frozen.
class ObserverTable {
public:
    /// Of a node's own leaving, `column` is null.
    struct News {
        enum class Kind : std::uint8_t { added, moved, leaving };
        Kind kind;
        Node node;
        const SceneColumn* column = nullptr;
        Node old_parent{};
    };

    ObserverTable();
    ObserverTable(const ObserverTable&) = delete;
    ObserverTable& operator=(const ObserverTable&) = delete;
    ~ObserverTable();

    Connection connect(News::Kind kind, std::function<void(const News&)> observer);

    void disconnect_all();

    void note_added(Node node, const SceneColumn& column) {
        unheard_.push_back({News::Kind::added, node, &column});
    }
    void note_moved(Node node, Node old_parent) {
        unheard_.push_back({News::Kind::moved, node, nullptr, old_parent});
    }

    /// Tells what has been noted, and what the observers themselves cause, in turn.
    void deliver();

    void announce_removal(Node node, const SceneColumn& column);
    void announce_destruction(Node top);

    /// What an observer threw. That holds up neither the others nor the edit.
    FirstFailure failure;

private:
    struct Signals;

    void tell(const News& news);

    std::unique_ptr<Signals> signals_;
    std::deque<News> unheard_;
};

}  // namespace bough::detail
