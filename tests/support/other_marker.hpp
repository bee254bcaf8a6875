// Access to the private `Marker` of framework/storage_test.cpp, for a file that has one of its own.
#pragma once

#include <bough/scenegraph/node.hpp>

namespace support {

void add_other_marker(bough::Node node, int number);
int sum_other_markers(bough::Node from);

}  // namespace support
