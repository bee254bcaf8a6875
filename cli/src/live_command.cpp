#include "live_command.hpp"

#include "load_options.hpp"
#include "process.hpp"
#include "profile.hpp"

#include <iostream>

namespace bough::detail::cli {

Arguments live_arguments(const Invocation& invocation, std::vector<std::string> others) {
    others.insert(others.end(), {"format", "out"});
    return reading_arguments(invocation.arguments, Job::options_with(others),
                             Job::flags_with({"trace", "profile"}));
}

void hand_over_to_twin(const Invocation& invocation, const std::string& command) {
    if (&invocation.console.out != &std::cout) return;
    std::vector words{command};
    words.insert(words.end(), invocation.arguments.begin(), invocation.arguments.end());
    become_twin('-' + command, words);
}

Aftermath::Aftermath(const Invocation& invocation, const Arguments& arguments)
    : invocation_{invocation},
      arguments_{arguments},
      destination_{invocation, arguments},
      format_{choose_format(arguments, destination_.extension(), scene_formats(), Format::tree)} {}

void Aftermath::write(Job& job) const {
    if (arguments_.has("out") || arguments_.has("format"))
        destination_.write(
            [&](std::ostream& output) { write_scene(invocation_, job.scene().root(), format_, output); });
    if (arguments_.has("profile")) print_profile(job.manager().timings(), invocation_.console.err);
    job.require_coverage();
}

}  // namespace bough::detail::cli
