#include <bough/framework/any_component.hpp>

#include <bough/framework/detail/value_text.hpp>
#include <bough/framework/error.hpp>

namespace bough {

std::vector<Field> AnyComponent::fields() const {
    std::vector<Field> fields;
    fields.reserve(type_->shape->members.size());
    for (const detail::Member& member : type_->shape->members) {
        fields.push_back(
            {member.name, member.shape->name, value_text(*member.shape, member.locate(component_))});
    }
    return fields;
}

void* AnyComponent::locate(std::string_view field, const detail::Shape& wanted) const {
    const detail::Member* member = type_->shape->find_member(field);
    if (member == nullptr) throw Error(unknown_member(*type_->shape, field));
    const detail::Shape& shape = *member->shape;
    if (shape.kind != wanted.kind || detail::key_of(*shape.cpp_type) != detail::key_of(*wanted.cpp_type)) {
        throw Error("cannot use " + type_name_ + "." + member->name + " as " + wanted.name + ": it is " +
                    shape.name);
    }
    return member->locate(component_);
}

}  // namespace bough
