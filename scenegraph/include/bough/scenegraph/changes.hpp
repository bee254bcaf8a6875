// The change feed: what has happened to a scene since you last looked. docs/changes.md explains it.
#pragma once

#include <bough/scenegraph/columnar/row_set.hpp>
#include <bough/scenegraph/node_range.hpp>

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace bough {

namespace detail {
class FeedReader;
}

/// One edit of a scene's structure, which has taken effect.
struct SceneEdit {
    enum class Kind : std::uint8_t {
        created,     ///< `other` is its parent.
        destroyed,   ///< Each node of a subtree, leaves first. Its components and links end without a record.
        added,       ///< A component of that `type`. Replacing one is a write.
        removed,     ///< A component of that `type`.
        reparented,  ///< `other` is its old parent.
        reordered,   ///< It has another place among the children of `other`.
        renamed,     ///< The node, or its component of that `type`, has been given a name or an ID.
        switched,    ///< On or off.
        related,     ///< To `other`, by that `relation`.
        unrelated,   ///< From `other`.
    };

    Kind kind = Kind::created;
    Node node{};   ///< It may be false by now, but still compares and hashes as it did.
    Node other{};  ///< For `destroyed` too, its parent.
    const reflection::TypeInfo* type = nullptr;  ///< Good for as long as the scene is.
    std::string_view relation{};                 ///< The same.

    template <class T>
    bool is_of() const {
        return type != nullptr && type->key == reflection::type_of<T>().key;
    }
};

struct SceneChanges {
    std::vector<SceneEdit> edits;  ///< Oldest first.

    /// The nodes whose watched components were added, removed or given out for writing; once each.
    NodeRange written;

    /// There were too many edits to keep, so there are none here: look at the whole scene.
    bool fell_behind = false;
};

/// Follows one scene. Any number may, each at its own pace; what none of them watches is not recorded.
class ChangeReader {
public:
    explicit ChangeReader(const Scene& scene);
    ChangeReader(ChangeReader&& other) noexcept;
    ChangeReader& operator=(ChangeReader&& other) noexcept;
    ~ChangeReader();

    /// From now on it is told of these edits: of all, or only of those that concern a component of one type.
    void watch_edits(std::initializer_list<SceneEdit::Kind> kinds,
                     const reflection::TypeInfo* type = nullptr);
    template <class T>
    void watch_edits(std::initializer_list<SceneEdit::Kind> kinds) {
        watch_edits(kinds, &reflection::type_of<std::remove_const_t<T>>());
    }

    /// The same for writes. The components that are there already count as written.
    void watch_writes(const reflection::TypeInfo& type);
    template <class... Ts>
    void watch_writes() {
        (watch_writes(reflection::type_of<std::remove_const_t<Ts>>()), ...);
    }

    /// Keeps every edit until it is read, however much memory that takes.
    void never_fall_behind();

    /// What has changed since the last call. This and the rest throw once the scene is gone.
    SceneChanges read();

    /// Whether `read` may have anything to tell.
    bool has_news();

    // The same in place, for loops over columns. The first two are good until the next edit or traversal.
    std::span<const SceneEdit> edits() const;
    const columnar::RowSet& written_rows();  ///< Some may be those of destroyed nodes.
    bool fell_behind() const;
    void mark_read();  ///< Everything up to now, its own program's latest writes included.

private:
    detail::FeedReader& checked() const;

    std::unique_ptr<detail::FeedReader> reader_;
};

}  // namespace bough
