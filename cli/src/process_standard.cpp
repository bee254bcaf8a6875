#include "process.hpp"

#include <bough/formats/detail/files.hpp>
#include <bough/framework/detail/platform.hpp>

#ifndef BOUGH_POSIX

#include <csignal>

namespace bough::detail::cli {

void prepare_process() {
#ifdef _WIN32
    prepare_streams();
#endif
    for (const int number : {SIGINT, SIGTERM}) {
        if (const auto earlier = std::signal(number, end_by_signal); earlier != SIG_DFL)
            std::signal(number, earlier);
    }
}

#ifndef _WIN32
std::vector<std::string> read_arguments(int argc, const char* const* argv) { return {argv, argv + argc}; }

bool is_capable_terminal(std::FILE* /*stream*/) { return false; }
#endif

void become_twin(const std::string& /*suffix*/, const std::vector<std::string>& /*arguments*/) {}

}  // namespace bough::detail::cli

#endif
