#include <bough/framework/reflection/field_path.hpp>

#include <bough/framework/error.hpp>
#include <bough/framework/reflection/shape_of.hpp>
#include <bough/framework/text.hpp>

namespace bough::reflection {
namespace {

FieldPath step_into(FieldPath path, std::string_view step) {
    path.name += (path.name.empty() ? "" : ".") + std::string{step};
    if (const Member* member = path.shape->find_member(step)) {
        path.members.push_back(member);
        path.shape = member->shape;
    } else {
        path.lane = static_cast<int>(lane_names.find(step));
    }
    return path;
}

bool is_struct(const Shape& shape) {
    return shape.kind == Shape::Kind::record || shape.kind == Shape::Kind::opaque;
}

}  // namespace

bool has_lanes(const Shape& shape) {
    return shape.kind == Shape::Kind::floats && !shape.name.starts_with("mat");
}

FieldPath FieldPath::find(const Shape& component, std::string_view dotted) {
    FieldPath path{"", &component};
    for (std::size_t start = 0; !dotted.empty() && start <= dotted.size();) {
        const std::string_view step = dotted.substr(start, dotted.find('.', start) - start);
        const Shape& shape = *path.shape;
        if (start == 0 && step == "value" && !is_struct(shape)) {
            path.name = step;
        } else if (shape.find_member(step) != nullptr ||
                   (has_lanes(shape) && path.lane < 0 && step.size() == 1 &&
                    lane_names.find(step) < shape.float_count)) {
            path = step_into(std::move(path), step);
        } else if (is_struct(shape)) {
            throw Error(unknown_member(shape, step));
        } else {
            throw Error("no field " + in_quotes(step) + " in " +
                        (path.name.empty() ? "the component" : path.name) + ", which is " + path.type_name());
        }
        start += step.size() + 1;
    }
    return path;
}

std::vector<FieldPath> FieldPath::leaves() const {
    if (name.empty() && !is_struct(*shape)) return FieldPath{"value", shape}.leaves();
    std::vector<FieldPath> found;
    if (has_lanes(*shape) && lane < 0) {
        for (std::size_t i = 0; i < shape->float_count; ++i)
            found.push_back(step_into(*this, lane_names.substr(i, 1)));
    } else if (shape->kind == Shape::Kind::record) {
        for (const Member& member : shape->members) {
            if (is_transient(*member.shape)) continue;
            for (FieldPath& leaf : step_into(*this, member.name).leaves()) found.push_back(std::move(leaf));
        }
    } else {
        found.push_back(*this);
    }
    return found;
}

void* FieldPath::locate(void* component) const {
    for (const Member* member : members) component = member->locate(component);
    return component;
}

const std::string& FieldPath::type_name() const { return lane < 0 ? shape->name : shape_of<float>().name; }

float FieldPath::get_lane(void* component) const {
    std::array<float, Shape::most_floats> floats{};
    shape->get_floats(locate(component), floats.data());
    return floats.at(lane);
}

void FieldPath::set_lane(void* component, float value) const {
    std::array<float, Shape::most_floats> floats{};
    shape->get_floats(locate(component), floats.data());
    floats.at(lane) = value;
    shape->set_floats(locate(component), floats.data());
}

}  // namespace bough::reflection
