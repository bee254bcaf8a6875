#pragma once

#include <bough/scenegraph/changes.hpp>
#include <bough/scenegraph/detail/storage/storage.hpp>

#include <vector>

namespace bough::detail {

using EditKind = SceneEdit::Kind;

constexpr unsigned bit_for(EditKind kind) { return 1U << static_cast<unsigned>(kind); }

/// Hands each of a scene's edits, and its columns' write marks, to the readers that watch them.
class ChangeFeed {
public:
    ChangeFeed() = default;
    ChangeFeed(const ChangeFeed&) = delete;
    ChangeFeed& operator=(const ChangeFeed&) = delete;
    ~ChangeFeed();

    /// Ask before making a record: with no reader, this is all that an edit pays.
    bool wants(EditKind kind) const { return (kinds_ & bit_for(kind)) != 0; }

    /// Returns whether any reader took it.
    bool record(const SceneEdit& edit) noexcept;

private:
    friend class FeedReader;

    /// Turns the column's marks into rows of each of its readers.
    void pass_on_marks(Column& column);
    void remove(const FeedReader& reader) noexcept;

    std::vector<FeedReader*> readers_;
    unsigned kinds_ = 0;
};

/// One reader's part of the feed: what it watches, and what it has yet to read.
class FeedReader {
public:
    explicit FeedReader(Storage& storage);
    FeedReader(const FeedReader&) = delete;
    FeedReader& operator=(const FeedReader&) = delete;
    ~FeedReader();

    /// Null once the scene is gone.
    Storage* storage() const { return feed_ != nullptr && storage_.owner != nullptr ? &storage_ : nullptr; }

    void watch_edits(unsigned kinds, const TypeInfo* type);
    void watch_writes(const TypeInfo& type);

    /// Brought up to date.
    RowSet& written_rows();

    /// A write that only the other readers are to hear of.
    void mark_own_write(Column& column, Row row);

    void mark_read();

    std::vector<SceneEdit> edits;
    bool fell_behind = false;
    bool may_fall_behind = true;

private:
    friend class ChangeFeed;

    struct WatchedEdits {
        unsigned kinds;
        TypeKey type;  ///< 0 for any, and none.
    };
    struct WatchedWrites {
        std::shared_ptr<const TypeInfo> type;
        Column* column = nullptr;  ///< Null until the scene has one.
    };

    bool watches(const SceneEdit& edit) const;
    bool watches(const Column& column) const;
    void receive(const SceneEdit& edit) noexcept;

    Storage& storage_;
    ChangeFeed* feed_;
    std::vector<WatchedEdits> watched_edits_;
    std::vector<WatchedWrites> watched_writes_;
    std::shared_ptr<RowSet> written_;
};

}  // namespace bough::detail
