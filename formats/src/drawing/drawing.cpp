#include <bough/formats/detail/drawing.hpp>

#include <bough/framework/text.hpp>

namespace bough::detail {

std::string caption_of(Node node) {
    if (!node.name().empty()) return printable(node.name());
    return node.parent() ? '(' + printable(node.id()) + ')' : "/";
}

}  // namespace bough::detail
