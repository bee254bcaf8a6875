#pragma once

#include <bough/scenegraph/connection.hpp>

#include "../editing/editor.hpp"

#include <functional>

namespace bough::detail {

/// A scene's observers. It is made for the first of them, and calls them only while the scene is frozen.
class ObserverTable final : public EditListener {
public:
    using Observer = std::function<void(const SceneEdit&)>;

    explicit ObserverTable(Storage& storage);
    ObserverTable(const ObserverTable&) = delete;
    ObserverTable& operator=(const ObserverTable&) = delete;
    ~ObserverTable() override;

    /// For `added`, of that type, or `reparented`, as the change feed tells of them.
    Connection after(EditKind kind, const TypeInfo* type, Observer observer);

    /// For each `removed` and `destroyed` that is about to happen.
    Connection before_leaving(Observer observer);

    void before_remove(Node node, const Column& column) override;
    void before_destroy(Node top) override;
    void between_edits() noexcept override;
    void before_end(Node root) override;

private:
    struct Signals;

    Observer guarded(Observer observer);

    std::unique_ptr<Signals> signals_;
    FeedReader reader_;
};

}  // namespace bough::detail
