#include "screen.hpp"

#include <bough/formats/detail/files.hpp>
#include <bough/framework/error.hpp>

#include <stb_image_write.h>
#include <glm/common.hpp>

#include <ostream>
#include <vector>

namespace bough::detail::window {

Screen::Video::Video() {
    // Ctrl-C stays as it is for every other command.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    const std::string driver = started ? SDL_GetCurrentVideoDriver() : "";
    const bool is_stand_in =
        (driver == "offscreen" || driver == "dummy") && SDL_getenv("SDL_VIDEODRIVER") == nullptr;
    if (started && !is_stand_in) return;
    if (started) SDL_QuitSubSystem(SDL_INIT_VIDEO);
    throw Error(
        "cannot open a window: there is no display. Run this from a desktop, or over \"ssh -X\"; for a "
        "--screenshot without one, install xvfb and put \"xvfb-run -a\" before the command");
}

Screen::Canvas::Canvas(glm::ivec2 pixels, GLsizei samples) : size{pixels} {
    glBindFramebuffer(GL_FRAMEBUFFER, frame.name());
    const auto attach = [&](const GlRenderbuffer& buffer, GLenum format, GLenum role) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, role, GL_RENDERBUFFER, buffer.name());
    };
    attach(colours, GL_RGB8, GL_COLOR_ATTACHMENT0);
    attach(depths, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        throw Error("OpenGL cannot make a picture of " + std::to_string(size.x) + " by " +
                    std::to_string(size.y) + " pixels");
}

void Screen::Canvas::copy_to(GLuint other_frame) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, frame.name());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, other_frame);
    glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

Screen::Screen(const std::string& title, glm::ivec2 size, bool hidden) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    window_.reset(SDL_CreateWindow(
        title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
        SDL_WINDOW_OPENGL | (hidden ? SDL_WINDOW_HIDDEN : SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI)));
    if (window_) context_.reset(SDL_GL_CreateContext(window_.get()));
    if (!context_) {
        throw Error("cannot open a window with OpenGL 3.3 (" + std::string{SDL_GetError()} +
                    "); install a driver, such as Debian's libgl1-mesa-dri");
    }
    SDL_GL_SetSwapInterval(1);
}

glm::ivec2 Screen::size() const {
    glm::ivec2 pixels{0};
    SDL_GL_GetDrawableSize(window_.get(), &pixels.x, &pixels.y);
    return glm::max(pixels, 1);
}

float Screen::density() const {
    int points = 0;
    SDL_GetWindowSize(window_.get(), &points, nullptr);
    return static_cast<float>(size().x) / static_cast<float>(std::max(points, 1));
}

void Screen::set_title(const std::string& title) {
    if (title != SDL_GetWindowTitle(window_.get())) SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Screen::begin_picture() {
    if (!sampled_ || sampled_->size != size()) {
        sampled_ = std::make_unique<Canvas>(size(), 4);
        plain_ = std::make_unique<Canvas>(size(), 0);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, sampled_->frame.name());
    glViewport(0, 0, sampled_->size.x, sampled_->size.y);
    glClearColor(32.0F / 255, 36.0F / 255, 44.0F / 255, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void Screen::show_picture() {
    resolved().copy_to(0);
    SDL_GL_SwapWindow(window_.get());
}

void Screen::save_picture(const std::filesystem::path& png) {
    const glm::ivec2 pixels = resolved().size;
    std::vector<unsigned char> colours(std::size_t{3} * pixels.x * pixels.y);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, pixels.x, pixels.y, GL_RGB, GL_UNSIGNED_BYTE, colours.data());

    std::string file;
    const auto append = [](void* text, void* bytes, int count) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), count);
    };
    stbi_flip_vertically_on_write(1);  // OpenGL's rows go upward.
    if (stbi_write_png_to_func(append, &file, pixels.x, pixels.y, 3, colours.data(), 0) == 0)
        throw std::bad_alloc{};
    write_file(png, [&](std::ostream& output) { output << file; });
}

const Screen::Canvas& Screen::resolved() const {
    sampled_->copy_to(plain_->frame.name());
    glBindFramebuffer(GL_READ_FRAMEBUFFER, plain_->frame.name());
    return *plain_;
}

}  // namespace bough::detail::window
