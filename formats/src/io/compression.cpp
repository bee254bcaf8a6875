#include "compression.hpp"

#include <bough/framework/error.hpp>
#include <bough/framework/text.hpp>

#ifdef BOUGH_HAS_ZLIB
#define ZLIB_CONST
#include <zlib.h>
#endif
#ifdef BOUGH_HAS_ZSTD
#include <zstd.h>
#endif

#include <array>
#include <memory>

namespace bough::detail {
namespace {

using Piece = std::array<char, 16384>;

#ifdef BOUGH_HAS_ZLIB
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
#endif

#ifdef BOUGH_HAS_ZSTD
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
#endif

}  // namespace

std::string decompress([[maybe_unused]] const std::string& packed, const std::string& method,
                       [[maybe_unused]] std::size_t most) {
    if (method != "zlib" && method != "gzip" && method != "zstd")
        throw Error("unknown compression " + in_quotes(method));
    const std::string library = method == "zstd" ? "zstd" : "zlib";
#ifdef BOUGH_HAS_ZLIB
    if (library == "zlib") return inflated(packed, most);
#endif
#ifdef BOUGH_HAS_ZSTD
    if (library == "zstd") return unzstd(packed, most);
#endif
    throw Error("the data is compressed, and this bough was built without " + library + "; install " +
                library + " and build again, or save the file uncompressed");
}

}  // namespace bough::detail
