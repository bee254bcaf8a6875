// What the command asks of the operating system. process_posix.cpp answers it, or else process_standard.cpp,
// to which process_windows.cpp adds.
#pragma once

#include <cstdio>
#include <string>
#include <vector>

namespace bough::detail::cli {

/// Makes the standard streams carry bytes as they are, and has an interruption leave no temporary file.
/// A program's own signal handlers stay.
void prepare_process();

#ifdef _WIN32
/// The first half of that.
void prepare_streams();
#endif

/// All of `argv`, as UTF-8.
std::vector<std::string> read_arguments(int argc, const char* const* argv);

/// Whether it shows colours, and can rewrite a line.
bool is_capable_terminal(std::FILE* stream);

/// Replaces this program with the one whose name is its own plus `suffix`. Returns if it cannot.
void become_twin(const std::string& suffix, const std::vector<std::string>& arguments);

}  // namespace bough::detail::cli
