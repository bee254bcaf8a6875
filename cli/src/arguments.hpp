#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace bough::detail::cli {

/// The command line is wrong in itself, whatever the files hold.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// One command's arguments. Everything here throws a UsageError.
class Arguments {
public:
    /// Options are named without their dashes: `valued` ones take a value, `flags` do not.
    Arguments(const std::vector<std::string>& words, const std::vector<std::string>& valued,
              const std::vector<std::string>& flags);

    /// The words that are no options, which must be exactly these.
    const std::vector<std::string>& operands(const std::vector<std::string>& names) const;

    bool has(const std::string& option) const { return given_.contains(option); }
    std::optional<std::string> text(const std::string& option) const;

    /// From `--option a --option b`.
    std::vector<std::string> all(const std::string& option) const {
        return has(option) ? given_.at(option) : std::vector<std::string>{};
    }

    /// From `--option a,b --option c`.
    std::vector<std::string> list(const std::string& option) const;

    std::uint64_t count(const std::string& option, std::uint64_t fallback) const;
    float number(const std::string& option, float fallback) const;
    float seconds(const std::string& option, float fallback) const;

private:
    std::map<std::string, std::vector<std::string>> given_;
    std::vector<std::string> operands_;
};

[[noreturn]] void refuse_choice(const std::string& what, const std::string& given,
                                const std::vector<std::string>& names);

/// The value of that name.
template <class Value>
Value choose(const std::string& what, const std::string& given,
             const std::vector<std::pair<std::string, Value>>& choices) {
    std::vector<std::string> names;
    for (const auto& [name, value] : choices) {
        if (name == given) return value;
        names.push_back(name);
    }
    refuse_choice(what, given, names);
}

}  // namespace bough::detail::cli
