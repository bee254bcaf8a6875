#include "glb.hpp"

#include <bough/framework/error.hpp>

#include <boost/endian/conversion.hpp>

namespace bough::detail::gltf {

Glb split_glb(std::string_view bytes, const std::string& file_name) {
    constexpr std::size_t file_header = 12;
    constexpr std::size_t chunk_header = 8;
    const auto fail = [&](std::size_t offset, const std::string& cause) {
        throw Error(file_name + ": at byte " + std::to_string(offset) + ": " + cause);
    };
    const auto word_at = [&](std::size_t offset) -> std::size_t {
        if (bytes.size() < offset + 4) fail(bytes.size(), "the GLB file is truncated inside a header");
        return boost::endian::load_little_u32(reinterpret_cast<const unsigned char*>(bytes.data() + offset));
    };

    if (word_at(4) != 2)
        fail(4, "the file is GLB version " + std::to_string(word_at(4)) + ", and bough reads version 2");
    const std::size_t length = word_at(8);
    if (length > bytes.size()) {
        fail(bytes.size(),
             "the GLB file is truncated: its header gives a length of " + std::to_string(length) + " bytes");
    }
    bytes = bytes.substr(0, length);

    Glb glb;
    std::size_t offset = file_header;
    do {
        const std::size_t size = word_at(offset);
        if (std::uint64_t{size} + chunk_header > bytes.size() - offset) {
            fail(offset, "a chunk of " + std::to_string(size) + " bytes runs past the end of the file");
        }
        const std::string_view type = bytes.substr(offset + 4, 4);
        const std::string_view data = bytes.substr(offset + chunk_header, size);
        if (offset == file_header) {
            if (type != "JSON") fail(offset + 4, "the first chunk of a GLB file must be JSON");
            glb.json = data.substr(0, data.find_last_not_of('\0') + 1);  // Some exporters pad with zeros.
        } else if (type == std::string_view{"BIN\0", 4} && !glb.binary) {
            glb.binary = data;
        }
        offset += chunk_header + size;
    } while (offset + chunk_header <= bytes.size());
    return glb;
}

}  // namespace bough::detail::gltf
