#include "tile_data.hpp"

#include <bough/framework/error.hpp>
#include <bough/framework/text.hpp>

#include "../io/base64.hpp"

#include <boost/endian/conversion.hpp>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <array>
#include <charconv>
#include <memory>

namespace bough::detail::tiled {
namespace {

using Piece = std::array<char, 16384>;

// These two stop once they have more than `most` bytes, so a size that a file claims is never allocated on
// trust.

std::string inflated(const std::string& packed, std::size_t most) {
    z_stream stream{};
    if (inflateInit2(&stream, MAX_WBITS + 32) != Z_OK)
        throw std::bad_alloc{};  // With a zlib or a gzip header.
    const std::unique_ptr<z_stream, int (*)(z_stream*)> guard{&stream, inflateEnd};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    std::string bytes;
    for (int status = Z_OK; status != Z_STREAM_END && bytes.size() <= most;) {
        Piece piece;
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = piece.size();
        status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END)
            throw Error(std::string{"the compressed data is damaged: "} +
                        (stream.msg != nullptr ? stream.msg : "it ends too soon"));
        bytes.append(piece.data(), piece.size() - stream.avail_out);
    }
    return bytes;
}

std::string unzstd(const std::string& packed, std::size_t most) {
    const std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> context{ZSTD_createDCtx(), ZSTD_freeDCtx};
    if (!context) throw std::bad_alloc{};
    ZSTD_inBuffer input{packed.data(), packed.size(), 0};
    std::string bytes;
    for (std::size_t pending = 1; pending != 0 && bytes.size() <= most;) {
        Piece piece;
        ZSTD_outBuffer output{piece.data(), piece.size(), 0};
        pending = ZSTD_decompressStream(context.get(), &output, &input);
        if (ZSTD_isError(pending) != 0)
            throw Error(std::string{"the compressed data is damaged: "} + ZSTD_getErrorName(pending));
        if (pending != 0 && output.pos == 0 && input.pos == input.size)
            throw Error("the compressed data is damaged: it ends too soon");
        bytes.append(piece.data(), output.pos);
    }
    return bytes;
}

std::vector<std::uint32_t> ids_from_base64(const std::string& text, const std::string& compression,
                                           std::size_t count) {
    std::string bytes = from_base64(text);
    if (compression == "zlib" || compression == "gzip") {
        bytes = inflated(bytes, 4 * count);
    } else if (compression == "zstd") {
        bytes = unzstd(bytes, 4 * count);
    } else if (!compression.empty()) {
        throw Error("unknown compression " + in_quotes(compression));
    }
    if (bytes.size() % 4 != 0 && bytes.size() < 4 * count)
        throw Error("the data ends in the middle of a tile");
    std::vector<std::uint32_t> ids((bytes.size() + 3) / 4);
    bytes.resize(4 * ids.size());
    for (std::size_t i = 0; i < ids.size(); ++i)
        ids[i] = boost::endian::load_little_u32(reinterpret_cast<const unsigned char*>(&bytes[4 * i]));
    return ids;
}

std::vector<std::uint32_t> ids_from_csv(std::string_view text) {
    constexpr std::string_view separators = ", \t\r\n";
    std::vector<std::uint32_t> ids;
    for (std::size_t start = 0; (start = text.find_first_not_of(separators, start)) != text.npos;) {
        const std::string_view word = text.substr(start, text.find_first_of(separators, start) - start);
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), ids.emplace_back());
        if (error != std::errc{} || end != word.data() + word.size())
            throw Error("tile number " + std::to_string(ids.size()) + " is " + in_quotes(word) +
                        ", which is no tile ID");
        start += word.size();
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
    const std::size_t count =
        static_cast<std::size_t>(chunk.width) * static_cast<std::size_t>(sized.count("height"));
    if (static_cast<std::size_t>(std::max(chunk.width, sized.count("height"))) > limits.map_side)
        sized.fail("one of its sides has " + limits.exceeded(&Limits::map_side, "tiles"));
    if (count > budget / 4)
        sized.fail("the map's tiles would take " + limits.exceeded(&Limits::decoded_bytes, "bytes"));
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
