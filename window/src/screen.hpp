#pragma once

#include "gl.hpp"

#include <SDL.h>
#include <glm/vec2.hpp>

#include <filesystem>
#include <memory>
#include <string>

namespace bough::detail::window {

/// A window with a current OpenGL context. Pictures are made off screen, so a hidden one has them too.
class Screen {
public:
    Screen(const std::string& title, glm::ivec2 size, bool hidden);

    glm::ivec2 size() const;  ///< In pixels.
    float density() const;    ///< Pixels to a point, in which the mouse's place is given.
    float aspect_ratio() const { return static_cast<float>(size().x) / static_cast<float>(size().y); }

    void set_title(const std::string& title);

    void begin_picture();
    void show_picture();
    void save_picture(const std::filesystem::path& png);

private:
    struct Video {
        Video();
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
        ~Video() { SDL_QuitSubSystem(SDL_INIT_VIDEO); }
    };

    struct Canvas {
        Canvas(glm::ivec2 pixels, GLsizei samples);

        glm::ivec2 size;
        GlRenderbuffer colours;
        GlRenderbuffer depths;
        GlFramebuffer frame;

        void copy_to(GLuint other_frame) const;
    };

    /// Averages the samples of each pixel, and leaves the result to be read.
    const Canvas& resolved() const;

    Video video_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_{nullptr, SDL_DestroyWindow};
    std::unique_ptr<void, void (*)(void*)> context_{nullptr, SDL_GL_DeleteContext};
    std::unique_ptr<Canvas> sampled_;
    std::unique_ptr<Canvas> plain_;
};

}  // namespace bough::detail::window
