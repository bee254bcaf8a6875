#pragma once

// NOLINTBEGIN(modernize-macro-to-enum): `#if` cannot read an enum.
#define BOUGH_VERSION_MAJOR 0
#define BOUGH_VERSION_MINOR 2
#define BOUGH_VERSION_PATCH 0
// NOLINTEND(modernize-macro-to-enum)

/// For `#if`: 1.2.3 is 10203.
#define BOUGH_VERSION (BOUGH_VERSION_MAJOR * 10000 + BOUGH_VERSION_MINOR * 100 + BOUGH_VERSION_PATCH)
