#pragma once

#include <bough/framework/error.hpp>

#include "../json/value.hpp"

namespace bough::detail::scene_file {

/// Runs a step that may throw an Error, and gives that a place in the file.
template <class Step>
auto at_value(json::Value value, Step step) {
    try {
        return step();
    } catch (const Error& error) {
        value.fail(error.what());
    }
}

}  // namespace bough::detail::scene_file
