#include <bough/formats/save.hpp>
#include <bough/framework/text.hpp>

#include "../scene/saved_json.hpp"
#include "file_members.hpp"
#include "node_writer.hpp"

namespace bough {

namespace detail::gltf {

namespace {

/// Where the vertices go: into a `data:` URI, or into a chunk that the caller writes.
enum class BufferPlace : std::uint8_t { embedded, binary_chunk };

class DocumentWriter {
public:
    explicit DocumentWriter(Node top) : contents_{top}, numbers_{top, losses_} {}

    /// To be called once, before the other two.
    std::string write(BufferPlace place) {
        parts_.keep_entries_of_files();
        nodes_.add_shared_parts();
        SavedValue file = file_members(numbers_, output_, parts_, losses_);
        nodes_.write_nodes();
        parts_.add_awaited();
        nodes_.write_nodes();
        output_.put_extension_lists(file);
        output_.note_extensions(file);
        put_own_extras(file);

        json::Writer json;
        json.object([&] {
            for (const auto& [key, value] : file.fields()) {
                if (key != "extras") json.key(key).verbatim(scene_file::json_of(value));
            }
            output_.write_lists(json, place == BufferPlace::embedded);
            json.new_line().key("extras").verbatim(scene_file::json_of(file.at("extras")));
        });
        return parts_.with_awaited_indices(json.take()) + '\n';
    }

    const std::string& bytes() const { return output_.bytes(); }
    void report(const SaveOptions& options) const { losses_.report(options); }

private:
    /// They go beside the file's other extras; or if those are no object, beside the asset's.
    void put_own_extras(SavedValue& file) {
        json::Writer own;
        own.object([&] {
            contents_.write_preamble(own);
            nodes_.write_notes(own);
            parts_.write_keys(own);
            contents_.write_shared(own);
        });
        const auto has_room = [&](std::string_view path) {
            return find_at(file, path) == nullptr || is_record(*find_at(file, path));
        };
        if (!has_room("extras") && !has_room("asset/extras"))
            losses_.note("the extras of the file's asset are left out, to make room for bough's");
        make_at(file, has_room("extras") ? "extras/bough" : "asset/extras/bough") = verbatim(own.take());
    }

    scene_file::ContentsWriter contents_;
    Losses losses_;
    Output output_;
    NodeNumbers numbers_;
    PartWriter parts_{output_, numbers_, losses_};
    NodeWriter nodes_{numbers_, output_, parts_, contents_, losses_};
};

void write_word(std::ostream& output, std::size_t word) {
    for (int shift = 0; shift < 32; shift += 8) output.put(static_cast<char>(word >> shift & 0xff));
}

}  // namespace
}  // namespace detail::gltf

void write_gltf(Node node, std::ostream& output, const SaveOptions& options) {
    detail::gltf::DocumentWriter document{node};
    if (!(output << document.write(detail::gltf::BufferPlace::embedded)))
        throw Error("cannot write glTF: the stream has failed");
    document.report(options);
}

void write_glb(Node node, std::ostream& output, const SaveOptions& options) {
    using detail::gltf::write_word;
    detail::gltf::DocumentWriter document{node};
    std::string json = document.write(detail::gltf::BufferPlace::binary_chunk);
    json.append((4 - json.size() % 4) % 4, ' ');
    const std::string& bytes = document.bytes();  // Whole words already.
    const std::size_t size = 20 + json.size() + (bytes.empty() ? 0 : 8 + bytes.size());
    if (size > std::numeric_limits<std::uint32_t>::max())
        throw Error("cannot write a .glb file of over 4 GiB");

    write_word(output << "glTF", 2);
    write_word(output, size);
    write_word(output, json.size());
    output << "JSON" << json;
    if (!bytes.empty()) {
        write_word(output, bytes.size());
        output.write("BIN", 4) << bytes;
    }
    if (!output) throw Error("cannot write glTF: the stream has failed");
    document.report(options);
}

}  // namespace bough
