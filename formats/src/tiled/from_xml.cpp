#include <bough/framework/error.hpp>
#include <bough/framework/text.hpp>

#include "element.hpp"

#ifdef BOUGH_HAS_PUGIXML

#include <pugixml.hpp>

#include <algorithm>
#include <memory>

namespace bough::detail::tiled {
namespace {

struct XmlSource {
    std::string text;
    std::string file_name;
    Limits limits;

    std::string place_at(std::ptrdiff_t offset) const {
        const std::string_view before =
            std::string_view{text}.substr(0, static_cast<std::size_t>(std::max<std::ptrdiff_t>(offset, 0)));
        return file_name + ':' + std::to_string(1 + std::ranges::count(before, '\n')) + ':' +
               std::to_string(1 + count_characters(before.substr(before.rfind('\n') + 1)));
    }
};

Element from_node(pugi::xml_node node, const std::shared_ptr<const XmlSource>& source, std::size_t depth) {
    Element element{node.name(),
                    [source, offset = node.offset_debug() - 1] { return source->place_at(offset); }};
    if (depth > source->limits.xml_depth)
        element.fail("elements are nested " + source->limits.exceeded(&Limits::xml_depth, "deep"));
    decltype(element.attributes)::sequence_type attributes;
    attributes.reserve(
        static_cast<std::size_t>(std::distance(node.attributes_begin(), node.attributes_end())));
    for (const pugi::xml_attribute attribute : node.attributes())
        attributes.emplace_back(attribute.name(), attribute.value());
    element.attributes.adopt_sequence(std::move(attributes));
    for (const pugi::xml_node child : node.children()) {
        if (child.type() != pugi::node_element) {
            element.content += child.value();
        } else if (std::string_view{child.name()} == "tile" &&
                   (element.tag == "data" || element.tag == "chunk")) {
            (element.content += child.attribute("gid").as_string("0")) +=
                ',';  // The oldest encoding, as the next oldest.
        } else {
            element.children.push_back(from_node(child, source, depth + 1));
        }
    }
    return element;
}

}  // namespace

Element parse_xml(std::string utf8, const std::string& file_name, const Limits& limits) {
    const auto source = std::make_shared<const XmlSource>(XmlSource{std::move(utf8), file_name, limits});
    if (const std::size_t bad = find_invalid_utf8(source->text); bad != std::string::npos)
        throw Error(source->place_at(static_cast<std::ptrdiff_t>(bad)) + ": the text is not UTF-8");
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer(source->text.data(), source->text.size(),
                                                               pugi::parse_default, pugi::encoding_utf8);
    if (!result)
        throw Error(source->place_at(result.offset) +
                    ": the XML is damaged: " + lower_case(result.description()));
    return from_node(document.document_element(), source, 0);
}

}  // namespace bough::detail::tiled

#else

bough::detail::tiled::Element bough::detail::tiled::parse_xml(std::string /*utf8*/,
                                                              const std::string& file_name,
                                                              const Limits& /*limits*/) {
    throw Error(
        file_name +
        ": the file is XML, and this bough was built without pugixml; install pugixml and build again, "
        "or have Tiled save the file as JSON");
}

#endif
