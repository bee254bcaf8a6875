#include "arguments.hpp"

#include <bough/framework/suggestion.hpp>
#include <bough/framework/text.hpp>

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/tokenizer.hpp>

#include <charconv>
#include <cmath>

namespace bough::detail::cli {
namespace {

namespace options = boost::program_options;

template <class Number>
Number number_from(const std::string& option, const std::string& text, const std::string& expected,
                   bool may_be_negative = false) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const auto real = static_cast<double>(number);
    if (error == std::errc{} && end == text.data() + text.size() && std::isfinite(real) &&
        (real >= 0 || may_be_negative))
        return number;
    throw UsageError("--" + option + " takes " + expected + ", not " + in_quotes(text));
}

}  // namespace

Arguments::Arguments(const std::vector<std::string>& words, const std::vector<std::string>& valued,
                     const std::vector<std::string>& flags) {
    options::options_description known;
    for (const std::string& name : valued)
        known.add_options()(name.c_str(), new options::untyped_value{false});
    for (const std::string& name : flags) known.add_options()(name.c_str(), "");
    // No abbreviations: a later release's new option would change what one means.
    const int style = options::command_line_style::unix_style & ~options::command_line_style::allow_guessing;
    try {
        const options::parsed_options parsed =
            options::command_line_parser{words}.options(known).style(style).run();
        for (const options::option& option : parsed.options) {
            std::vector<std::string>& values =
                option.string_key.empty() ? operands_ : given_[option.string_key];
            values.insert(values.end(), option.value.begin(), option.value.end());
            if (!option.string_key.empty() && option.original_tokens.size() > 1 &&
                values.back().starts_with("--")) {
                throw UsageError("--" + option.string_key + " needs a value before " +
                                 printable(values.back()));
            }
        }
    } catch (const options::unknown_option& error) {
        std::vector<std::string> names;
        for (const auto& option : known.options()) names.push_back("--" + option->long_name());
        refuse_choice("option", error.get_option_name().substr(0, error.get_option_name().find('=')), names);
    } catch (const options::error& error) {
        throw UsageError(printable(error.what()));
    }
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
