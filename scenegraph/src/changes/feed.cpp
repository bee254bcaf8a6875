#include <bough/scenegraph/detail/changes/feed.hpp>

#include <algorithm>

namespace bough::detail {

ChangeFeed::~ChangeFeed() {
    for (FeedReader* reader : readers_) reader->feed_ = nullptr;
}

bool ChangeFeed::record(const SceneEdit& edit) noexcept {
    bool taken = false;
    for (FeedReader* reader : readers_) {
        if (!reader->watches(edit)) continue;
        reader->receive(edit);
        taken = true;
    }
    return taken;
}

void ChangeFeed::pass_on_marks(Column& column) {
    WriteMarks& marks = column.writes;
    if (marks.all) column.for_each_block([&](Row index) { marks.mark(index, column.block(index).present); });
    for (FeedReader* reader : readers_) {
        if (!reader->watches(column)) continue;
        RowSet& written = *reader->written_;
        if (marks.readers > 1 || !written.untouched()) {
            written.add(marks.rows);
            continue;
        }
        written.prepare(column.block_count() * block_rows);  // The column is about to get it in exchange.
        std::swap(written, marks.rows);
    }
    marks.rows.clear();
    marks.all = false;
}

void ChangeFeed::remove(const FeedReader& reader) noexcept {
    std::erase(readers_, &reader);
    kinds_ = 0;
    for (const FeedReader* other : readers_) {
        for (const FeedReader::WatchedEdits& watched : other->watched_edits_) kinds_ |= watched.kinds;
    }
    if (reader.storage() == nullptr) return;
    for (const FeedReader::WatchedWrites& watched : reader.watched_writes_) {
        if (watched.column != nullptr) --watched.column->writes.readers;
    }
}

FeedReader::FeedReader(Storage& storage)
    : storage_{storage}, feed_{&storage.state<ChangeFeed>()}, written_{storage.make_row_set()} {
    feed_->readers_.push_back(this);
}

FeedReader::~FeedReader() {
    if (feed_ != nullptr) feed_->remove(*this);
}

void FeedReader::watch_edits(unsigned kinds, const TypeInfo* type) {
    const TypeKey key = type != nullptr ? type->key : 0;
    const auto known = std::ranges::find(watched_edits_, key, &WatchedEdits::type);
    (known != watched_edits_.end() ? *known : watched_edits_.emplace_back(WatchedEdits{0, key})).kinds |=
        kinds;
    feed_->kinds_ |= kinds;
}

void FeedReader::watch_writes(const TypeInfo& type) {
    const auto is_it = [&](const WatchedWrites& watched) { return watched.type->key == type.key; };
    if (std::ranges::none_of(watched_writes_, is_it)) watched_writes_.push_back({type.share()});
    written_rows();
}

bool FeedReader::watches(const SceneEdit& edit) const {
    return std::ranges::any_of(watched_edits_, [&](const WatchedEdits& watched) {
        return (watched.kinds & bit_for(edit.kind)) != 0 &&
               (watched.type == 0 || (edit.type != nullptr && edit.type->key == watched.type));
    });
}

bool FeedReader::watches(const Column& column) const {
    return std::ranges::count(watched_writes_, &column, &WatchedWrites::column) > 0;
}

void FeedReader::receive(const SceneEdit& edit) noexcept {
    if (fell_behind) return;
    // Past this many, looking at the whole scene is no more work than reading them.
    fell_behind = may_fall_behind && edits.size() >= 1024 + storage_.tree.size();
    try {
        if (!fell_behind) edits.push_back(edit);
    } catch (const std::bad_alloc&) {
        fell_behind = true;
    }
    if (fell_behind) edits = std::vector<SceneEdit>{};
}

RowSet& FeedReader::written_rows() {
    for (WatchedWrites& watched : watched_writes_) {
        if (watched.column != nullptr) {
            if (watched.column->writes.any()) feed_->pass_on_marks(*watched.column);
            continue;
        }
        Column* column = storage_.columns.find(*watched.type);
        if (column == nullptr) continue;
        feed_->pass_on_marks(*column);  // They are from before this reader's time.
        column->for_each_block([&](Row index) { written_->add(index, column->block(index).present); });
        column->watch();
        watched.column = column;
    }
    return *written_;
}

void FeedReader::mark_own_write(Column& column, Row row) {
    if (column.writes.readers == 1) return;
    for (FeedReader* other : feed_->readers_) {
        if (other != this && other->watches(column)) other->written_->add(row);
    }
}

void FeedReader::mark_read() {
    written_rows().clear();
    edits.clear();
    if (edits.capacity() > 1024) edits = std::vector<SceneEdit>{};
    fell_behind = false;
}

}  // namespace bough::detail
