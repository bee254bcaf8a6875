#pragma once

#include <bough/bough.hpp>
#include <bough/formats/detail/files.hpp>

#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <string>

namespace support {

/// A folder that is deleted with its contents at the end of the test.
class ScratchFolder {
public:
    ScratchFolder() {
        std::random_device random;
        do {
            path_ = std::filesystem::temp_directory_path() / ("bough-" + std::to_string(random()));
        } while (!std::filesystem::create_directory(path_));
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() { std::filesystem::remove_all(path_); }

    const std::filesystem::path& path() const { return path_; }

    /// The path of a file in it, as UTF-8.
    std::string file(const std::string& name) const { return bough::detail::text_of(locate(name)); }

    std::string write(const std::string& name, const std::string& bytes) const {
        std::ofstream{locate(name), std::ios::binary} << bytes;
        return file(name);
    }

    std::string read(const std::string& name) const {
        std::ostringstream bytes;
        bytes << std::ifstream{locate(name), std::ios::binary}.rdbuf();
        return bytes.str();
    }

private:
    std::filesystem::path locate(const std::string& name) const {
        return path_ / bough::detail::path_of(name);
    }

    std::filesystem::path path_;
};

inline std::vector<bough::Node> load_text(const std::string& text, bough::Node under,
                                          const bough::LoadOptions& options = {}) {
    std::istringstream input{text};
    return bough::load(input, under, options);
}

inline std::string saved(bough::Node node) {
    std::ostringstream output;
    bough::save(node, output);
    return output.str();
}

/// The message with which the text is refused, or "no error".
inline std::string load_error(const std::string& text, const bough::Registry& registry = {}) {
    const bough::Scene scene{registry};
    try {
        load_text(text, scene.root());
    } catch (const bough::Error& error) {
        return scene.size() == 0 ? error.what() : "nodes were left behind";
    }
    return "no error";
}

/// The paths of all nodes, in pre-order, each before a space.
inline std::string paths(const bough::Scene& scene) {
    std::string text;
    for (const bough::Node node : scene.root().descendants()) text += node.path() + ' ';
    return text;
}

}  // namespace support
