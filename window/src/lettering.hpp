#pragma once

#include "fonts.hpp"

namespace bough::detail::window {

/// Pictures of lines of text, kept for as long as they are asked for.
class Lettering {
public:
    Lettering(Images& images, std::filesystem::path folder, LoadOptions loading)
        : images_{images}, fonts_{std::move(folder), std::move(loading)} {}

    /// In white, for a font size in pixels. Very large text is made with fewer pixels than `size` says.
    const Images::Sheet& line(std::string_view text, float size, const std::string& font = "");

    /// Drops those that were not asked for since the last call.
    void forget_unused();

private:
    using Lines = std::map<std::tuple<std::string, int, std::string>, Images::Sheet>;

    Images& images_;
    Fonts fonts_;
    Lines in_use_;
    Lines earlier_;
};

/// The first so many characters.
std::string_view start_of(std::string_view utf8, std::size_t characters);

}  // namespace bough::detail::window
