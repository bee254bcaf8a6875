#include "cell_reader.hpp"

#include <bough/framework/text.hpp>
#include <bough/scenegraph/field_value.hpp>

#include "../json/faults.hpp"
#include "../json/numbers.hpp"

namespace bough::detail {
namespace {

json::Document parse_json_cell(const std::string& text) {
    try {
        if (text.find_first_of("\r\n") == text.npos) return {text, ""};
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the message below shows the cell.
    }
    throw Error("expected one line of JSON, as in a scene file, found " + in_quotes(text));
}

/// For what takes more than a word, such as a list.
void read_json_cell(const std::string& text, const std::function<void(json::Value)>& read) {
    const json::Document document = parse_json_cell(text);
    const json::Value whole{document};
    try {
        read(whole);
    } catch (const json::Fault& fault) {
        const std::string path = whole.path_to(fault.value);
        throw Error((path.empty() ? "" : path + ": ") + fault.what());
    }
}

void read_text(const std::string& text, void* string) {
    require_utf8(text, "a field's value");
    *static_cast<std::string*>(string) = text;
}

std::string read_digits(const std::string& text, const CellReader::CheckMark& check) {
    std::optional<CellNumber> number = number_in(text);
    if (!number)
        throw Error("expected a number, without units or separators of thousands, found " + in_quotes(text));
    check(*number);
    return std::move(number->digits);
}

std::int64_t read_whole(const Shape& shape, const std::string& text, const CellReader::CheckMark& check) {
    if (!shape.enumerators.empty()) {
        const std::optional<CellNumber> number = number_in(text);
        if (!number || !number->is_finite) return scene_file::enumerator_named(shape, text);
    }
    const std::string digits = read_digits(text, check);
    const auto [lowest, highest] = scene_file::range_of(shape);
    if (shape.is_signed) return json::whole_from(digits, lowest, static_cast<std::int64_t>(highest));
    return static_cast<std::int64_t>(json::whole_from<std::uint64_t>(digits, 0, highest));
}

}  // namespace

bool fits_a_cell(const Shape& shape) {
    return std::ranges::none_of(parts_of(shape, is_transient), [](const Shape* part) {
        return part->kind == Shape::Kind::opaque || part->kind == Shape::Kind::shared;
    });
}

CellReader::CellReader(Resolve resolve)
    : resolve_{resolve},
      json_fields_{[resolve = std::move(resolve)](json::Value reference) {
                       return at_value(reference, [&] { return resolve(reference.string()); });
                   },
                   std::nullopt} {}

void CellReader::read_field(const FieldPath& field, const std::string& text, void* component,
                            const CheckMark& check) {
    if (field.lane >= 0) return field.set_lane(component, json::real_from<float>(read_digits(text, check)));

    void* value = field.locate(component);
    switch (field.shape->kind) {
        case Shape::Kind::boolean: *static_cast<bool*>(value) = read_truth(text); return;
        case Shape::Kind::integer:
            return field.shape->set_integer(value, read_whole(*field.shape, text, check));
        case Shape::Kind::f32:
            *static_cast<float*>(value) = json::real_from<float>(read_digits(text, check));
            return;
        case Shape::Kind::f64:
            *static_cast<double*>(value) = json::real_from<double>(read_digits(text, check));
            return;
        case Shape::Kind::node: *static_cast<Node*>(value) = text.empty() ? Node{} : resolve_(text); return;
        case Shape::Kind::ref:
            awaited_.push_back(
                AwaitedComponent::by(*field.shape, value, text.empty() ? Node{} : resolve_(text)));
            return;
        case Shape::Kind::string: return read_text(text, value);
        default: break;
    }
    if (value_type_of(field) == ValueType::string)
        return scene_file::read_stand_in(*field.shape, value,
                                         [&](void* stand_in) { read_text(text, stand_in); });
    read_json_cell(text, [&](json::Value json) {
        json_fields_.read(json, *field.shape, value, static_cast<int>(field.members.size()));
        for (const auto& awaited : json_fields_.take_awaited()) awaited_.push_back(awaited.first);
    });
}

std::vector<Node> CellReader::read_targets(const std::string& text) const {
    if (!text.starts_with('[')) return {resolve_(text)};
    std::vector<Node> targets;
    read_json_cell(text, [&](json::Value list) {
        for (const json::Value reference : list.elements())
            targets.push_back(at_value(reference, [&] { return resolve_(reference.string()); }));
    });
    return targets;
}

bool CellReader::read_truth(const std::string& text) {
    const std::optional<bool> truth = text == "1" || text == "0" ? text == "1" : truth_in(text);
    if (!truth) throw Error("expected true or false, found " + in_quotes(text));
    return *truth;
}

}  // namespace bough::detail
