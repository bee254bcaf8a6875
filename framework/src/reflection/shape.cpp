#include <bough/framework/reflection/shape.hpp>

#include <bough/framework/reflection/type_name.hpp>
#include <bough/framework/suggestion.hpp>
#include <bough/framework/text.hpp>

#include <algorithm>
#include <cstring>
#include <type_traits>

namespace bough::reflection {
namespace {

/// Calls `use` with a value of the integer type that the shape describes.
template <class Use>
void with_integer_type(const Shape& shape, Use use) {
    const auto with_sign = [&]<class Signed>(Signed) {
        shape.is_signed ? use(Signed{}) : use(std::make_unsigned_t<Signed>{});
    };
    switch (shape.bytes) {
        case 1: return with_sign(std::int8_t{});
        case 2: return with_sign(std::int16_t{});
        case 4: return with_sign(std::int32_t{});
        default: return with_sign(std::int64_t{});
    }
}

}  // namespace

const Member* Shape::find_member(std::string_view member_name) const {
    const auto found = std::ranges::find(members, member_name, &Member::name);
    return found == members.end() ? nullptr : &*found;
}

std::int64_t Shape::get_integer(const void* value) const {
    std::int64_t number = 0;
    with_integer_type(*this, [&](auto stored) {
        std::memcpy(&stored, value, sizeof stored);
        number = static_cast<std::int64_t>(+stored);
    });
    return number;
}

void Shape::set_integer(void* value, std::int64_t number) const {
    with_integer_type(*this, [&]<class Stored>(Stored) {
        const auto stored = static_cast<Stored>(number);
        std::memcpy(value, &stored, sizeof stored);
    });
}

Shape make_shape(Shape::Kind kind, const std::type_info& type, std::string_view name) {
    Shape shape;
    shape.kind = kind;
    shape.cpp_type = &type;
    shape.name = name.empty() ? short_name(type) : std::string{name};
    return shape;
}

Shape& new_shape(Shape::Kind kind, const std::type_info& type, std::string_view name) {
    return *new Shape{make_shape(kind, type, name)};
}

bool has_same_fields(const Shape& a, const Shape& b) {
    if (a.kind != b.kind || a.members.size() != b.members.size()) return false;
    if (a.kind != Shape::Kind::record) return a.name == b.name;
    return std::ranges::all_of(a.members, [&](const Member& member) {
        const Member* other = b.find_member(member.name);
        return other != nullptr && has_same_fields(*member.shape, *other->shape);
    });
}

void add_member(Shape& record, Member member) {
    std::erase_if(record.members, [&](const Member& other) { return other.name == member.name; });
    record.members.push_back(std::move(member));
}

void add_alternative(Shape& variant, const Shape& alternative) {
    const auto namesakes = std::ranges::count_if(variant.alternatives, [&](const Alternative& other) {
        return other.shape->name == alternative.name;
    });
    variant.alternatives.push_back(
        {namesakes == 0 ? alternative.name : alternative.name + '#' + std::to_string(namesakes + 1),
         &alternative});
}

bool is_transient(const Shape& shape) {
    constexpr int deepest = 16;  // A list may be a list of itself.
    const Shape* part = &shape;
    for (int depth = 0; depth < deepest && !part->declared_transient; ++depth) {
        if (part->key != nullptr && part->key().declared_transient) return true;
        if (part->element == nullptr) return false;
        part = &part->element();
    }
    return part->declared_transient;
}

std::vector<const Shape*> parts_of(const Shape& shape, bool (*leave_out)(const Shape&)) {
    std::vector<const Shape*> parts;
    const auto add = [&](const Shape& part) {
        if (std::ranges::count(parts, &part) == 0 && (leave_out == nullptr || !leave_out(part)))
            parts.push_back(&part);
    };
    add(shape);
    for (std::size_t i = 0; i < parts.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows.
        const Shape& part = *parts[i];
        if (part.key != nullptr) add(part.key());
        if (part.element != nullptr && part.kind != Shape::Kind::shared) add(part.element());
        for (const Member& member : part.members) add(*member.shape);
        for (const Alternative& alternative : part.alternatives) add(*alternative.shape);
    }
    return parts;
}

void for_each_field(const Shape& shape, void* component,
                    const std::function<void(const std::string&, const Shape&, void*)>& use) {
    if (shape.kind != Shape::Kind::record && shape.kind != Shape::Kind::opaque)
        use("value", shape, component);
    for (const Member& member : shape.members) use(member.name, *member.shape, member.locate(component));
}

std::string unknown_member(const Shape& record, std::string_view name) {
    Suggestion suggestion{name};
    std::vector<std::string> names;
    for (const Member& member : record.members) {
        suggestion.consider(member.name);
        names.push_back(member.name);
    }
    std::string hint = suggestion.hint();
    if (hint.empty()) hint = names.empty() ? "; it has no fields" : "; its fields are " + join(names, ", ");
    return "no field " + in_quotes(name) + " in " + record.name + hint;
}

}  // namespace bough::reflection
