#pragma once

#include "images.hpp"

namespace bough::detail::window {

/// Opens fonts, and has SDL2_ttf make pictures of text in them.
class Fonts {
public:
    Fonts(std::filesystem::path folder, LoadOptions loading);
    ~Fonts();

    /// One line in white, at a font size in pixels. Without a font's path, or if that fails, the system gives
    /// one that has the line's characters. A failure is warned of once, and may leave the result without a
    /// texture.
    Images::Sheet render(const std::string& line, const std::string& font, int size, Images& images);

private:
    class Shelf;

    std::unique_ptr<Shelf> shelf_;
};

}  // namespace bough::detail::window
