#include "author.hpp"

#include <bough/framework/text.hpp>

#include <algorithm>

namespace bough::detail::inspector {

std::string Author::to_text() const {
    std::string text{static_cast<char>(kind)};
    for (const std::string* part : {&system, &hop_one, &hop_two, &path}) text += printable(*part) + '\n';
    return text;
}

Author Author::from_text(std::string_view text) {
    if (text.empty()) return {};
    Author author{static_cast<Kind>(text.front())};
    text.remove_prefix(1);
    for (std::string* part : {&author.system, &author.hop_one, &author.hop_two, &author.path}) {
        *part = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), part->size() + 1));
    }
    return author;
}

}  // namespace bough::detail::inspector
