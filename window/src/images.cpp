#include "images.hpp"

#include <bough/formats/detail/files.hpp>
#include <bough/formats/detail/reporting.hpp>

#include <stb_image.h>

#include <bit>
#include <climits>

namespace bough::detail::window {
namespace {

constexpr std::size_t most_named = 3;

const stbi_uc* bytes_of(const Texture& texture) {
    return reinterpret_cast<const stbi_uc*>(texture.image.data());
}
int length_of(const Texture& texture) {
    return static_cast<int>(std::min<std::size_t>(texture.image.size(), INT_MAX));
}

GLint gl_wrap(Wrap wrap) {
    if (wrap == Wrap::clamp) return GL_CLAMP_TO_EDGE;
    return wrap == Wrap::mirror ? GL_MIRRORED_REPEAT : GL_REPEAT;
}

}  // namespace

const Images::Sheet& Images::sheet(const std::string& path, std::optional<glm::vec3> colour_key,
                                   glm::bvec2 repeats) {
    std::optional<Rgb> key;
    if (colour_key)
        key = std::bit_cast<Rgb>(
            glm::vec<3, unsigned char>{glm::clamp(*colour_key, 0.0F, 1.0F) * 255.0F + 0.5F});
    const auto [known, is_new] = sheets_.try_emplace({path, key, repeats.x, repeats.y});
    if (!is_new || path.empty()) return known->second;
    try {
        const std::string file = read_file(named_file(folder_, path_of(path), loading_), loading_.limits);
        const auto* first = reinterpret_cast<const std::byte*>(file.data());
        Texture texture{{first, first + file.size()},
                        repeats.x ? Wrap::repeat : Wrap::clamp,
                        repeats.y ? Wrap::repeat : Wrap::clamp,
                        false};
        known->second.size = size_of(texture);
        known->second.texture = std::make_shared<const Texture>(std::move(texture));
        if (key) colour_keys_[known->second.texture.get()] = *key;
    } catch (const Error& error) {
        if (++failures_ <= most_named)
            warn(loading_, std::string{"plain colours stand in for an image: "} + error.what());
        if (failures_ == most_named + 1) warn(loading_, "plain colours stand in for more images");
    }
    return known->second;
}

Images::Sheet Images::adopt(const void* pixels, glm::ivec2 size) {
    const auto texture =
        std::make_shared<const Texture>(Texture{.wrap_u = Wrap::clamp, .wrap_v = Wrap::clamp});
    uploaded_[texture] = upload(*texture, pixels, size);
    return {texture, size};
}

bool Images::bind(const std::shared_ptr<const Texture>& texture) {
    if (!texture) return false;
    const auto [known, is_new] = uploaded_.try_emplace(texture);
    try {
        if (is_new) known->second = upload(*texture);
    } catch (const Error& error) {
        warn(loading_, std::string{"a texture is not shown: "} + error.what());
    }
    if (known->second) glBindTexture(GL_TEXTURE_2D, known->second->name());
    return known->second != nullptr;
}

void Images::forget_unused() {
    std::erase_if(uploaded_, [](const auto& entry) { return entry.first.use_count() == 1; });
}

glm::vec2 Images::size_of(const Texture& texture) const {
    int width = 0;
    int height = 0;
    if (stbi_info_from_memory(bytes_of(texture), length_of(texture), &width, &height, nullptr) == 0)
        throw Error("it is no PNG or JPEG image");
    GLint longest = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &longest);
    if (std::min(width, height) < 1 || std::max(width, height) > longest ||
        std::size_t{4} * width * height > loading_.limits.decoded_bytes)
        throw Error("it is too large, at " + std::to_string(width) + " by " + std::to_string(height) +
                    " pixels");
    return {width, height};
}

std::unique_ptr<GlTexture> Images::upload(const Texture& texture) const {
    glm::ivec2 size = size_of(texture);
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels{
        stbi_load_from_memory(bytes_of(texture), length_of(texture), &size.x, &size.y, nullptr, 4),
        stbi_image_free};
    if (!pixels) throw Error("the image is damaged");
    if (const auto key = colour_keys_.find(&texture); key != colour_keys_.end()) {
        for (stbi_uc* pixel = pixels.get(); pixel != pixels.get() + std::size_t{4} * size.x * size.y;
             pixel += 4) {
            if (std::equal(pixel, pixel + 3, key->second.begin())) pixel[3] = 0;
        }
    }
    return upload(texture, pixels.get(), size);
}

std::unique_ptr<GlTexture> Images::upload(const Texture& texture, const void* pixels, glm::ivec2 size) {
    auto uploaded = std::make_unique<GlTexture>();
    glBindTexture(GL_TEXTURE_2D, uploaded->name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_SRGB8_ALPHA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    if (texture.smooth) glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    texture.smooth ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, texture.smooth ? GL_LINEAR : GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, gl_wrap(texture.wrap_u));
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, gl_wrap(texture.wrap_v));
    return uploaded;
}

}  // namespace bough::detail::window
