#include "fonts.hpp"

#include <bough/formats/detail/files.hpp>
#include <bough/formats/detail/reporting.hpp>
#include <bough/framework/text.hpp>

#ifdef BOUGH_HAS_FONTS
#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>
#endif

#include <climits>
#include <set>

namespace bough::detail::window {

#ifdef BOUGH_HAS_FONTS

namespace {

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

/// The file of a sans-serif font that has those characters, and the font's index in it.
std::pair<std::string, int> system_font_for(std::string_view line) {
    const Owned<FcCharSet> characters{FcCharSetCreate(), FcCharSetDestroy};
    while (!line.empty()) {
        FcChar32 character = 0;
        const int length = FcUtf8ToUcs4(reinterpret_cast<const FcChar8*>(line.data()), &character,
                                        static_cast<int>(line.size()));
        if (length > 0) FcCharSetAddChar(characters.get(), character);
        line.remove_prefix(std::max(length, 1));
    }
    const Owned<FcPattern> wanted{FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif:outline=true")),
                                  FcPatternDestroy};
    FcPatternAddCharSet(wanted.get(), FC_CHARSET, characters.get());
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());

    FcResult result{};
    const Owned<FcPattern> found{FcFontMatch(nullptr, wanted.get(), &result), FcPatternDestroy};
    FcChar8* file = nullptr;
    int index = 0;
    if (!found || FcPatternGetString(found.get(), FC_FILE, 0, &file) != FcResultMatch)
        throw Error("the system has no font; install one, such as Debian's fonts-dejavu-core");
    FcPatternGetInteger(found.get(), FC_INDEX, 0, &index);
    return {reinterpret_cast<const char*>(file), index};
}

}  // namespace

class Fonts::Shelf {
public:
    Shelf(std::filesystem::path folder, LoadOptions loading)
        : folder_{std::move(folder)}, loading_{std::move(loading)} {
        TTF_Init();
    }
    Shelf(const Shelf&) = delete;
    Shelf& operator=(const Shelf&) = delete;
    ~Shelf() {
        own_.clear();
        of_the_system_.clear();
        TTF_Quit();
    }

    Images::Sheet render(const std::string& line, const std::string& path, int size, Images& images) {
        try {
            TTF_Font* font = path.empty() ? nullptr : own_font(path);
            if (font == nullptr) font = system_font(line);
            if (font == nullptr || TTF_SetFontSize(font, size) != 0) throw Error(TTF_GetError());
            const Owned<SDL_Surface> drawn{TTF_RenderUTF8_Blended(font, line.c_str(), {255, 255, 255, 255}),
                                           SDL_FreeSurface};
            const Owned<SDL_Surface> rgba{
                drawn ? SDL_ConvertSurfaceFormat(drawn.get(), SDL_PIXELFORMAT_RGBA32, 0) : nullptr,
                SDL_FreeSurface};
            if (!rgba) throw Error(TTF_GetError());
            return images.adopt(rgba->pixels, {rgba->w, rgba->h});
        } catch (const Error& error) {
            if (warned_of_.insert(error.what()).second)
                warn(loading_, std::string{"a text is not shown: "} + error.what());
            return {};
        }
    }

private:
    struct Font {
        std::string file;
        Owned<TTF_Font> opened{nullptr, TTF_CloseFont};
    };

    TTF_Font* own_font(const std::string& path) {
        const auto [known, is_new] = own_.try_emplace(path);
        Font& font = known->second;
        if (!is_new) return font.opened.get();
        try {
            font.file = read_file(named_file(folder_, path_of(path), loading_), loading_.limits);
            const auto bytes = static_cast<int>(std::min<std::size_t>(font.file.size(), INT_MAX));
            font.opened.reset(TTF_OpenFontRW(SDL_RWFromConstMem(font.file.data(), bytes), 1, 1));
            if (!font.opened) throw Error(in_quotes(path) + " is no font, or is damaged");
        } catch (const Error& error) {
            warn(loading_, std::string{"the system's font stands in for another: "} + error.what());
        }
        return font.opened.get();
    }

    TTF_Font* system_font(const std::string& line) {
        const auto [known, is_new] = of_the_system_.try_emplace(system_font_for(line));
        if (is_new)
            known->second.opened.reset(TTF_OpenFontIndex(known->first.first.c_str(), 1, known->first.second));
        return known->second.opened.get();
    }

    std::filesystem::path folder_;
    LoadOptions loading_;
    std::map<std::string, Font> own_;
    std::map<std::pair<std::string, int>, Font> of_the_system_;
    std::set<std::string> warned_of_;
};

#else

class Fonts::Shelf {
public:
    Shelf(const std::filesystem::path& /*folder*/, LoadOptions loading) : loading_{std::move(loading)} {}

    Images::Sheet render(const std::string& /*line*/, const std::string& /*path*/, int /*size*/,
                         Images& /*images*/) {
        if (!std::exchange(has_warned_, true))
            warn(loading_,
                 "this window shows no text; install libsdl2-ttf-dev and libfontconfig-dev, and build again");
        return {};
    }

private:
    LoadOptions loading_;
    bool has_warned_ = false;
};

#endif

Fonts::Fonts(std::filesystem::path folder, LoadOptions loading)
    : shelf_{std::make_unique<Shelf>(std::move(folder), std::move(loading))} {}

Fonts::~Fonts() = default;

Images::Sheet Fonts::render(const std::string& line, const std::string& font, int size, Images& images) {
    return shelf_->render(line, font, size, images);
}

}  // namespace bough::detail::window
