#include "map_reader.hpp"

#include <bough/components/transform.hpp>
#include <bough/formats/detail/files.hpp>
#include <bough/formats/detail/reporting.hpp>
#include <bough/framework/text.hpp>
#include <bough/scenegraph/subtree_builder.hpp>

#include "../properties/property_import.hpp"
#include "library.hpp"
#include "objects.hpp"
#include "tile_data.hpp"
#include "walls.hpp"

namespace bough::detail::tiled {

namespace {

RenderOrder render_order_of(const Element& map) {
    const std::string order = map.text("renderorder");
    return static_cast<RenderOrder>((order.starts_with("left") ? 2 : 0) + (order.ends_with("up") ? 1 : 0));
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
            map.text("orientation") == "hexagonal" ? map.count("hexsidelength") : 0,
            render_order_of(map),
            map.colour("backgroundcolor").value_or(glm::vec4{0}),
            {map.number("parallaxoriginx"), map.number("parallaxoriginy")},
            {map.number("skewx"), map.number("skewy")}};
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
          properties_{folder, options} {}

    void read(const std::string& file_name) {
        const Node top = builder_.create(
            under_, file_name.starts_with('<') ? "map" : text_of(path_of(file_name).stem()), "");
        top.add<Transform>();
        top.add(header_);
        owners_.push_back({top, map_.text("class"), {&map_}});
        read_layers(map_, top, {});
        top.add(library_.tilesets(properties_));
        for (const std::filesystem::path& file : library_.missing())
            warn(options_, file_name + ": the tileset " + in_quotes(text_of(file)) +
                               " is missing, so its tiles have no images or properties");
        if (has_blend_modes_) warn(options_, file_name + ": the blend modes of its layers are left out");

        PropertyImport import{file_name,
                              under_,
                              options_,
                              {.is_eager_for_built_ins = true,
                               .resolve = [&](std::string_view id) { return properties_.object(id); }}};
        for (const Owner& owner : owners_)
            import.add(owner.node, properties_.read_for_node(owner.class_name, owner.elements),
                       owner.class_name);
        if (!properties_.missing_objects.empty())
            warn(options_, file_name + ": a property refers to the object " +
                               in_quotes(*properties_.missing_objects.begin()) +
                               ", which the map does not have");
        import.fill_known_types();
        make_walls(top, file_name, options_);
        import.fill_new_types();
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
            const bool has_old_offset = element.tag == "imagelayer" && !element.has("offsetx");
            node.add<Transform>(
                glm::vec3{element.number(has_old_offset ? "x" : "offsetx"),
                          0 - element.number(has_old_offset && !element.has("offsety") ? "y" : "offsety"),
                          0} /
                static_cast<float>(header_.tile_width));
            MapLayer layer{.kind = kinds.at(element.tag),
                           .visible = above.visible && element.flag("visible", true),
                           .opacity = above.opacity * static_cast<float>(element.number("opacity", 1)),
                           .tint = above.tint * element.colour("tintcolor").value_or(glm::vec4{1}),
                           .parallax = above.parallax * glm::vec2{element.number("parallaxx", 1),
                                                                  element.number("parallaxy", 1)}};
            if (const Element* image = element.child("image")) {
                layer.image = image->text("source");
                layer.colour_key = image->colour("trans");
            }
            layer.repeats_x = element.flag("repeatx", false);
            layer.repeats_y = element.flag("repeaty", false);
            layer.draws_top_down = layer.kind == LayerKind::objects && element.text("draworder") != "index";
            has_blend_modes_ = has_blend_modes_ || element.text("mode", "normal") != "normal";
            owners_.push_back({node, element.text("class"), {&element}});

            if (layer.kind == LayerKind::tiles) layer.tile_count = read_tiles(element, node);
            if (layer.kind == LayerKind::group) read_layers(element, node, layer);
            for (const Element& object : element.children) {
                if (object.tag == "object") read_object(object, node);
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
    void read_object(const Element& own, Node layer) {
        const std::optional<Element> completed =
            own.has("template") ? std::optional{library_.completed(own)} : std::nullopt;
        const Element& object = completed ? *completed : own;
        const auto id = static_cast<std::uint32_t>(object.whole("gid", 0, 0xffffffff));
        const auto [tileset, tile] =
            id != 0 ? library_.tile(id, object) : std::pair<const Element*, const Element*>{};

        const Node node = create(layer, object);
        properties_.objects.emplace(object.text("id"), node);
        place_object(node, object, tileset, tile, header_);
        std::string& type = node.get<MapObject>()->type;
        if (tile != nullptr && type.empty()) type = tile->type();
        owners_.push_back({node, type, {tile, library_.pattern_of(own), &own}});
    }

    /// What has properties, and the elements that give them.
    struct Owner {
        Node node;
        std::string class_name;
        std::vector<const Element*> elements;
    };

    const Element& map_;
    TileMap header_;
    Library library_;
    Node under_;
    SubtreeBuilder& builder_;
    const LoadOptions& options_;
    PropertyReader properties_;
    std::size_t budget_ = options_.limits.decoded_bytes;
    std::size_t node_count_ = 1;
    std::vector<Owner> owners_;
    bool has_blend_modes_ = false;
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
