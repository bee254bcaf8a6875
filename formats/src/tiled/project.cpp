#include "project.hpp"

#include <bough/formats/detail/files.hpp>
#include <bough/formats/detail/reporting.hpp>
#include <bough/framework/text.hpp>

#include "../io/encoding.hpp"

namespace bough::detail::tiled {

namespace {

std::vector<std::filesystem::path> projects_in(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> found;
    std::error_code unreadable;
    for (std::filesystem::directory_iterator entry{folder, unreadable}, end; !unreadable && entry != end;
         entry.increment(unreadable)) {
        std::error_code absent;
        const bool is_hidden =
            text_of(entry->path().filename()).starts_with('.');  // As macOS's `._` twins are.
        if (extension_of(entry->path()) == ".tiled-project" && !is_hidden && entry->is_regular_file(absent))
            found.push_back(entry->path());
    }
    return found;
}

}  // namespace

const Element* Project::members_of(const std::string& class_name) {
    if (class_name.empty()) return nullptr;
    if (!std::exchange(is_read_, true)) read();
    const auto found = classes_.find(class_name);
    return found != classes_.end() ? found->second : nullptr;
}

std::filesystem::path Project::find() const {
    if (!options_.tiled_project.empty()) return options_.tiled_project;
    std::error_code absent;
    for (std::filesystem::path folder = std::filesystem::canonical(folder_.empty() ? "." : folder_, absent);;
         folder = folder.parent_path()) {
        const std::vector<std::filesystem::path> found = projects_in(folder);
        if (found.size() > 1) {
            throw Error(in_quotes(text_of(folder)) +
                        " has several Tiled projects; choose one with --tiled-project or "
                        "LoadOptions::tiled_project");
        }
        if (!found.empty()) return found.front();
        if (!folder.has_relative_path()) return {};
    }
}

void Project::read() {
    try {
        const std::filesystem::path file = find();
        if (file.empty()) return;
        const std::string name = printable(text_of(file));
        top_ = parse_json(to_utf8(read_file(file, options_.limits), name), name, options_.limits);
    } catch (const Error& error) {
        if (!options_.tiled_project.empty()) throw;
        warn(options_, std::string{"classes have no defaults: "} + error.what());
    }
    for (const Element& type : top_.children) {
        if (type.tag == "propertytype" && type.text("type") == "class")
            classes_[type.text("name")] = type.child("properties");
    }
}

}  // namespace bough::detail::tiled
