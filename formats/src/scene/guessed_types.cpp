#include <bough/formats/unrecognized.hpp>

#include <bough/query/detail/numbers.hpp>
#include <bough/scenegraph/any_ref.hpp>
#include <bough/scenegraph/type_definitions.hpp>

#include "saved_json.hpp"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <algorithm>

namespace bough {
namespace detail::scene_file {
namespace {

constexpr std::string_view as_struct = "struct";
constexpr std::string_view as_json = "json";  ///< A string that holds the value as it is written.

/// The type that suits all the values seen so far. Besides the two above, it may be that of any run-time
/// field.
struct GuessedType {
    std::string type;
    std::vector<std::pair<std::string, std::unique_ptr<GuessedType>>> fields;
};

bool passes(void (*require)(std::string_view), const std::string& name) {
    try {
        require(name);
        return true;
    } catch (const Error&) {
        return false;
    }
}

std::string own_type(const SavedValue& value, const Unrecognized::Part& part) {
    const auto is_number = [](const SavedValue& item) { return item.kind() == SavedValue::Kind::number; };
    switch (value.kind()) {
        case SavedValue::Kind::null: return "";
        case SavedValue::Kind::boolean: return "bool";
        case SavedValue::Kind::number: return parse_number<std::int64_t>(value.digits()) ? "i64" : "f64";
        case SavedValue::Kind::text: return part.nodes.contains(value.as<std::string>()) ? "node" : "string";
        case SavedValue::Kind::record: return std::string{as_struct};
        case SavedValue::Kind::list: break;
    }
    const std::size_t size = value.items().size();
    const bool is_vector = size >= 2 && size <= 4 && std::ranges::all_of(value.items(), is_number);
    return is_vector ? "vec" + std::to_string(size) : std::string{as_json};
}

std::string type_for_both(const std::string& a, const std::string& b) {
    if (a.empty() || b.empty() || a == b) return std::max(a, b);
    const auto [first, second] = std::minmax(a, b);
    if (first == "f64" && second == "i64") return first;
    return first == "node" && second == "string" ? second : std::string{as_json};
}

void widen(GuessedType& guess, const SavedValue& value, const Unrecognized::Part& part, int depth) {
    constexpr std::size_t most_fields = 256;  // With more, it is a map.
    constexpr int deepest = 8;
    guess.type = type_for_both(guess.type, own_type(value, part));
    if (guess.type != as_struct || value.kind() != SavedValue::Kind::record) return;
    for (const auto& [name, inner] : value.fields()) {
        if (name.starts_with('$')) continue;
        auto known =
            std::ranges::find(guess.fields, name, [](const auto& field) -> auto& { return field.first; });
        if (known == guess.fields.end()) {
            if (guess.fields.size() == most_fields || depth == deepest || !passes(require_field_name, name)) {
                guess.type = as_json;
                return;
            }
            known = guess.fields.emplace(known, name, std::make_unique<GuessedType>());
        }
        widen(*known->second, inner, part, depth + 1);
    }
}

FieldSpec spec_for(const std::string& name, const GuessedType& guess) {
    if (guess.type != as_struct)
        return {name, guess.type.empty() || guess.type == as_json ? "string" : guess.type.c_str()};
    FieldSpec spec{name, ""};
    for (const auto& [inner_name, inner] : guess.fields) spec.fields.push_back(spec_for(inner_name, *inner));
    return spec;
}

template <class Vector>
Vector vector_of(const SavedValue& list) {
    Vector vector{};
    for (int i = 0; i < Vector::length(); ++i) vector[i] = list.items()[i].as<float>();
    return vector;
}

void set_guessed(const AnyRef& component, const std::string& path, const GuessedType& guess,
                 const SavedValue& value, const Unrecognized::Part& part) {
    if (value.kind() == SavedValue::Kind::null) return;
    if (guess.type == as_json) component.set(path, json_of(value));
    if (guess.type == "bool") component.set(path, value.as<bool>());
    if (guess.type == "i64") component.set(path, value.as<std::int64_t>());
    if (guess.type == "f64") component.set(path, value.as<double>());
    if (guess.type == "string") component.set(path, value.as<std::string>());
    if (guess.type == "node") component.set(path, part.nodes.at(value.as<std::string>()));
    if (guess.type == "vec2") component.set(path, vector_of<glm::vec2>(value));
    if (guess.type == "vec3") component.set(path, vector_of<glm::vec3>(value));
    if (guess.type == "vec4") component.set(path, vector_of<glm::vec4>(value));
    if (guess.type != as_struct) return;
    for (const auto& [name, inner] : guess.fields) {
        if (value.has(name))
            set_guessed(component, path.empty() ? name : path + '.' + name, *inner, value.at(name), part);
    }
}

}  // namespace
}  // namespace detail::scene_file

void guess_unrecognized_types(const Scene& scene) {
    using namespace detail::scene_file;
    Registry& registry = scene.root().scene().registry();
    std::vector<Node> holders{scene.root()};  // Also those that are switched off.
    for (const Node node : scene.root().descendants()) holders.push_back(node);
    std::erase_if(holders, [](Node node) { return !node.has<Unrecognized>(); });

    std::map<std::string, GuessedType> guesses;
    for (const Node node : holders) {
        for (const Unrecognized::Part& part : node.get<const Unrecognized>()->parts) {
            if (part.path.size() == 1) widen(guesses[part.path[0]], parse_data(part.json), part, 0);
        }
    }
    std::erase_if(guesses, [&](const auto& guess) {
        return !passes(reflection::require_type_name, guess.first) ||
               registry.find_type(guess.first) != nullptr || registry.find_relation(guess.first) != nullptr;
    });
    for (const auto& [name, guess] : guesses)
        define_component(
            registry, name,
            guess.type == as_struct ? spec_for("", guess).fields : std::vector{spec_for("value", guess)});

    for (const Node node : holders) {
        Unrecognized rest = *node.get<const Unrecognized>();
        std::erase_if(rest.parts, [&](const Unrecognized::Part& part) {
            const auto guess = part.path.size() == 1 ? guesses.find(part.path[0]) : guesses.end();
            if (guess == guesses.end()) return false;
            set_guessed(add_component(node, guess->first), guess->second.type == as_struct ? "" : "value",
                        guess->second, parse_data(part.json), part);
            return true;
        });
        rest.parts.empty() ? void(node.remove<Unrecognized>()) : void(node.add(std::move(rest)));
    }
}

}  // namespace bough
