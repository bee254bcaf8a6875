#include "map_reader.hpp"

#include <bough/components/collider.hpp>
#include <bough/components/transform.hpp>
#include <bough/formats/detail/files.hpp>
#include <bough/formats/detail/reporting.hpp>
#include <bough/framework/registry.hpp>
#include <bough/framework/suggestion.hpp>
#include <bough/framework/text.hpp>
#include <bough/scenegraph/scene.hpp>
#include <bough/scenegraph/subtree_builder.hpp>
#include <bough/systems/builtins.hpp>

#include "library.hpp"
#include "objects.hpp"
#include "properties.hpp"
#include "tile_data.hpp"

#include <charconv>

namespace bough::detail::tiled {
namespace {

/// `#RRGGBB` or `#AARRGGBB`.
glm::vec4 tint_of(const Element& layer) {
    std::string digits = layer.text("tintcolor", "ffffff");
    if (digits.starts_with('#')) digits.erase(0, 1);
    if (digits.size() == 6) digits.insert(0, "ff");
    std::uint32_t bits = 0;
    if (digits.size() != 8 ||
        std::from_chars(digits.data(), digits.data() + 8, bits, 16).ptr != digits.data() + 8)
        layer.fail("tintcolor must be #RRGGBB or #AARRGGBB");
    return glm::vec4{bits >> 16 & 255, bits >> 8 & 255, bits & 255, bits >> 24} / 255.0F;
}

TileMap header_of(const Element& map) {
    if (map.tag != "map") map.fail("this is no Tiled map");
    if (map.text("orientation").empty()) map.fail("it has no orientation");
    constexpr int widest = 1 << 20;
    return {map.count("width"),
            map.count("height"),
            static_cast<int>(map.whole("tilewidth", 1, widest)),
            static_cast<int>(map.whole("tileheight", 1, widest)),
            map.text("orientation"),
            map.flag("infinite", false),
            map.text("staggeraxis") == "x",
            map.text("staggerindex") == "even",
            map.text("orientation") == "hexagonal" ? map.count("hexsidelength") : 0};
}

class MapReader {
public:
    MapReader(const Element& map, const std::filesystem::path& folder, Node under, SubtreeBuilder& builder,
              const LoadOptions& options)
        : map_{map},
          header_{header_of(map)},
          library_{map, folder, options},
          under_{under},
          builder_{builder},
          options_{options},
          types_{under.scene().registry()} {
        register_builtins(types_);
    }

    void read(const std::string& file_name) {
        const Node top = builder_.create(
            under_, file_name.starts_with('<') ? "map" : text_of(path_of(file_name).stem()), "");
        top.add<Transform>();
        top.add(header_);
        properties_.add(top, map_);
        read_layers(map_, top, {});
        top.add(library_.tilesets());
        for (const std::filesystem::path& file : library_.missing())
            warn(options_, file_name + ": the tileset " + in_quotes(text_of(file)) +
                               " is missing, so its tiles have no images or properties");

        properties_.apply(file_name, under_, options_, objects_);
        for (const std::string& name : options_.walls) mark_as_walls(top, name, file_name);
        pass_flags_down(top, file_name);
    }

private:
    Node create(Node parent, const Element& element) {
        if (++node_count_ > options_.limits.nodes)
            element.fail("the map has " + options_.limits.exceeded(&Limits::nodes, "nodes"));
        return builder_.create(parent, element.text("name"), "");
    }

    void read_layers(const Element& group, Node parent, const MapLayer& above) {
        static const std::map<std::string, LayerKind> kinds{{"layer", LayerKind::tiles},
                                                            {"objectgroup", LayerKind::objects},
                                                            {"imagelayer", LayerKind::image},
                                                            {"group", LayerKind::group}};
        for (const Element& element : group.children) {
            if (!kinds.contains(element.tag)) continue;
            const Node node = create(parent, element);
            node.add<Transform>(glm::vec3{element.number("offsetx"), 0 - element.number("offsety"), 0} /
                                static_cast<float>(header_.tile_width));
            MapLayer layer{.kind = kinds.at(element.tag),
                           .visible = above.visible && element.flag("visible", true),
                           .opacity = above.opacity * static_cast<float>(element.number("opacity", 1)),
                           .tint = above.tint * tint_of(element),
                           .parallax = above.parallax * glm::vec2{element.number("parallaxx", 1),
                                                                  element.number("parallaxy", 1)}};
            if (const Element* image = element.child("image")) layer.image = image->text("source");
            properties_.add(node, element);

            if (layer.kind == LayerKind::tiles) layer.tile_count = read_tiles(element, node);
            if (layer.kind == LayerKind::group) read_layers(element, node, layer);
            for (const Element& object : element.children) {
                if (object.tag == "object") read_object(library_.completed(object), node);
            }
            node.add(std::move(layer));
        }
    }

    std::int64_t read_tiles(const Element& element, Node node) {
        TileLayer tiles{
            read_chunks(element, header_.infinite, options_.limits, budget_),
            {1, static_cast<float>(header_.tile_height) / static_cast<float>(header_.tile_width)}};
        std::int64_t count = 0;
        for (const TileChunk& chunk : tiles.chunks)
            count += std::ranges::count_if(chunk.ids, TileId::without_flags);
        node.add(std::move(tiles));
        return count;
    }

    /// A tile object has its tile's class and properties, unless it has its own.
    void read_object(Element object, Node layer) {
        const auto id = static_cast<std::uint32_t>(object.whole("gid", 0, 0xffffffff));
        const auto [tileset, tile] =
            id != 0 ? library_.tile(id, object) : std::pair<const Element*, const Element*>{};
        if (tile != nullptr && object.type().empty()) object.attributes["class"] = tile->type();

        const Node node = create(layer, object);
        objects_.emplace(object.text("id"), node);
        place_object(node, object, tileset, header_);
        const TypeInfo* type = types_.find_type(object.type());
        if (type != nullptr && type->shape->kind == Shape::Kind::record)
            properties_.add_flag(node, object, object.type());
        if (tile != nullptr) properties_.add(node, *tile);
        properties_.add(node, object);
    }

    static void mark_as_walls(Node top, const std::string& name, const std::string& file_name) {
        Suggestion suggestion{name};
        std::vector<std::string> names;
        for (const Node node : top.descendants()) {
            if (!node.has<MapLayer>()) continue;
            suggestion.consider(names.emplace_back(printable(node.name())));
            if (node.name() == name) node.add<Wall>();
        }
        if (std::ranges::count(names, printable(name)) == 0)
            throw Error(file_name + ": no layer is called " + in_quotes(name) + "; it has " +
                        join(names, ", ") + suggestion.hint());
    }

    /// What a group or a layer is, its contents are. A one-way ledge is a wall.
    void pass_flags_down(Node top, const std::string& file_name) const {
        std::size_t rough = 0;
        for (const Node node : top.descendants()) {
            const Node parent = node.parent();
            if (parent.has<OneWay>()) node.add<OneWay>();
            if (parent.has<Ladder>()) node.add<Ladder>();
            if (parent.has<Wall>() || node.has<OneWay>()) node.add<Wall>();
            if (node.has<MapObject>() && !fit_collider(node)) ++rough;
        }
        if (rough > 0)
            warn(options_, file_name + ": colliders are upright boxes and circles, so " +
                               std::to_string(rough) + " of its objects collide as the shape around them");
    }

    const Element& map_;
    TileMap header_;
    Library library_;
    Node under_;
    SubtreeBuilder& builder_;
    const LoadOptions& options_;
    Registry types_;
    std::size_t budget_ = options_.limits.decoded_bytes;
    std::size_t node_count_ = 1;
    Properties properties_{options_.limits};
    std::map<std::string, Node> objects_;
};

}  // namespace

std::vector<Node> read(std::string utf8, const std::string& file_name, const std::filesystem::path& folder,
                       Node under, const LoadOptions& options) {
    const Element map = parse(std::move(utf8), file_name, options.limits);
    return SubtreeBuilder::build(under, [&](SubtreeBuilder& builder) {
        MapReader{map, folder, under, builder, options}.read(file_name);
    });
}

}  // namespace bough::detail::tiled
