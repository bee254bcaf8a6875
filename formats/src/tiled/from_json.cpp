#include <bough/framework/error.hpp>
#include <bough/framework/reflection/value_text.hpp>

#include "../json/value.hpp"
#include "element.hpp"

#include <cmath>
#include <memory>

namespace bough::detail::tiled {
namespace {

using json::Kind;

class JsonElements {
public:
    JsonElements(std::shared_ptr<const json::Document> document, const Limits& limits)
        : document_{std::move(document)}, limits_{limits} {}

    Element element(const std::string& tag, json::Value object, std::size_t depth) const {
        Element made = bare(tag, object);
        if (depth > limits_.xml_depth)
            object.fail("elements are nested " + limits_.exceeded(&Limits::xml_depth, "deep"));
        for (const json::Member& member : object.members())
            add_member(made, std::string{member.key.string()}, member.value, depth);

        // What XML has one level further in.
        if (tag == "layer") {
            Element data{
                "data",
                made.place,
                {{"encoding", made.text("encoding", "csv")}, {"compression", made.text("compression")}},
                {},
                std::move(made.content)};
            std::erase_if(made.children, [&](Element& child) {
                return child.tag == "chunk" && (data.children.push_back(std::move(child)), true);
            });
            made.children.push_back(std::move(data));
        }
        if (made.has("image"))
            made.children.push_back({"image",
                                     made.place,
                                     {{"source", made.text("image")},
                                      {"trans", made.text("transparentcolor")},
                                      {"width", made.text("imagewidth", "0")},
                                      {"height", made.text("imageheight", "0")}}});
        if (tag == "text") made.content = made.text("text");
        return made;
    }

private:
    Element bare(const std::string& tag, json::Value at) const {
        return {tag, [document = document_, at] { return at.place(); }};
    }

    static std::string scalar_text(json::Value value) {
        if (value.is(Kind::boolean)) return value.boolean() ? "true" : "false";
        if (value.is(Kind::string)) return std::string{value.string()};
        if (value.digits().find_first_of(".eE") == std::string_view::npos) return std::string{value.digits()};
        const double number = value.f64();
        return std::abs(number) < 1e15 && number == std::floor(number)
                   ? std::to_string(static_cast<std::int64_t>(number))
                   : number_text(number);
    }

    static std::string numbers_text(json::Value list) {
        std::string text;
        for (const json::Value item : list.elements())
            text += item.is(Kind::object) ? scalar_text(item.at("x")) + ',' + scalar_text(item.at("y")) + ' '
                                          : scalar_text(item) + ',';
        return text;
    }

    /// The members of a class, which have no `type`.
    Element class_members(json::Value object, std::size_t depth) const {
        if (depth > limits_.xml_depth)
            object.fail("the property is nested " + limits_.exceeded(&Limits::xml_depth, "deep"));
        Element list = bare("properties", object);
        for (const json::Member& member : object.members()) {
            Element& property = list.children.emplace_back(bare("property", member.value));
            property.attributes["name"] = member.key.string();
            if (member.value.is(Kind::object)) {
                property.attributes["type"] = "class";
                property.children.push_back(class_members(member.value, depth + 1));
            } else if (member.value.is(Kind::array)) {
                property.attributes["type"] = "list";
                add_list(property, "value", member.value, depth + 1);
            } else if (!member.value.is(Kind::null)) {
                property.attributes["untyped"] = "true";
                property.attributes["value"] = scalar_text(member.value);
                property.attributes["type"] = member.value.is(Kind::number)    ? "float"
                                              : member.value.is(Kind::boolean) ? "bool"
                                                                               : "string";
            }
        }
        return list;
    }

    void add_list(Element& parent, const std::string& key, json::Value list, std::size_t depth) const {
        static const std::map<std::string, std::string> tags{
            {"tilesets", "tileset"}, {"objects", "object"}, {"chunks", "chunk"},
            {"tiles", "tile"},       {"value", "item"},     {"propertyTypes", "propertytype"}};
        if (key == "data") {
            parent.content = numbers_text(list);
        } else if (key == "polygon" || key == "polyline") {
            parent.children.emplace_back(bare(key, list)).attributes["points"] = numbers_text(list);
        } else if (key == "properties" || key == "members" || key == "animation") {
            Element& group =
                parent.children.emplace_back(bare(key == "animation" ? key : "properties", list));
            for (const json::Value item : list.elements())
                group.children.push_back(element(key == "animation" ? "frame" : "property", item, depth + 1));
        } else if (key == "layers") {
            for (const json::Value item : list.elements()) {
                const std::string type{item.at("type").string()};
                if (type != "tilelayer" && type != "objectgroup" && type != "imagelayer" && type != "group")
                    item.at("type").fail("unknown type of layer");
                parent.children.push_back(element(type == "tilelayer" ? "layer" : type, item, depth + 1));
            }
        } else if (tags.contains(key)) {
            for (const json::Value item : list.elements())
                parent.children.push_back(element(tags.at(key), item, depth + 1));
        }
    }

    void add_member(Element& parent, const std::string& key, json::Value value, std::size_t depth) const {
        if (value.is(Kind::array)) return add_list(parent, key, value, depth);
        if (value.is(Kind::object)) {
            if (key == "value" || key == "properties")
                parent.children.push_back(class_members(value, depth + 1));
            if (key == "text" || key == "object" || key == "tileset" || key == "tileoffset" ||
                key == "objectgroup")
                parent.children.push_back(element(key, value, depth + 1));
        } else if (key == "data") {
            parent.content = value.string();
        } else if (key == "ellipse" || key == "point" || key == "capsule") {
            if (value.boolean()) parent.children.push_back(bare(key, value));
        } else if (!value.is(Kind::null)) {
            parent.attributes[key == "propertyType" ? "propertytype" : key] = scalar_text(value);
        }
    }

    std::shared_ptr<const json::Document> document_;
    const Limits& limits_;
};

}  // namespace

Element parse_json(std::string utf8, const std::string& file_name, const Limits& limits) {
    const auto document = std::make_shared<const json::Document>(std::move(utf8), file_name, limits);
    try {
        const json::Value top{*document};
        const std::string tag{top.find("type")     ? top.at("type").string()
                              : top.find("layers") ? "map"
                                                   : "tileset"};
        return JsonElements{document, limits}.element(tag, top, 0);
    } catch (const json::Fault& fault) {
        throw Error(fault.value.place() + ": " + fault.what());
    }
}

}  // namespace bough::detail::tiled
