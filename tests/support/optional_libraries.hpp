#pragma once

#include <gtest/gtest.h>

namespace support {

#ifdef BOUGH_HAS_PUGIXML
constexpr bool has_pugixml = true;
#else
constexpr bool has_pugixml = false;
#endif

#ifdef BOUGH_HAS_ZLIB
constexpr bool has_zlib = true;
#else
constexpr bool has_zlib = false;
#endif

#ifdef BOUGH_HAS_ZSTD
constexpr bool has_zstd = true;
#else
constexpr bool has_zstd = false;
#endif

}  // namespace support

#define SKIP_WITHOUT(library) \
    if (!support::has_##library) GTEST_SKIP() << "bough was built without " #library
