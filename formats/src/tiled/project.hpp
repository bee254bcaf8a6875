#pragma once

#include <bough/formats/load.hpp>

#include "element.hpp"

namespace bough::detail::tiled {

/// The classes of a map's `.tiled-project`, which is read when one is first asked for.
class Project {
public:
    Project(std::filesystem::path map_folder, const LoadOptions& options)
        : folder_{std::move(map_folder)}, options_{options} {}

    /// The `properties` that list the class's members with their defaults. Null if there is no such class.
    const Element* members_of(const std::string& class_name);

private:
    /// The one in the options, else the nearest in the map's folder or above. Empty if there is none.
    std::filesystem::path find() const;
    void read();

    std::filesystem::path folder_;
    const LoadOptions& options_;
    bool is_read_ = false;
    Element top_;
    std::map<std::string, const Element*> classes_;
};

}  // namespace bough::detail::tiled
