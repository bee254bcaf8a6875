#include "arguments.hpp"

#include <bough/framework/suggestion.hpp>
#include <bough/framework/text.hpp>
#include <bough/query/detail/numbers.hpp>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <boost/tokenizer.hpp>

#include <algorithm>
#include <cmath>

namespace bough::detail::cli {
namespace {

template <class Number>
Number number_from(const std::string& option, const std::string& text, const std::string& expected,
                   bool may_be_negative = false) {
    const std::optional<Number> number = parse_number<Number>(text);
    if (number && std::isfinite(static_cast<double>(*number)) &&
        (may_be_negative || static_cast<double>(*number) >= 0))
        return *number;
    throw UsageError("--" + option + " takes " + expected + ", not " + in_quotes(text));
}

/// CLI11 would take whatever word comes next, even another option.
void require_values(const std::vector<std::string>& words, const std::vector<std::string>& valued) {
    for (auto word = words.begin(); word != words.end() && *word != "--"; ++word) {
        for (const std::string& name : valued) {
            const bool is_last = word + 1 == words.end();
            if (*word == "--" + name + "=" || (*word == "--" + name && is_last))
                throw UsageError("--" + name + " needs a value");
            if (*word == "--" + name && word[1].starts_with("--"))
                throw UsageError("--" + name + " needs a value before " + printable(word[1]));
        }
    }
}

}  // namespace

Arguments::Arguments(const std::vector<std::string>& words, const std::vector<std::string>& valued,
                     const std::vector<std::string>& flags) {
    require_values(words, valued);
    CLI::App parser;
    parser.allow_extras()->allow_windows_style_options(false)->set_help_flag();
    for (const std::string& name : valued) parser.add_option("--" + name)->take_all();
    for (const std::string& name : flags) parser.add_flag("--" + name)->disable_flag_override();
    try {
        parser.parse(std::vector<std::string>{words.rbegin(), words.rend()});
    } catch (const CLI::Error& error) {
        throw UsageError(printable(error.what()));
    }

    std::vector<std::string> known;
    for (const CLI::Option* option : parser.get_options()) {
        known.push_back(option->get_name());
        if (option->count() > 0) given_[option->get_single_name()] = option->results();
    }
    operands_ = parser.remaining();
    const auto options_end = std::ranges::find(operands_, "--");
    for (auto word = operands_.begin(); word != options_end; ++word) {
        if (word->starts_with('-') && *word != "-")
            refuse_choice("option", word->substr(0, word->find('=')), known);
    }
    if (options_end != operands_.end()) operands_.erase(options_end);
}

const std::vector<std::string>& Arguments::operands(const std::vector<std::string>& names) const {
    if (operands_.size() < names.size()) throw UsageError(names[operands_.size()] + " is missing");
    if (operands_.size() > names.size())
        throw UsageError("unexpected argument " + in_quotes(operands_[names.size()]));
    return operands_;
}

std::optional<std::string> Arguments::text(const std::string& option) const {
    if (!has(option)) return std::nullopt;
    const std::vector<std::string>& values = given_.at(option);
    if (values.size() > 1) throw UsageError("--" + option + " is given twice");
    if (values.front().empty()) throw UsageError("--" + option + " needs a value");
    return values.front();
}

std::vector<std::string> Arguments::list(const std::string& option) const {
    if (!has(option)) return {};
    const std::string joined = join(given_.at(option), ",");
    std::vector<std::string> items;
    for (const std::string& item :
         boost::tokenizer<boost::char_separator<char>>{joined, boost::char_separator<char>{","}}) {
        const std::size_t first = item.find_first_not_of(' ');
        if (first != std::string::npos)
            items.push_back(item.substr(first, item.find_last_not_of(' ') + 1 - first));
    }
    if (items.empty()) throw UsageError("--" + option + " needs a value");
    return items;
}

std::uint64_t Arguments::count(const std::string& option, std::uint64_t fallback) const {
    const std::optional<std::string> given = text(option);
    return given ? number_from<std::uint64_t>(option, *given, "a whole number, 0 or more") : fallback;
}

float Arguments::number(const std::string& option, float fallback) const {
    const std::optional<std::string> given = text(option);
    return given ? number_from<float>(option, *given, "a number such as 0.5", true) : fallback;
}

float Arguments::seconds(const std::string& option, float fallback) const {
    const std::optional<std::string> given = text(option);
    return given ? number_from<float>(option, *given, "a number of seconds such as 0.02") : fallback;
}

void refuse_choice(const std::string& what, const std::string& given, const std::vector<std::string>& names) {
    Suggestion suggestion{given};
    for (const std::string& name : names) suggestion.consider(name);
    std::string hint = suggestion.hint();
    if (hint.empty() && !names.empty()) hint = "; choose from " + join(names, ", ");
    throw UsageError("unknown " + what + " " + in_quotes(given) + hint);
}

}  // namespace bough::detail::cli
