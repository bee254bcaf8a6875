#include "whole_entries.hpp"

#include <bough/framework/error.hpp>

#include "../scene/saved_json.hpp"

namespace bough::detail::gltf {

namespace {

WholeEntry whole_accessor(json::Value accessor, Usage usage, Accessors& accessors) {
    const bool is_empty =
        !accessor.find("bufferView") && !accessor.find("sparse");  // As beside Draco's data.
    if (is_empty || accessors.has_compressed_data(accessor)) return {scene_file::data_of(accessor)};
    WholeEntry whole{without(accessor, std::array<std::string, 3>{"bufferView", "byteOffset", "sparse"}),
                     accessors.packed(accessor)};
    whole.json[usage_key] = static_cast<int>(usage);
    return whole;
}

/// Of one that is compressed, the bytes are the compressed ones.
WholeEntry whole_view(json::Value view, Accessors& accessors) {
    std::vector<std::string> read{"buffer", "byteOffset"};
    json::Value slice = view;
    for (const std::string_view name : meshopt_extensions) {
        if (!has_extension(view, name)) continue;
        if (!accessors.buffers().is_compressed(view)) {
            read.push_back(extension_path(name));
            continue;
        }
        slice = extension_at(view, name).value_or(view);
        read.insert(read.end(), {extension_path(name, "buffer"), extension_path(name, "byteOffset")});
    }
    return {without(view, read), accessors.copy_of(accessors.buffers().bytes_of(slice), view)};
}

WholeEntry whole_image(json::Value image, Accessors& accessors, std::vector<std::string>& problems) {
    try {
        std::vector<std::byte> bytes = accessors.image_file(image);
        return {label_of_image(image, bytes), std::move(bytes)};
    } catch (const Error& error) {
        problems.push_back(std::string{"an image was left out: "} + error.what());
        return {scene_file::data_of(image)};
    }
}

}  // namespace

WholeEntry read_whole(std::string_view list, json::Value entry, Usage usage, Accessors& accessors,
                      std::vector<std::string>& problems) {
    if (list == "accessors") return whole_accessor(entry, usage, accessors);
    if (list == "bufferViews") return whole_view(entry, accessors);
    if (list == "images") return whole_image(entry, accessors, problems);
    return {scene_file::data_of(entry)};
}

std::string_view mime_type_of(std::span<const std::byte> image) {
    const std::string_view bytes{reinterpret_cast<const char*>(image.data()), image.size()};
    return bytes.starts_with("\x89PNG") ? "image/png" : bytes.starts_with("\xff\xd8\xff") ? "image/jpeg" : "";
}

SavedValue label_of_image(json::Value image, std::span<const std::byte> bytes) {
    SavedValue label = without(image, std::array<std::string, 2>{"uri", "bufferView"});
    if (!mime_type_of(bytes).empty()) {
        label.erase("mimeType");
    } else if (const auto uri = image.find("uri"); uri && !label.has("mimeType")) {
        const std::string_view text = uri->string();  // An image in a buffer must have a type.
        label["mimeType"] = text.starts_with("data:")
                                ? std::string{text.substr(5, text.find_first_of(";,") - 5)}
                                : "image/" + lower_case(text.substr(text.rfind('.') + 1));
    }
    return label;
}

}  // namespace bough::detail::gltf
