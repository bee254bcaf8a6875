#pragma once

#include <bough/components/material.hpp>
#include <bough/formats/load.hpp>

#include "gl.hpp"

#include <glm/vec2.hpp>

#include <map>
#include <optional>
#include <tuple>

namespace bough::detail::window {

/// Decodes images, and keeps them on the graphics card. One that cannot be shown is warned of once.
class Images {
public:
    Images(std::filesystem::path folder, LoadOptions loading)
        : folder_{std::move(folder)}, loading_{std::move(loading)} {}

    struct Sheet {
        std::shared_ptr<const Texture> texture;  ///< Null if there is none to show.
        glm::vec2 size{0};                       ///< In pixels.
    };

    /// An image that a map or a Sprite names. Its pixels of the key's colour are clear.
    const Sheet& sheet(const std::string& path, std::optional<glm::vec3> colour_key,
                       glm::bvec2 repeats = glm::bvec2{false});

    /// Keeps rows of RGBA pixels for as long as the result's texture has another owner.
    Sheet adopt(const void* pixels, glm::ivec2 size);

    /// Returns whether there is now an image to sample.
    bool bind(const std::shared_ptr<const Texture>& texture);

    void forget_unused();

private:
    glm::vec2 size_of(const Texture& texture) const;
    std::unique_ptr<GlTexture> upload(const Texture& texture) const;
    static std::unique_ptr<GlTexture> upload(const Texture& texture, const void* pixels, glm::ivec2 size);

    std::filesystem::path folder_;
    LoadOptions loading_;
    std::size_t failures_ = 0;
    using Rgb = std::array<unsigned char, 3>;
    std::map<std::tuple<std::string, std::optional<Rgb>, bool, bool>, Sheet> sheets_;
    std::map<const Texture*, Rgb> colour_keys_;  ///< Of the sheets that have one.
    std::map<std::shared_ptr<const Texture>, std::unique_ptr<GlTexture>> uploaded_;
};

}  // namespace bough::detail::window
