#include "arrow_stream.hpp"

#include <array>
#include <cerrno>

namespace bough::python {
namespace {

// The members of these three are fixed by https://arrow.apache.org/docs/format/CDataInterface.html and
// CStreamInterface.html. A reader may move any of them, or of their children, and release that by itself.
struct ArrowSchema {
    const char* format;
    const char* name;
    const char* metadata;
    std::int64_t flags;
    std::int64_t n_children;
    ArrowSchema** children;
    ArrowSchema* dictionary;
    void (*release)(ArrowSchema*);
    void* private_data;
};

struct ArrowArray {
    std::int64_t length;
    std::int64_t null_count;
    std::int64_t offset;
    std::int64_t n_buffers;
    std::int64_t n_children;
    const void** buffers;
    ArrowArray** children;
    ArrowArray* dictionary;
    void (*release)(ArrowArray*);
    void* private_data;
};

struct ArrowArrayStream {
    int (*get_schema)(ArrowArrayStream*, ArrowSchema*);
    int (*get_next)(ArrowArrayStream*, ArrowArray*);
    const char* (*get_last_error)(ArrowArrayStream*);
    void (*release)(ArrowArrayStream*);
    void* private_data;
};

using SharedTable = std::shared_ptr<const PackedTable>;
constexpr const char* stream_capsule_name = "arrow_array_stream";

/// What a schema or an array points into.
template <class Part>
struct Backing {
    SharedTable table;
    std::vector<Part> children;
    std::vector<Part*> pointers;
    std::array<const void*, 3> buffers{};
    std::string metadata;

    Backing(SharedTable kept, std::size_t child_count) : table{std::move(kept)}, children(child_count) {
        for (Part& child : children) pointers.push_back(&child);
    }
    Backing(const Backing&) = delete;
    Backing& operator=(const Backing&) = delete;
    ~Backing() {
        for (Part& child : children) {
            if (child.release != nullptr) child.release(&child);
        }
    }

    static void hand_to(Part& part, std::unique_ptr<Backing> backing) {
        part.n_children = std::ssize(backing->children);
        part.children = backing->pointers.data();
        part.private_data = backing.release();
        part.release = [](Part* released) {
            delete static_cast<Backing*>(released->private_data);
            released->release = nullptr;
        };
    }
};

/// A count of pairs, then each text after its length.
std::string encode_metadata(const std::string& key, const std::string& value) {
    const auto as_bytes = [](std::size_t size) {
        const auto number = static_cast<std::int32_t>(size);
        return std::string{reinterpret_cast<const char*>(&number), sizeof number};
    };
    return as_bytes(1) + as_bytes(key.size()) + key + as_bytes(value.size()) + value;
}

void export_schema(const SharedTable& table, ArrowSchema& schema) {
    constexpr std::array formats{"b", "i", "l", "f", "g", "U", "U"};  // By ValueType.
    constexpr std::int64_t nullable = 2;
    auto backing = std::make_unique<Backing<ArrowSchema>>(table, table->columns.size());
    for (std::size_t i = 0; i < table->columns.size(); ++i) {
        ArrowSchema& child = backing->children[i];
        child.format = formats.at(static_cast<std::size_t>(table->columns[i].type));
        child.name = table->columns[i].name.c_str();
        child.flags = nullable;
        Backing<ArrowSchema>::hand_to(child, std::make_unique<Backing<ArrowSchema>>(table, 0));
    }
    backing->metadata = encode_metadata(PackedTable::types_key, table->types);
    schema = {};
    schema.format = "+s";
    schema.name = "";
    schema.metadata = table->types.empty() ? nullptr : backing->metadata.data();
    Backing<ArrowSchema>::hand_to(schema, std::move(backing));
}

void export_column(const SharedTable& table, const PackedColumn& column, ArrowArray& array) {
    static constexpr std::int64_t nothing = 0;  // Not every reader takes null for an empty buffer.
    const void* values = column.values.empty() ? static_cast<const void*>(&nothing) : column.values.data();
    const bool is_text = !column.offsets.empty();
    auto backing = std::make_unique<Backing<ArrowArray>>(table, 0);
    backing->buffers = {column.null_count > 0 ? column.validity.data() : nullptr,
                        is_text ? column.offsets.data() : values, values};
    array.length = static_cast<std::int64_t>(table->rows);
    array.null_count = static_cast<std::int64_t>(column.null_count);
    array.n_buffers = is_text ? 3 : 2;
    array.buffers = backing->buffers.data();
    Backing<ArrowArray>::hand_to(array, std::move(backing));
}

void export_batch(const SharedTable& table, ArrowArray& batch) {
    auto backing = std::make_unique<Backing<ArrowArray>>(table, table->columns.size());
    for (std::size_t i = 0; i < table->columns.size(); ++i)
        export_column(table, table->columns[i], backing->children[i]);
    batch.length = static_cast<std::int64_t>(table->rows);
    batch.n_buffers = 1;
    batch.buffers = backing->buffers.data();
    Backing<ArrowArray>::hand_to(batch, std::move(backing));
}

/// The whole table is one batch.
struct StreamState {
    SharedTable table;
    bool has_ended = false;
};

template <class Work>
int error_code_of(ArrowArrayStream* stream, const Work& work) noexcept {
    try {
        work(*static_cast<StreamState*>(stream->private_data));
        return 0;
    } catch (...) {
        return ENOMEM;
    }
}

void free_stream(void* pointer) noexcept {
    const std::unique_ptr<ArrowArrayStream> stream{static_cast<ArrowArrayStream*>(pointer)};
    if (stream->release != nullptr) stream->release(stream.get());
}

}  // namespace

nb::object make_stream_capsule(SharedTable table) {
    auto stream = std::make_unique<ArrowArrayStream>();
    stream->get_schema = [](ArrowArrayStream* self, ArrowSchema* schema) {
        return error_code_of(self, [&](const StreamState& state) { export_schema(state.table, *schema); });
    };
    stream->get_next = [](ArrowArrayStream* self, ArrowArray* batch) {
        *batch = {};
        return error_code_of(self, [&](StreamState& state) {
            if (!std::exchange(state.has_ended, true)) export_batch(state.table, *batch);
        });
    };
    stream->get_last_error = [](ArrowArrayStream* /*self*/) { return "out of memory"; };
    stream->release = [](ArrowArrayStream* self) {
        delete static_cast<StreamState*>(self->private_data);
        self->release = nullptr;
    };
    stream->private_data = new StreamState{std::move(table)};
    return nb::capsule{stream.release(), stream_capsule_name, free_stream};
}

}  // namespace bough::python
