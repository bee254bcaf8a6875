#include "uri.hpp"

#include <bough/formats/detail/files.hpp>
#include <bough/framework/error.hpp>
#include <bough/framework/text.hpp>

#include "../io/base64.hpp"

#include <algorithm>
#include <charconv>

namespace bough::detail::gltf {
namespace {

namespace fs = std::filesystem;

/// A `%` without two hexadecimal digits stays as it is.
std::string percent_decoded(std::string_view text) {
    std::string bytes;
    for (std::size_t i = 0; i < text.size(); ++i) {
        unsigned char byte = 0;
        const char* digits = text.data() + i + 1;
        if (text[i] == '%' && i + 2 < text.size() &&
            std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
            bytes += static_cast<char>(byte);
            i += 2;
        } else {
            bytes += text[i];
        }
    }
    return bytes;
}

std::string read_data_uri(std::string_view uri) {
    const std::size_t comma = uri.find(',');
    if (comma == uri.npos) throw Error("the data URI has no comma before its data");
    std::string data = percent_decoded(uri.substr(comma + 1));
    if (!uri.substr(0, comma).ends_with(";base64")) return data;

    return from_base64(std::move(data));
}

}  // namespace

std::string read_uri(std::string_view uri, const fs::path& folder, const LoadOptions& options,
                     std::size_t most) {
    if (uri.starts_with("data:")) return read_data_uri(uri);
    std::string name = percent_decoded(uri);
    if (uri.find("://") != uri.npos || name.find('\0') != name.npos) {
        throw Error("cannot read " + in_quotes(uri) +
                    ": only files beside the glTF file and data URIs are read, never the network");
    }

    // Some exporters write the file's name as it is, or with the separators of Windows.
    const auto exists = [&](const fs::path& path) {
        std::error_code absent;
        return fs::exists(named_file(folder, path, options), absent);
    };
    fs::path file = path_of(name);
    std::ranges::replace(name, '\\', '/');
    for (const fs::path& other : {path_of(uri), path_of(name)}) {
        if (!exists(file) && exists(other)) file = other;
    }
    return read_start(named_file(folder, file, options), most);
}

}  // namespace bough::detail::gltf
