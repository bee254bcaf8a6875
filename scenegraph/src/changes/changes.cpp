#include <bough/scenegraph/changes.hpp>

#include <bough/scenegraph/detail/changes/feed.hpp>
#include <bough/scenegraph/detail/storage/node_access.hpp>

namespace bough {

ChangeReader::ChangeReader(const Scene& scene)
    : reader_{std::make_unique<detail::FeedReader>(detail::storage_of(scene))} {}

ChangeReader::ChangeReader(ChangeReader&& other) noexcept = default;
ChangeReader& ChangeReader::operator=(ChangeReader&& other) noexcept = default;
ChangeReader::~ChangeReader() = default;

void ChangeReader::watch_edits(std::initializer_list<SceneEdit::Kind> kinds,
                               const reflection::TypeInfo* type) {
    unsigned bits = 0;
    for (const SceneEdit::Kind kind : kinds) bits |= detail::bit_for(kind);
    checked().watch_edits(bits, type);
}

void ChangeReader::watch_writes(const reflection::TypeInfo& type) { checked().watch_writes(type); }

void ChangeReader::never_fall_behind() { checked().may_fall_behind = false; }

SceneChanges ChangeReader::read() {
    detail::FeedReader& reader = checked();
    const detail::Storage& storage = *reader.storage();
    std::vector<Node> written;
    reader.written_rows().for_each([&](columnar::Row row) {
        if (!storage.layout.is_destroyed(row)) written.push_back(detail::NodeAccess::at_row(storage, row));
    });
    SceneChanges changes{{}, NodeRange{std::move(written)}, reader.fell_behind};
    changes.edits.swap(reader.edits);
    reader.mark_read();
    return changes;
}

bool ChangeReader::has_news() {
    detail::FeedReader& reader = checked();
    return !reader.written_rows().untouched() || !reader.edits.empty() || reader.fell_behind;
}

std::span<const SceneEdit> ChangeReader::edits() const { return checked().edits; }

const columnar::RowSet& ChangeReader::written_rows() { return checked().written_rows(); }

bool ChangeReader::fell_behind() const { return checked().fell_behind; }

void ChangeReader::mark_read() { checked().mark_read(); }

detail::FeedReader& ChangeReader::checked() const {
    if (!reader_) throw Error("cannot use this ChangeReader: it has been moved from");
    if (reader_->storage() == nullptr)
        throw Error("cannot use this ChangeReader: its scene has been destroyed");
    return *reader_;
}

}  // namespace bough
