#include <bough/formats/detail/json_string.hpp>

namespace bough::detail {

void append_json_string(std::string& json, std::string_view utf8) {
    json += '"';
    for (std::size_t i = 0; i < utf8.size(); ++i) {
        const bool is_c1_control =
            utf8[i] == '\xc2' && i + 1 < utf8.size() && static_cast<unsigned char>(utf8[i + 1]) < 0xa0;
        if (is_c1_control) ++i;
        const auto byte = static_cast<unsigned char>(utf8[i]);
        if (byte == '\n') {
            json += "\\n";
        } else if (byte < 0x20 || byte == 0x7f || is_c1_control) {
            json.append("\\u00").append({"0123456789abcdef"[byte >> 4], "0123456789abcdef"[byte & 15]});
        } else {
            if (byte == '"' || byte == '\\') json += '\\';
            json += utf8[i];
        }
    }
    json += '"';
}

}  // namespace bough::detail
