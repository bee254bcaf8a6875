#include <bough/scenegraph/type_definitions.hpp>

#include <bough/framework/registry.hpp>
#include <bough/framework/suggestion.hpp>
#include <bough/framework/text.hpp>
#include <bough/scenegraph/node.hpp>

#include "runtime_value.hpp"

#include <algorithm>
#include <cstring>
#include <set>

namespace bough {
namespace reflection {
namespace {

using detail::RuntimeType;

constexpr int deepest_struct = 32;

struct FieldType {
    const Shape* shape;
    std::size_t size;
    std::size_t alignment;
};

template <class T>
FieldType field_type() {
    return {&shape_of<T>(), sizeof(T), alignof(T)};
}

template <std::size_t Count>
FieldType floats_type(std::string_view name) {
    Shape& shape = new_shape(Shape::Kind::floats, typeid(std::array<float, Count>), name);
    shape.float_count = Count;
    shape.get_floats = [](const void* value, float* out) { std::memcpy(out, value, Count * sizeof(float)); };
    shape.set_floats = [](void* value, const float* in) { std::memcpy(value, in, Count * sizeof(float)); };
    return {&shape, Count * sizeof(float), alignof(float)};
}

std::span<const FieldType> field_types() {
    static const std::array types{
        field_type<bool>(),     field_type<std::int32_t>(), field_type<std::int64_t>(),
        field_type<float>(),    field_type<double>(),       field_type<std::string>(),
        floats_type<2>("vec2"), floats_type<3>("vec3"),     floats_type<4>("vec4"),
        floats_type<4>("quat"), field_type<Node>()};
    return types;
}

const FieldType& field_type_named(std::string_view name) {
    Suggestion suggestion{name};
    std::vector<std::string> names;
    for (const FieldType& type : field_types()) {
        if (type.shape->name == name) return type;
        suggestion.consider(names.emplace_back(type.shape->name));
    }
    throw Error("unknown field type " + in_quotes(name) + "; the types are " + join(names, ", ") +
                suggestion.hint());
}

/// Checks a definition, and spells it out in a way that no other does.
std::string signature_of(const std::vector<FieldSpec>& fields, int depth) {
    if (depth > deepest_struct)
        throw Error("its structs nest more than " + std::to_string(deepest_struct) + " deep");
    std::string signature = "{";
    std::set<std::string_view> names;
    for (const FieldSpec& field : fields) {
        require_field_name(field.name);
        if (!names.insert(field.name).second)
            throw Error("the field " + in_quotes(field.name) + " occurs twice");
        signature += field.name + '.' +
                     (field.storage != nullptr ? std::to_string(field.storage->key)
                      : field.type.empty()     ? signature_of(field.fields, depth + 1)
                                               : field_type_named(field.type).shape->name) +
                     '.';
    }
    return signature + '}';
}

void pad_to(std::vector<std::byte>& bytes, std::size_t alignment) {
    bytes.resize((bytes.size() + alignment - 1) / alignment * alignment);
}

/// Makes room at the end of the type's bytes, and returns its offset.
std::size_t append_bytes(RuntimeType& type, std::size_t size, std::size_t alignment) {
    pad_to(type.defaults, alignment);
    type.defaults.resize(type.defaults.size() + size);
    type.alignment = std::max(type.alignment, alignment);
    return type.defaults.size() - size;
}

std::size_t append_part(RuntimeType& type, const TypeInfo& part) {
    if (part.with_default == nullptr || part.relocate == nullptr)
        throw Error("a " + part.name +
                    " cannot be part of it, without a default constructor and a move that cannot throw");
    if (part.copy_construct == nullptr) type.copy_construct = nullptr;
    type.parts.push_back({append_bytes(type, part.stride, part.alignment), &part});
    return type.parts.back().offset;
}

/// Appends the fields to the type's bytes. A nested struct starts where its outer one does.
Shape& lay_out(const std::string& name, const std::vector<FieldSpec>& fields, RuntimeType& type) {
    Shape& record = type.structs.emplace_back(make_shape(Shape::Kind::record, typeid(RuntimeType), name));
    for (const FieldSpec& field : fields) {
        if (field.storage != nullptr) {
            record.members.push_back(
                {field.name, field.storage->shape, nullptr, append_part(type, *field.storage)});
            continue;
        }
        if (field.type.empty()) {
            record.members.push_back({field.name, &lay_out(name + '.' + field.name, field.fields, type)});
            continue;
        }
        const FieldType& known = field_type_named(field.type);
        const std::size_t offset = append_bytes(type, known.size, known.alignment);
        record.members.push_back({field.name, known.shape, nullptr, offset});
        if (field.type == "string") type.strings.push_back(offset);
        if (field.type == "quat")
            known.shape->set_floats(&type.defaults[offset], std::array<float, 4>{0, 0, 0, 1}.data());
    }
    return record;
}

void inherit_fields(const Shape& base, Shape& record) {
    if (base.kind != Shape::Kind::record) throw Error(base.name + " has fields that are not described");
    for (const Member& member : base.members) {
        if (record.find_member(member.name) != nullptr)
            throw Error(base.name + " has a field " + in_quotes(member.name) + " already");
    }
    record.members.insert(record.members.begin(), base.members.begin(), base.members.end());
}

std::shared_ptr<RuntimeType> make_type(std::string_view name, const std::vector<FieldSpec>& fields,
                                       const TypeInfo* base) {
    require_type_name(name);
    const std::string signature = std::string{name} + '.' + signature_of(fields, 0) +
                                  (base != nullptr ? std::to_string(base->key) : "");
    auto type = std::make_shared<RuntimeType>();
    type->self = type;
    type->key = std::max<TypeKey>(stable_hash(signature), 1);
    type->name = name;
    type->base = base;
    if (base != nullptr) append_part(*type, *base);
    Shape& shape = lay_out(type->name, fields, *type);
    if (base != nullptr) inherit_fields(*base->shape, shape);
    type->shape = &shape;
    pad_to(type->defaults, type->alignment);
    type->stride = type->defaults.size();
    if (type->strings.empty() && type->parts.empty()) type->destroy = nullptr;
    return type;
}

void require_plain_name(std::string_view name, const std::string& what) {
    require_utf8(name, what);
    const auto refuse = [&](const std::string& reason) {
        throw Error("cannot use " + in_quotes(name) + " as " + what + ": " + reason);
    };
    if (name.empty()) refuse("it is empty");
    if (name.starts_with('$')) refuse("it starts with \"$\"");
    if (name.find('.') != name.npos) refuse("a \".\" separates a field from what holds it");
}

}  // namespace

void require_type_name(std::string_view name) {
    require_plain_name(name, "a type's name");
    if (name == child_of)
        throw Error("cannot define ChildOf: that is the hierarchy; use set_parent, or a node's \"parent\"");
}

void require_field_name(std::string_view name) { require_plain_name(name, "a field's name"); }

bool is_field_type(std::string_view type) {
    return std::ranges::any_of(field_types(),
                               [&](const FieldType& known) { return known.shape->name == type; });
}

void require_field_type(std::string_view type) { field_type_named(type); }

std::shared_ptr<const TypeInfo> runtime_type(std::string_view name, const std::vector<FieldSpec>& fields) {
    return make_type(name, fields, nullptr);
}

std::shared_ptr<const TypeInfo> type_from_file(std::string_view name, const std::vector<FieldSpec>& fields) {
    const std::shared_ptr<RuntimeType> type = make_type(name, fields, nullptr);
    type->is_from_file = true;
    return type;
}

std::shared_ptr<const TypeInfo> script_type(std::string_view name, const std::vector<FieldSpec>& fields,
                                            ScriptTypeOptions options) {
    const std::shared_ptr<RuntimeType> type = make_type(name, fields, options.base);
    type->is_scripted = true;
    type->accept_kind = options.accept ? Accept::hand_written : Accept::plain;
    type->script = std::move(options);
    return type;
}

}  // namespace reflection

void define_component(Registry& registry, std::string_view name, const std::vector<FieldSpec>& fields) {
    try {
        const auto type = reflection::runtime_type(name, fields);
        registry.withdraw(name);
        const reflection::TypeInfo* known = registry.find_type(name);
        if (known != nullptr && known->key != type->key) throw Error("another component type has that name");
        if (registry.find_relation(name) != nullptr) throw Error("a relation has that name");
        registry.declare(*type, name);
    } catch (const Error& error) {
        throw Error("cannot define " + in_quotes(name) + ": " + error.what());
    }
}

void define_relation(Registry& registry, std::string_view name, RelationOptions options) {
    const reflection::RelationType* known = registry.find_relation(name);
    if (known != nullptr && RelationOptions{known->exclusive, known->symmetric} == options) return;

    reflection::require_type_name(name);
    const std::string start = "cannot define the relation " + in_quotes(name) + ": ";
    if (known != nullptr) throw Error(start + "it is already " + in_quotes(known->text()));
    registry.withdraw(name);
    if (registry.find_type(name) != nullptr) throw Error(start + "a component type has that name");
    registry.declare({std::string{name}, options.exclusive, options.symmetric});
}

}  // namespace bough
