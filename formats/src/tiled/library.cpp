#include "library.hpp"

#include <bough/formats/detail/files.hpp>
#include <bough/framework/error.hpp>
#include <bough/framework/text.hpp>

#include "../io/encoding.hpp"
#include "tile_info.hpp"

#include <algorithm>

namespace bough::detail::tiled {
namespace {

constexpr std::int64_t highest_id = (1 << 28) - 1;

std::filesystem::path path_from(const std::filesystem::path& file, std::string relative) {
    std::ranges::replace(relative, '\\', '/');
    return (file.parent_path() / path_of(relative)).lexically_normal();
}

std::string image_of(const Element& owner, const std::filesystem::path& file) {
    const Element* image = owner.child("image");
    if (image == nullptr || image->text("source").empty()) return "";
    std::string path = text_of(path_from(file, image->text("source")));
    std::ranges::replace(path, '\\', '/');  // The same on every system.
    return path;
}

}  // namespace

Library::Library(const Element& map, std::filesystem::path folder, const LoadOptions& options)
    : folder_{std::move(folder)}, options_{options} {
    for (const Element& child : map.children) {
        if (child.tag == "tileset")
            add_tileset(child, "", static_cast<std::uint32_t>(child.whole("firstgid", 1, highest_id)));
    }
}

std::filesystem::path Library::locate(const std::filesystem::path& file, const Element& user) const {
    try {
        return named_file(folder_, file, options_);
    } catch (const Error& error) {
        user.fail(error.what());
    }
}

const Element& Library::external(const std::filesystem::path& file, const std::string& tag,
                                 const Element& user) {
    auto known = files_.find(file);
    if (known == files_.end()) {
        const std::filesystem::path whole = locate(file, user);
        const std::string name = printable(text_of(whole));
        std::error_code absent;
        if (!std::filesystem::is_regular_file(whole, absent))
            user.fail("its " + tag + " " + in_quotes(text_of(whole)) + " is missing");
        known =
            files_
                .emplace(file, parse(to_utf8(read_file(whole, options_.limits), name), name, options_.limits))
                .first;
    }
    if (known->second.tag != tag) user.fail(in_quotes(text_of(file)) + " is no " + tag);
    return known->second;
}

std::uint32_t Library::add_tileset(const Element& reference, const std::filesystem::path& from,
                                   std::uint32_t first_id) {
    Source source{&reference, ""};
    if (reference.has("source")) {
        source.file = path_from(from, reference.text("source"));
        std::error_code absent;
        if (std::filesystem::exists(locate(source.file, reference), absent))
            source.element = &external(source.file, "tileset", reference);
        else
            missing_.push_back(source.file);
    }
    const Element& element = *source.element;
    Tileset set{element.text("name"),       first_id,
                element.count("tilewidth"), element.count("tileheight"),
                element.count("columns"),   element.count("margin"),
                element.count("spacing"),   image_of(element, source.file)};
    if (const Element* offset = element.child("tileoffset"))
        set.offset = {offset->number("x"), offset->number("y")};
    if (const Element* image = element.child("image")) set.colour_key = image->colour("trans");
    set.fits_grid = element.text("tilerendersize") == "grid";
    set.keeps_aspect = element.text("fillmode") == "preserve-aspect-fit";
    source.end = static_cast<std::uint32_t>(element.count("tilecount"));
    for (const Element& tile : element.children) {
        if (tile.tag != "tile") continue;
        const auto index = static_cast<std::uint32_t>(tile.whole("id", 0, highest_id));
        source.tiles[index] = &tile;
        source.end = std::max(source.end, index + 1);
        if (std::string image = image_of(tile, source.file); !image.empty())
            set.images.push_back({index, std::move(image)});
    }
    tilesets_.list.push_back(std::move(set));
    sources_.push_back(std::move(source));
    return first_id;
}

Tilesets Library::tilesets(PropertyReader& properties) const {
    Tilesets sets = tilesets_;
    for (std::size_t i = 0; i < sources_.size(); ++i) {
        sets.list[i].properties = properties.read(sources_[i].element->text("class"), {sources_[i].element});
        for (const auto& [index, tile] : sources_[i].tiles) {
            if (std::optional<TileInfo> info = read_tile_info(index, *tile, properties))
                sets.list[i].tiles.push_back(std::move(*info));
        }
    }
    return sets;
}

const Element* Library::pattern_of(const Element& object) {
    if (!object.has("template")) return nullptr;
    return external(path_from("", object.text("template")), "template", object).child("object");
}

Element Library::completed(const Element& object) {
    Element merged{object.tag, object.place, object.attributes};
    const auto take_shapes = [&](const Element& from) {
        std::ranges::copy_if(from.children, std::back_inserter(merged.children),
                             [](const Element& child) { return child.tag != "properties"; });
    };
    if (const Element* base = pattern_of(object)) take_shapes(*base);  // First, since the last shape counts.
    take_shapes(object);

    const std::filesystem::path file = path_from("", object.text("template"));
    const Element& pattern = external(file, "template", object);
    const Element* base = pattern.child("object");
    if (base == nullptr) pattern.fail("it has no object");

    merged.attributes.insert(base->attributes.begin(), base->attributes.end());
    if (!object.type().empty()) merged.attributes["class"] = object.type();
    const Element* own_set = pattern.child("tileset");
    if (object.has("gid") || !base->has("gid") || own_set == nullptr) return merged;

    // A template numbers its tiles by its own tileset, which the map may have elsewhere or not at all.
    const auto known = std::ranges::find(sources_, path_from(file, own_set->text("source")), &Source::file);
    std::uint32_t next_free = 1;
    for (std::size_t i = 0; i < sources_.size(); ++i)
        next_free = std::max(next_free, tilesets_.list[i].first_id + std::max(sources_[i].end, 1U << 16));
    const std::uint32_t first = known != sources_.end() ? tilesets_.list[known - sources_.begin()].first_id
                                                        : add_tileset(*own_set, file, next_free);
    const std::int64_t own_first = own_set->whole("firstgid", 1, highest_id);
    merged.attributes["gid"] = std::to_string(base->whole("gid", own_first, 0xffffffff) - own_first + first);
    return merged;
}

std::pair<const Element*, const Element*> Library::tile(std::uint32_t id, const Element& user) const {
    const Tileset* set = tilesets_.set_of(id);
    if (set == nullptr) user.fail("no tileset has the tile " + std::to_string(TileId::without_flags(id)));
    const Source& source = sources_[set - tilesets_.list.data()];
    const auto own = source.tiles.find(TileId::without_flags(id) - set->first_id);
    return {source.element, own != source.tiles.end() ? own->second : nullptr};
}

}  // namespace bough::detail::tiled
