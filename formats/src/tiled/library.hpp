#pragma once

#include <bough/components/tile_map.hpp>
#include <bough/formats/load.hpp>

#include "properties.hpp"

namespace bough::detail::tiled {

/// A map's tilesets and templates. A path in a file starts from that file's folder.
class Library {
public:
    Library(const Element& map, std::filesystem::path folder, const LoadOptions& options);

    /// With all that they say of their tiles.
    Tilesets tilesets(PropertyReader& properties) const;

    /// Tilesets whose files are not there. As in Tiled, each keeps its place and has no tiles of its own.
    const std::vector<std::filesystem::path>& missing() const { return missing_; }

    /// The object of its template, or null.
    const Element* pattern_of(const Element& object);
    /// An object that has a template, with what that says, where it does not say otherwise, but without
    /// properties. Its `gid` is the map's.
    Element completed(const Element& object);

    /// The tileset's element and the tile's own, which may be null. Throws, at `user`, if no set has that ID.
    std::pair<const Element*, const Element*> tile(std::uint32_t id, const Element& user) const;

private:
    struct Source {
        const Element* element;
        std::filesystem::path file;  ///< Empty if it is in the map.
        std::map<std::uint32_t, const Element*> tiles{};
        std::uint32_t end = 0;  ///< Of its IDs, counted from 0.
    };

    std::filesystem::path locate(const std::filesystem::path& file, const Element& user) const;
    const Element& external(const std::filesystem::path& file, const std::string& tag, const Element& user);
    std::uint32_t add_tileset(const Element& reference, const std::filesystem::path& from,
                              std::uint32_t first_id);

    std::filesystem::path folder_;
    const LoadOptions& options_;
    std::map<std::filesystem::path, Element> files_;
    std::vector<std::filesystem::path> missing_;
    Tilesets tilesets_;
    std::vector<Source> sources_;  ///< Beside the tilesets.
};

}  // namespace bough::detail::tiled
