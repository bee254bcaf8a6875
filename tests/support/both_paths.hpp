#pragma once

#include <bough/bough.hpp>

#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <string>

namespace support {

/// The tests are built without optimization, so a traversal goes object by object in a small scene, and
/// column by column in a large one.
enum class Path : std::uint8_t { per_object, per_column };

/// Adds enough empty nodes, under `/padding`, to put a scene on the per-column path.
inline void pad(bough::Scene& scene) {
    const bough::Node padding = scene.root().create_child("padding");
    for (std::size_t i = 0; i < bough::detail::smallest_per_column_scene; ++i) padding.create_child();
}

/// The base of a fixture whose tests must hold on either path.
class BothPaths : public testing::TestWithParam<Path> {
protected:
    BothPaths() {
        if (GetParam() == Path::per_column) pad(scene);
    }

    bough::Scene scene;
    bough::Node root = scene.root();
};

inline std::string path_name(const testing::TestParamInfo<Path>& info) {
    return info.param == Path::per_object ? "PerObject" : "PerColumn";
}

}  // namespace support

#define RUN_ON_BOTH_PATHS(Fixture)                                                                  \
    INSTANTIATE_TEST_SUITE_P(On, Fixture,                                                           \
                             testing::Values(support::Path::per_object, support::Path::per_column), \
                             support::path_name)
