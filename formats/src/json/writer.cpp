#include "writer.hpp"

#include <bough/framework/reflection/value_text.hpp>

#include <algorithm>
#include <cmath>

namespace bough::detail::json {
namespace {

void append_escaped(std::string& json, std::string_view utf8) {
    const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    if (std::ranges::all_of(utf8, is_plain)) {
        json += utf8;
        return;
    }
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
}

}  // namespace

Writer& Writer::key(std::string_view name) {
    value(name);
    text_ += ':';
    if (spacing_ == Spacing::spaced) text_ += ' ';
    needs_comma_ = false;
    return *this;
}

void Writer::value(std::string_view utf8) {
    start_item();
    text_ += '"';
    append_escaped(text_, utf8);
    text_ += '"';
}

void Writer::value(float number) {
    std::isfinite(number) ? verbatim(number_text(number)) : value(number_text(number));
}

void Writer::value(double number) {
    std::isfinite(number) ? verbatim(number_text(number)) : value(number_text(number));
}

void Writer::verbatim(std::string_view json) {
    start_item();
    text_ += json;
}

void Writer::start_item() {
    if (needs_comma_) text_ += ',';
    if (starts_line_) {
        text_ += '\n';
    } else if (needs_comma_ && spacing_ == Spacing::spaced) {
        text_ += ' ';
    }
    needs_comma_ = true;
    starts_line_ = false;
}

void Writer::open(char bracket) {
    start_item();
    text_ += bracket;
    needs_comma_ = false;
}

void Writer::close(char bracket) {
    if (starts_line_) text_ += '\n';
    text_ += bracket;
    needs_comma_ = true;
    starts_line_ = false;
}

}  // namespace bough::detail::json
