#include "accessors.hpp"

#include "uri.hpp"

#include <boost/endian/conversion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>

namespace bough::detail::gltf {
namespace {

template <class Stored>
double load(const char* bytes) {
    using boost::endian::order;
    return boost::endian::endian_load<Stored, sizeof(Stored), order::little>(
        reinterpret_cast<const unsigned char*>(bytes));
}

/// One of glTF's `componentType`s.
struct Scalar {
    std::uint64_t code;
    std::size_t bytes;
    double largest;  ///< What stands for 1 when normalized.
    bool can_index;
    double (*load)(const char*);

    double normalize(double raw) const { return std::max(raw / largest, -1.0); }
};

constexpr std::uint64_t float_code = 5126;
constexpr std::array<Scalar, 6> scalars{{{5120, 1, 127, false, load<std::int8_t>},
                                         {5121, 1, 255, true, load<std::uint8_t>},
                                         {5122, 2, 32767, false, load<std::int16_t>},
                                         {5123, 2, 65535, true, load<std::uint16_t>},
                                         {5125, 4, 4294967295, true, load<std::uint32_t>},
                                         {float_code, 4, 1, false, load<float>}}};

const Scalar& scalar_of(json::Value object) {
    const json::Value code = object.at("componentType");
    const auto found = std::ranges::find(scalars, size_from(code), &Scalar::code);
    if (found == scalars.end()) code.fail_expecting("5120, 5121, 5122, 5123, 5125 or 5126");
    return *found;
}

const Scalar& index_scalar_of(json::Value object) {
    if (!scalar_of(object).can_index)
        object.at("componentType").fail_expecting("an unsigned type for indices: 5121, 5123 or 5125");
    return scalar_of(object);
}

bool is_normalized(json::Value accessor) {
    const std::optional<json::Value> flag = accessor.find("normalized");
    return flag && flag->boolean() && scalar_of(accessor).code != float_code;
}

/// Elements in a buffer view, checked to lie within it.
struct Elements {
    const char* first;
    std::size_t stride;

    Elements(Buffers& buffers, json::Value source, std::uint64_t count, std::size_t element_bytes) {
        const Buffers::View view = buffers.view(source.at("bufferView"));
        const std::uint64_t offset = size_at(source, "byteOffset", 0);
        stride = view.stride != 0 ? view.stride : element_bytes;
        if (stride < element_bytes)
            source.fail("the view's byteStride is less than an element's " + std::to_string(element_bytes) +
                        " bytes");
        const std::uint64_t end = count == 0 ? offset : offset + (count - 1) * stride + element_bytes;
        if (end > view.bytes.size()) {
            source.fail(std::to_string(count) + " elements end at byte " + std::to_string(end) +
                        ", past the end of their view of " + std::to_string(view.bytes.size()));
        }
        first = view.bytes.data() + offset;
    }

    const char* operator[](std::size_t index) const { return first + index * stride; }
};

template <class Element>
constexpr std::size_t float_count = sizeof(Element) / alignof(float);

template <class Element>
Element element_at(const char* bytes, const Scalar& scalar, bool normalized) {
    if constexpr (std::is_integral_v<Element>) {
        return static_cast<Element>(scalar.load(bytes));
    } else {
        std::array<float, float_count<Element>> parts{};
        for (float& part : parts) {
            part = static_cast<float>(normalized ? scalar.normalize(scalar.load(bytes)) : scalar.load(bytes));
            bytes += scalar.bytes;
        }
        return std::bit_cast<Element>(parts);
    }
}

/// Calls `use(index, bytes)` for each element that a sparse accessor replaces.
template <class Use>
void for_sparse_elements(Buffers& buffers, json::Value accessor, std::size_t element_bytes, Use use) {
    const std::optional<json::Value> sparse = accessor.find("sparse");
    if (!sparse) return;
    const std::uint64_t count = size_from(accessor.at("count"));
    const std::uint64_t changes = sparse->at("count").natural(count);
    const Scalar& index_scalar = index_scalar_of(sparse->at("indices"));
    const Elements places{buffers, sparse->at("indices"), changes, index_scalar.bytes};
    const Elements replacements{buffers, sparse->at("values"), changes, element_bytes};
    for (std::size_t i = 0; i < changes; ++i) {
        const auto place = element_at<std::size_t>(places[i], index_scalar, false);
        if (place >= count)
            sparse->fail("sparse index " + std::to_string(place) + " is out of range for a count of " +
                         std::to_string(count));
        use(place, replacements[i]);
    }
}

/// A matrix's columns start at multiples of four bytes.
std::size_t element_bytes_of(json::Value accessor) {
    const auto type = word_from<std::size_t>(accessor.at("type"),
                                             {"SCALAR", "VEC2", "VEC3", "VEC4", "MAT2", "MAT3", "MAT4"});
    const std::size_t scalar = scalar_of(accessor).bytes;
    return type < 4 ? (type + 1) * scalar : (type - 2) * (((type - 2) * scalar + 3) / 4 * 4);
}

}  // namespace

Accessors::Accessors(const Tables& tables, Surroundings surroundings)
    : accessors_{tables["accessors"]},
      views_{tables["bufferViews"]},
      buffers_{tables, std::move(surroundings)},
      bytes_left_{buffers_.surroundings().options.limits.decoded_bytes} {}

template <class Element>
std::vector<Element> Accessors::decode(json::Value accessor, std::string_view type) {
    if (accessor.at("type").string() != type) accessor.at("type").fail_expecting(std::string{type});
    const Scalar& scalar = scalar_of(accessor);
    const bool normalized = is_normalized(accessor);
    const std::size_t element_bytes = scalar.bytes * float_count<Element>;
    const std::uint64_t count = size_from(accessor.at("count"));

    std::optional<Elements> dense;
    if (accessor.find("bufferView")) dense.emplace(buffers_, accessor, count, element_bytes);
    charge(accessor.at("count"), count * sizeof(Element));

    std::vector<Element> values(count, Element{0});
    const bool needs_no_decoding = std::endian::native == std::endian::little &&
                                   element_bytes == sizeof(Element) &&
                                   (scalar.code == float_code) != std::is_integral_v<Element>;
    for (std::size_t i = 0; dense && i < count; ++i) {
        if (needs_no_decoding)
            std::memcpy(static_cast<void*>(&values[i]), (*dense)[i], sizeof(Element));
        else
            values[i] = element_at<Element>((*dense)[i], scalar, normalized);
    }
    for_sparse_elements(buffers_, accessor, element_bytes, [&](std::size_t index, const char* bytes) {
        values[index] = element_at<Element>(bytes, scalar, normalized);
    });
    return values;
}

std::vector<std::byte> Accessors::packed(json::Value accessor) {
    const std::size_t size = element_bytes_of(accessor);
    const std::uint64_t count = size_from(accessor.at("count"));
    std::optional<Elements> dense;
    if (accessor.find("bufferView")) dense.emplace(buffers_, accessor, count, size);
    charge(accessor.at("count"), count * size);

    std::vector<std::byte> bytes(count * size);
    const auto put = [&](std::size_t index, const char* element) {
        std::memcpy(&bytes[index * size], element, size);
    };
    if (dense && dense->stride == size && count > 0) std::memcpy(bytes.data(), dense->first, bytes.size());
    for (std::size_t i = 0; dense && dense->stride != size && i < count; ++i) put(i, (*dense)[i]);
    for_sparse_elements(buffers_, accessor, size, put);
    return bytes;
}

void Accessors::charge(json::Value cause, std::uint64_t bytes) {
    if (bytes > bytes_left_)
        cause.fail("decoded, the file would take " +
                   buffers_.surroundings().options.limits.exceeded(&Limits::decoded_bytes, "bytes"));
    bytes_left_ -= bytes;
}

std::vector<float> Accessors::floats(json::Value reference) {
    return decode<float>(accessors_[reference], "SCALAR");
}

std::vector<glm::mat4> Accessors::mat4s(json::Value reference) {
    return decode<glm::mat4>(accessors_[reference], "MAT4");
}

std::vector<glm::vec4> Accessors::vec4s(json::Value reference) {
    return decode<glm::vec4>(accessors_[reference], "VEC4");
}

std::vector<glm::vec4> Accessors::widened(json::Value reference, float fourth) {
    if (accessors_[reference].at("type").string() == "VEC4") return vec4s(reference);
    std::vector<glm::vec4> wide;
    for (const glm::vec3 narrow : vec3s(reference)) wide.emplace_back(narrow, fourth);
    return wide;
}

std::vector<std::byte> Accessors::image_file(json::Value image) {
    const std::optional<json::Value> uri = image.find("uri");
    const std::string file = uri ? read_uri(uri->string(), buffers_.surroundings().folder,
                                            buffers_.surroundings().options, bytes_left_ + 1)
                                 : "";
    const std::string_view bytes = uri ? file : buffers_.view(image.at("bufferView")).bytes;
    return copy_of(bytes, image);
}

std::vector<std::byte> Accessors::copy_of(std::string_view bytes, json::Value cause) {
    charge(cause, bytes.size());
    const auto* first = reinterpret_cast<const std::byte*>(bytes.data());
    return {first, first + bytes.size()};
}

std::vector<glm::vec3> Accessors::vec3s(json::Value reference) {
    return decode<glm::vec3>(accessors_[reference], "VEC3");
}

std::vector<glm::vec2> Accessors::vec2s(json::Value reference) {
    return decode<glm::vec2>(accessors_[reference], "VEC2");
}

std::vector<std::uint32_t> Accessors::indices(json::Value reference) {
    index_scalar_of(accessors_[reference]);
    return decode<std::uint32_t>(accessors_[reference], "SCALAR");
}

std::optional<Box> Accessors::declared_box(json::Value reference) const {
    const json::Value accessor = accessors_[reference];
    if (!accessor.find("min") || !accessor.find("max")) return std::nullopt;
    const auto corner = [&](std::string_view key) {
        glm::vec3 point;
        accessor.at(key).floats({glm::value_ptr(point), 3});
        for (int i = 0; i < 3 && is_normalized(accessor); ++i)
            point[i] = static_cast<float>(scalar_of(accessor).normalize(point[i]));
        return point;
    };
    const Box box{corner("min"), corner("max")};
    return box.empty() ? std::nullopt : std::optional{box};
}

bool Accessors::has_compressed_data(json::Value accessor) const {
    std::vector<json::Value> sources{accessor};
    if (const auto sparse = accessor.find("sparse"))
        sources.insert(sources.end(), {sparse->at("indices"), sparse->at("values")});
    return std::ranges::any_of(sources, [&](json::Value source) {
        const std::optional<json::Value> view = source.find("bufferView");
        return view && buffers_.is_compressed(views_[*view]);
    });
}

bool Accessors::has_data(json::Value reference) const {
    return accessors_[reference].find("bufferView") || accessors_[reference].find("sparse");
}

}  // namespace bough::detail::gltf
