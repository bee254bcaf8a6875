#pragma once

#include <bough/scenegraph/scene.hpp>

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace bough {

class SystemManager;

/// Undo, redo and rewind for a scene. State 0 is the scene as it was at first, and step n leads to state n.
/// It keeps one copy of the scene, and for each step only what that changed. Transient components are left
/// alone.
///
/// Making it, committing and moving throw during a traversal, and if a component cannot be copied.
class History {
public:
    static constexpr std::size_t default_budget = std::size_t{256} << 20;

    /// Past `budget` bytes of steps, the oldest go.
    explicit History(const Scene& scene, std::size_t budget = default_budget);

    /// Also commits at the end of each of the manager's frames, and credits each system with its changes.
    explicit History(SystemManager& systems, std::size_t budget = default_budget);

    History(History&& other) noexcept;
    History& operator=(History&& other) noexcept;
    ~History();

    /// Makes one step of all that has changed, even if nothing has. Steps that were undone are dropped.
    void commit(std::string_view label = "");

    /// Whether there is anything to commit.
    bool has_changes() const;

    /// Names who made the changes to components since the last call or commit, for `last_change` to tell.
    /// This one works during a traversal too.
    void credit(std::string_view author);

    // These three drop what has not been committed. The first two return false, and do nothing, if there is
    // no such state.
    bool undo();
    bool redo();
    void go_to(std::size_t state);  ///< From `oldest` to `size`.

    std::size_t position() const;  ///< The state that was last committed or gone to.
    std::size_t size() const;      ///< The newest state.
    std::size_t oldest() const;    ///< 0, until steps have gone to keep the budget.

    /// Of the step that leads to that state, which must come after `oldest`.
    const std::string& label(std::size_t step) const;

    /// About how much memory the steps take.
    std::size_t bytes() const;
    void set_budget(std::size_t budget);

    struct Change {
        std::size_t step;
        std::string author;  ///< A system's name, or what `credit` was given. Empty if there is none.
        std::string before;  ///< The old value, for people to read. Empty if the component was added.
    };

    /// The last step, up to `position`, that gave a field such as `Transform.translation.x` another value, or
    /// added or removed its component. A bare `Transform` stands for all its fields. Empty if no step that is
    /// kept did. `with_uncommitted` counts what has been credited since as step `position() + 1`.
    std::optional<Change> last_change(Node node, std::string_view field, bool with_uncommitted = false) const;

private:
    class Timeline;
    Timeline& timeline() const;

    std::shared_ptr<Timeline> timeline_;
};

}  // namespace bough
