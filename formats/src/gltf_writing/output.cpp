#include "output.hpp"

#include <bough/framework/error.hpp>
#include <bough/framework/text.hpp>

#include "../io/base64.hpp"
#include "../scene/saved_json.hpp"

#include <boost/endian/conversion.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

namespace bough::detail::gltf {

namespace {

constexpr std::array<std::string_view, 10> core_lists{"meshes",    "materials",  "textures", "samplers",
                                                      "images",    "cameras",    "skins",    "animations",
                                                      "accessors", "bufferViews"};
constexpr int short_components = 5123;
constexpr int int_components = 5125;
constexpr std::array extension_lists{lights_list, variants_list, packets_list};

std::uint64_t in_whole_words(std::uint64_t bytes) { return (bytes + 3) / 4 * 4; }

std::vector<const std::string*> without_gaps(std::vector<const std::string*> entries) {
    while (!entries.empty() && entries.back() == nullptr) entries.pop_back();
    for (const std::string*& entry : entries) entry = entry != nullptr ? entry : entries.back();
    return entries;
}

/// One entry on each line; or nothing, since glTF allows no empty list.
template <class Entries, class Text>
void write_list(json::Writer& json, std::string_view name, const Entries& entries, Text text_of) {
    if (entries.empty()) return;
    json.new_line().key(name).array([&] {
        for (const auto& entry : entries) json.new_line().verbatim(text_of(entry));
        json.new_line();
    });
}

std::size_t width_of(std::string_view type) {
    return type == "SCALAR" ? 1 : type == "MAT4" ? 16 : static_cast<std::size_t>(type.back() - '0');
}

template <class Stored, class Number, class Convert>
std::string little_endian(std::span<const Number> numbers, Convert convert) {
    std::string bytes(numbers.size() * sizeof(Stored), '\0');
    auto* place = reinterpret_cast<unsigned char*>(bytes.data());
    for (const Number number : numbers) {
        boost::endian::endian_store<Stored, sizeof(Stored), boost::endian::order::little>(
            place, static_cast<Stored>(convert(number)));
        place += sizeof(Stored);
    }
    return bytes;
}

SavedValue accessor_of(int component_type, std::size_t numbers, std::string_view type) {
    SavedValue entry;
    entry["componentType"] = component_type;
    entry["count"] = numbers / width_of(type);
    entry["type"] = type;
    return entry;
}

void put_limits(SavedValue& entry, std::span<const float> numbers, std::string_view type) {
    const std::size_t width = width_of(type);
    std::vector<float> low{numbers.begin(), numbers.begin() + static_cast<std::ptrdiff_t>(width)};
    std::vector<float> high = low;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        low[i % width] = std::min(low[i % width], numbers[i]);
        high[i % width] = std::max(high[i % width], numbers[i]);
    }
    entry["min"] = list_of(low);
    entry["max"] = list_of(high);
}

std::string bytes_of_floats(std::span<const float> numbers) {
    return little_endian<std::uint32_t>(numbers,
                                        [](float number) { return std::bit_cast<std::uint32_t>(number); });
}

}  // namespace

void Output::reserve(std::string_view list, std::size_t index) {
    std::vector<const std::string*>& entries = lists_[std::string{list}].entries;
    entries.resize(std::max(entries.size(), index + 1));
}

std::size_t Output::add(std::string_view list, SavedValue entry, std::uint64_t scope, Place place) {
    if (std::ranges::count(core_lists, list) + std::ranges::count(extension_lists, list) == 0)
        throw Error("glTF has no list " + in_quotes(list));
    sort_keys(entry);
    note_extensions(entry);
    List& its = lists_[std::string{list}];
    const auto [known, is_new] =
        its.indices.try_emplace({scope, scene_file::json_of(entry)}, place.value_or(its.entries.size()));
    if (place) its.entries.at(*place) = &known->first.second;
    if (is_new && !place) its.entries.push_back(&known->first.second);
    return place.value_or(known->second);
}

std::size_t Output::add_bytes(std::string_view bytes) {
    const std::size_t hash = std::hash<std::string_view>{}(bytes);
    for (auto [known, end] = offsets_by_hash_.equal_range(hash); known != end; ++known) {
        if (std::string_view{bytes_}.substr(known->second).starts_with(bytes)) return known->second;
    }
    const std::size_t offset = bytes_.size();
    offsets_by_hash_.emplace(hash, offset);
    bytes_.append(bytes).resize(in_whole_words(offset + bytes.size()));
    return offset;
}

std::size_t Output::add_view(std::string_view bytes, SavedValue entry, Place place) {
    SavedValue* slice = &entry;
    for (const std::string_view name : meshopt_extensions) {
        if (find_at(entry, extension_path(name)) == nullptr) continue;
        slice = &make_at(entry, extension_path(name));
        meshopt_ = name;
        entry["buffer"] = 1;
        entry["byteOffset"] = unpacked_size_;
        unpacked_size_ += in_whole_words(entry.at("byteLength").as<std::uint32_t>());
    }
    (*slice)["buffer"] = 0;
    (*slice)["byteOffset"] = add_bytes(bytes);
    (*slice)["byteLength"] = bytes.size();
    return add("bufferViews", std::move(entry), 0, place);
}

std::size_t Output::add_accessor(std::string_view bytes, SavedValue entry, Usage usage, std::uint64_t scope,
                                 Place place) {
    SavedValue view = SavedValue::record();
    if (usage != Usage::other) view["target"] = static_cast<int>(usage);
    std::string padded;
    if (const auto count = entry.at("count").as<std::size_t>(); usage == Usage::vertices && count > 0) {
        const std::size_t size = bytes.size() / count;  // Each vertex must start at a multiple of four bytes.
        view["byteStride"] = in_whole_words(size);
        for (std::size_t i = 0; i < count && size % 4 != 0; ++i)
            padded.append(bytes.substr(i * size, size)).append(4 - size % 4, '\0');
    }
    entry["bufferView"] = add_view(padded.empty() ? bytes : padded, std::move(view));
    return add("accessors", std::move(entry), scope, place);
}

void Output::note_extensions(const SavedValue& json) {
    if (is_list(json)) {
        for (const SavedValue& item : json.items()) note_extensions(item);
    }
    if (!is_record(json)) return;
    for (const auto& [key, member] : json.fields()) {
        if (key != "extras") note_extensions(member);
        if (key != "extensions" || !is_record(member)) continue;
        for (const SavedValue::Field& extension : member.fields()) used_.insert(extension.name);
    }
}

void Output::put_extension_lists(SavedValue& file) {
    for (const std::string_view list : extension_lists) {
        std::vector<SavedValue> entries;

        for (const std::string* entry : without_gaps(lists_[std::string{list}].entries))
            entries.push_back(verbatim(*entry));
        if (!entries.empty()) make_at(file, extension_path(list)) = SavedValue::list(std::move(entries));
    }
}

void Output::write_lists(json::Writer& json, bool embeds_buffer) {
    if (required.contains(quantization_extension))
        used_.emplace(quantization_extension);  // It has no object.
    if (unpacked_size_ > 0) required.emplace(meshopt_);
    std::erase_if(required, [&](const std::string& name) { return !used_.contains(name); });
    if (!used_.empty()) json.new_line().key("extensionsUsed").values(used_);
    if (!required.empty()) json.key("extensionsRequired").values(required);

    write_list(json, "nodes", nodes, std::identity{});
    for (const std::string_view list : core_lists)
        write_list(json, list, without_gaps(lists_[std::string{list}].entries),
                   [](const std::string* entry) -> const std::string& { return *entry; });
    if (!bytes_.empty()) json.new_line().key("buffers").array([&] { write_buffers(json, embeds_buffer); });
}

void Output::write_buffers(json::Writer& json, bool embeds_buffer) const {
    json.object([&] {
        json.key("byteLength").value(bytes_.size());
        if (embeds_buffer) json.key("uri").value("data:application/octet-stream;base64," + to_base64(bytes_));
    });
    if (unpacked_size_ == 0) return;
    json.object([&] {
        json.key("byteLength").value(unpacked_size_);
        json.key("extensions").object([&] {
            json.key(meshopt_).object([&] { json.key("fallback").value(true); });
        });
    });
}

std::size_t add_floats(Output& output, std::span<const float> numbers, std::string_view type, Usage usage,
                       std::uint64_t scope, bool has_limits) {
    SavedValue entry = accessor_of(float_components, numbers.size(), type);
    if (has_limits) put_limits(entry, numbers, type);
    return output.add_accessor(bytes_of_floats(numbers), std::move(entry), usage, scope);
}

std::size_t add_moves(Output& output, std::span<const float> numbers, std::uint64_t scope, bool has_limits) {
    std::vector<std::uint32_t> vertices;
    std::vector<float> values;
    for (std::size_t first = 0; first < numbers.size(); first += 3) {
        if (first > 0 && numbers[first] == 0 && numbers[first + 1] == 0 && numbers[first + 2] == 0)
            continue;  // glTF wants one at least.
        vertices.push_back(static_cast<std::uint32_t>(first / 3));
        values.insert(values.end(), {numbers[first], numbers[first + 1], numbers[first + 2]});
    }
    if (2 * values.size() > numbers.size())
        return add_floats(output, numbers, "VEC3", Usage::vertices, scope, has_limits);

    SavedValue entry = accessor_of(float_components, numbers.size(), "VEC3");
    if (has_limits) put_limits(entry, numbers, "VEC3");
    make_at(entry, "sparse/count") = vertices.size();
    make_at(entry, "sparse/indices/componentType") = int_components;
    make_at(entry, "sparse/indices/bufferView") = output.add_view(
        little_endian<std::uint32_t>(std::span<const std::uint32_t>{vertices}, std::identity{}));
    make_at(entry, "sparse/values/bufferView") = output.add_view(bytes_of_floats(values));
    return output.add("accessors", std::move(entry), scope);
}

bool all_finite(std::span<const float> numbers) {
    return std::ranges::all_of(numbers, [](float number) { return std::isfinite(number); });
}

std::size_t add_wholes(Output& output, std::span<const std::uint32_t> numbers, std::string_view type,
                       Usage usage, std::uint64_t scope) {
    // An index may not be the highest that its type has.
    const bool is_short = std::ranges::max(numbers) < (usage == Usage::indices ? 0xffffU : 0x10000U);
    return output.add_accessor(
        is_short ? little_endian<std::uint16_t>(numbers, std::identity{})
                 : little_endian<std::uint32_t>(numbers, std::identity{}),
        accessor_of(is_short ? short_components : int_components, numbers.size(), type), usage, scope);
}

}  // namespace bough::detail::gltf
