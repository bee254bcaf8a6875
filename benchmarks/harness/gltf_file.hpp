#pragma once

#include "harness/blueprint.hpp"

#include <filesystem>

namespace bench {

/// The blueprint as a temporary glTF file: each node has a name, a translation, a rotation and a scale.
class GltfFile {
public:
    explicit GltfFile(const Blueprint& blueprint);
    GltfFile(const GltfFile&) = delete;
    GltfFile& operator=(const GltfFile&) = delete;
    ~GltfFile() { std::filesystem::remove(path_); }

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

}  // namespace bench
