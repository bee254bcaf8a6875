#pragma once

#include <bough/scenegraph/system_manager.hpp>

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>

namespace bough {

/// A scene whose systems have been started, as the `inspect` command hands it to an inspector.
struct Inspecting {
    std::shared_ptr<SystemManager> systems;  ///< This keeps the scene alive too.
    Options options{};                       ///< For each update.
    std::string title{};                     ///< The sample's name, or the file's.
    std::optional<std::uint64_t> frames{};   ///< It pauses after so many.
    std::uint16_t port = 0;                  ///< 0 picks a free one.
    std::ostream* output = nullptr;          ///< For the URL.
    std::ostream* errors = nullptr;          ///< Is told of a frame that fails.
};

}  // namespace bough
