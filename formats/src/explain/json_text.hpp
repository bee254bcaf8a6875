// Small pieces of JSON, each as a string.
#pragma once

#include <bough/formats/detail/json_string.hpp>
#include <bough/framework/detail/text.hpp>

#include <initializer_list>
#include <utility>

namespace bough::detail::page {

inline std::string json_text(std::string_view text) {
    std::string json;
    append_json_string(json, printable(text));
    return json;
}

inline std::string json_array(const std::vector<std::string>& items) { return '[' + join(items, ",") + ']'; }

inline std::string json_texts(std::vector<std::string> texts) {
    for (std::string& text : texts) text = json_text(text);
    return json_array(texts);
}

/// Empty if false, so that `json_object` leaves it out.
inline std::string json_flag(bool flag) { return flag ? "true" : ""; }

/// Leaves out the members whose value is empty.
inline std::string json_object(std::initializer_list<std::pair<std::string_view, std::string>> members) {
    std::string json = "{";
    for (const auto& [name, value] : members) {
        if (!value.empty())
            json.append(json.size() > 1 ? ",\"" : "\"").append(name).append("\":").append(value);
    }
    return json + '}';
}

}  // namespace bough::detail::page
