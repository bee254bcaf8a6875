#include "process.hpp"

#include <bough/formats/detail/files.hpp>
#include <bough/framework/detail/platform.hpp>

#ifdef BOUGH_POSIX

#include <unistd.h>

#include <csignal>
#include <cstdlib>

namespace bough::detail::cli {

void prepare_process() {
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGPIPE, SIGXFSZ}) {
        struct sigaction earlier{};
        if (sigaction(number, nullptr, &earlier) != 0 || earlier.sa_handler != SIG_DFL) continue;
        // Past `ulimit -f` the write then fails, and says so.
        std::signal(number, number == SIGXFSZ ? SIG_IGN : end_by_signal);
    }
}

std::vector<std::string> read_arguments(int argc, const char* const* argv) { return {argv, argv + argc}; }

bool is_capable_terminal(std::FILE* stream) {
    const char* terminal = std::getenv("TERM");
    return isatty(fileno(stream)) != 0 && (terminal == nullptr || std::string_view{terminal} != "dumb");
}

void become_twin(const std::string& suffix, const std::vector<std::string>& arguments) {
    std::error_code unknown;
    std::vector words{std::filesystem::read_symlink("/proc/self/exe", unknown).string() + suffix};
    if (unknown) return;
    words.insert(words.end(), arguments.begin(), arguments.end());
    std::vector<char*> pointers;
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);
    execv(pointers.front(), pointers.data());
}

}  // namespace bough::detail::cli

#endif
