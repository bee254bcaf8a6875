#pragma once

#include <string>

namespace bough::detail {

/// `method` is "zlib", "gzip" or "zstd". It stops once it has more than `most` bytes, so a size that a file
/// claims is never allocated on trust. Throws if bough was built without the method's library.
std::string decompress(const std::string& packed, const std::string& method, std::size_t most);

}  // namespace bough::detail
