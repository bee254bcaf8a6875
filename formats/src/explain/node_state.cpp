#include "node_state.hpp"

#include "json_text.hpp"

#include <array>
#include <charconv>
#include <cmath>

namespace bough::detail::page {
namespace {

std::string number_json(float number) {
    if (!std::isfinite(number)) return "1e999";  // Read as infinity, which the picture leaves out.
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
}

std::string placement_json(const glm::mat4x3& matrix) {
    std::vector<std::string> numbers;
    for (int column = 0; column < 4; ++column) {
        for (int row = 0; row < 3; ++row) numbers.push_back(number_json(matrix[column][row]));
    }
    return json_array(numbers);
}

std::string state_json(const NodeState& state) {
    return json_object({{"parent", state.parent ? std::to_string(*state.parent) : ""},
                        {"rank", std::to_string(state.rank)},
                        {"name", json_text(state.name)},
                        {"components", json_texts(state.components)},
                        {"matrix", state.matrix ? placement_json(*state.matrix) : ""},
                        {"doomed", json_flag(state.doomed)}});
}

}  // namespace

std::string change_json(std::size_t index, const std::optional<NodeState>& state) {
    return json_object({{"node", std::to_string(index)}, {"state", state ? state_json(*state) : ""}});
}

}  // namespace bough::detail::page
