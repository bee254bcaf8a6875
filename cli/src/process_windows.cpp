#include "process.hpp"

#ifdef _WIN32

#include <boost/nowide/args.hpp>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <algorithm>
#include <cstdlib>
#include <string_view>

namespace bough::detail::cli {

void prepare_streams() {
    for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);

    // The console outlives the program, so it gets its code page back.
    static const UINT earlier_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::fflush(nullptr);
        SetConsoleOutputCP(earlier_code_page);
    });
}

std::vector<std::string> read_arguments(int argc, const char* const* argv) {
    // Those that main is given have lost whatever the local code page lacks. A caller's own are kept.
    if (__argv == nullptr ||
        !std::equal(argv, argv + argc, __argv, __argv + __argc, std::equal_to<std::string_view>{}))
        return {argv, argv + argc};
    int count = __argc;
    char** words = __argv;
    const boost::nowide::args as_utf8{count, words};
    return {words, words + count};
}

bool is_capable_terminal(std::FILE* stream) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C runtime gives handles as integers.
    const auto console = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) != 0 &&
           SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

}  // namespace bough::detail::cli

#endif
