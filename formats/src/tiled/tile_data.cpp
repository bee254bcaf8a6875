#include "tile_data.hpp"

#include <bough/framework/error.hpp>
#include <bough/framework/text.hpp>
#include <bough/query/detail/numbers.hpp>

#include "../io/base64.hpp"
#include "../io/compression.hpp"

#include <boost/endian/conversion.hpp>

namespace bough::detail::tiled {
namespace {

std::vector<std::uint32_t> ids_from_base64(const std::string& text, const std::string& compression,
                                           std::size_t count) {
    std::string bytes = from_base64(text);
    if (!compression.empty()) bytes = decompress(bytes, compression, 4 * count);
    if (bytes.size() % 4 != 0 && bytes.size() < 4 * count)
        throw Error("the data ends in the middle of a tile");
    std::vector<std::uint32_t> ids((bytes.size() + 3) / 4);
    bytes.resize(4 * ids.size());
    for (std::size_t i = 0; i < ids.size(); ++i)
        ids[i] = boost::endian::load_little_u32(reinterpret_cast<const unsigned char*>(&bytes[4 * i]));
    return ids;
}

std::vector<std::uint32_t> ids_from_csv(std::string_view text) {
    std::vector<std::uint32_t> ids;
    for (std::string_view word; !(word = take_word(text)).empty();) {
        const std::optional<std::uint32_t> id = parse_number<std::uint32_t>(word);
        if (!id)
            throw Error("tile number " + std::to_string(ids.size() + 1) + " is " + in_quotes(word) +
                        ", which is no tile ID");
        ids.push_back(*id);
    }
    return ids;
}

TileChunk read_chunk(const Element& sized, const Element& data, const std::string& content,
                     const Limits& limits, std::size_t& budget) {
    constexpr int farthest = 1 << 28;
    const bool is_chunk = sized.tag == "chunk";
    TileChunk chunk{{is_chunk ? static_cast<int>(sized.whole("x", -farthest, farthest)) : 0,
                     is_chunk ? static_cast<int>(sized.whole("y", -farthest, farthest)) : 0},
                    sized.count("width")};
    const std::uint64_t area =
        static_cast<std::uint64_t>(chunk.width) * static_cast<std::uint64_t>(sized.count("height"));
    if (static_cast<std::size_t>(std::max(chunk.width, sized.count("height"))) > limits.map_side)
        sized.fail("one of its sides has " + limits.exceeded(&Limits::map_side, "tiles"));
    if (area > budget / 4)
        sized.fail("the map's tiles would take " + limits.exceeded(&Limits::decoded_bytes, "bytes"));
    const auto count = static_cast<std::size_t>(area);
    budget -= 4 * count;
    try {
        const std::string encoding = data.text("encoding", "csv");
        if (encoding != "csv" && encoding != "base64") throw Error("unknown encoding " + in_quotes(encoding));
        chunk.ids = encoding == "csv" ? ids_from_csv(content)
                                      : ids_from_base64(content, data.text("compression"), count);
    } catch (const Error& error) {
        sized.fail(error.what());
    }
    if (chunk.ids.size() != count)
        sized.fail("its size is " + std::to_string(count) + " tiles, and its data has " +
                   (chunk.ids.size() > count ? "more" : std::to_string(chunk.ids.size())));
    return chunk;
}

}  // namespace

std::vector<TileChunk> read_chunks(const Element& layer, bool infinite, const Limits& limits,
                                   std::size_t& budget) {
    const Element* data = layer.child("data");
    if (data == nullptr) layer.fail("it has no data");
    std::vector<TileChunk> chunks;
    for (const Element& chunk : data->children) {
        if (chunk.tag == "chunk") chunks.push_back(read_chunk(chunk, *data, chunk.content, limits, budget));
    }
    if (chunks.empty() && !infinite)
        chunks.push_back(read_chunk(layer, *data, data->content, limits, budget));
    return chunks;
}

}  // namespace bough::detail::tiled
