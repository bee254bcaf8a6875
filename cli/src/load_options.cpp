#include "load_options.hpp"

#include <bough/formats/detail/files.hpp>
#include <bough/framework/text.hpp>
#include <bough/query/detail/numbers.hpp>

#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>

#include <algorithm>

namespace bough::detail::cli {
namespace {

void set_limit(Limits& limits, const std::string& setting) {
    std::vector<std::pair<std::string, std::size_t Limits::*>> named;
    boost::mp11::mp_for_each<boost::describe::describe_members<Limits, boost::describe::mod_public>>(
        [&](auto member) { named.emplace_back(member.name, member.pointer); });

    const std::size_t equals = setting.find('=');
    std::size_t& limit = limits.*choose("limit", setting.substr(0, equals), named);
    const auto number = parse_number<std::uint64_t>(equals == setting.npos ? "" : setting.substr(equals + 1));
    if (!number) throw UsageError("--limit takes NAME=NUMBER, not " + in_quotes(setting));
    limit = static_cast<std::size_t>(std::min<std::uint64_t>(*number, SIZE_MAX));
}

}  // namespace

Arguments reading_arguments(const std::vector<std::string>& words, std::vector<std::string> valued,
                            std::vector<std::string> flags) {
    valued.insert(valued.end(), {"walls", "limit", "tiled-project"});
    flags.insert(flags.end(), {"allow-absolute-paths", "lenient", "whole-tiles", "as-one-node"});
    return {words, valued, flags};
}

LoadOptions load_options(const Arguments& arguments) {
    LoadOptions options{.walls = arguments.list("walls"),
                        .allow_absolute_paths = arguments.has("allow-absolute-paths"),
                        .lenient = arguments.has("lenient"),
                        .whole_tiles = arguments.has("whole-tiles"),
                        .tiled_project = path_of(arguments.text("tiled-project").value_or("")),
                        .as_one_node = arguments.has("as-one-node")};
    for (const std::string& setting : arguments.list("limit")) set_limit(options.limits, setting);
    try {
        options.limits.check();
    } catch (const Error& error) {
        throw UsageError(error.what());
    }
    return options;
}

}  // namespace bough::detail::cli
