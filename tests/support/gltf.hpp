#pragma once

#include <cstdint>
#include <cstring>
#include <string>

namespace support {

inline std::string gltf(const std::string& rest) { return R"({"asset": {"version": "2.0"}, )" + rest + "}"; }

template <class Number>
std::string bytes(std::initializer_list<Number> numbers) {
    std::string text(numbers.size() * sizeof(Number), '\0');
    std::memcpy(text.data(), numbers.begin(), text.size());
    return text;
}

inline std::string glb(const std::string& json, const std::string& binary) {
    const auto word = [](std::size_t size) { return bytes({static_cast<std::uint32_t>(size)}); };
    const std::string chunks =
        word(json.size()) + "JSON" + json + word(binary.size()) + std::string{"BIN\0", 4} + binary;
    return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
}

}  // namespace support
