#pragma once

#include <bough/formats/load.hpp>

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <string>

namespace bough::detail {

// bough's text is UTF-8, where a path's own conversions on Windows may use the local code page.
std::filesystem::path path_of(std::string_view utf8);
std::string text_of(const std::filesystem::path& path);

/// Up to `most` bytes. Throws with the file's name and the system's reason.
std::string read_start(const std::filesystem::path& file, std::size_t most);

// The whole, unless it is over the limit.
std::string read_file(const std::filesystem::path& file, const Limits& limits);
std::string read_stream(std::istream& input, const std::string& name, const Limits& limits);

/// Where a file is that another names by `path`, from its own `folder`. Throws if that may not be read: it is
/// there but is no regular file, or the path is absolute and leads elsewhere.
std::filesystem::path named_file(const std::filesystem::path& folder, const std::filesystem::path& path,
                                 const LoadOptions& options);

/// Writes under a temporary name and then renames, so that a failure never damages what was there.
/// A device, a pipe or an open descriptor is written to directly. A file keeps its owner and its other names.
void write_file(const std::filesystem::path& file, const std::function<void(std::ostream&)>& write);

/// For a signal handler: ends the program as the signal would have, but leaves no temporary file of a
/// `write_file` that is under way.
void end_by_signal(int number) noexcept;

/// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& file);

}  // namespace bough::detail
