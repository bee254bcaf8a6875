#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <limits>
#include <string>

namespace bough::detail {

/// Up to `most` bytes. Throws with the file's name and the system's reason.
std::string read_file(const std::filesystem::path& file,
                      std::size_t most = std::numeric_limits<std::size_t>::max());

/// A file that another one names by `path`, from its own `folder`. Only a regular file is read.
std::string read_named_file(const std::filesystem::path& folder, const std::filesystem::path& path,
                            std::size_t most);

std::string read_stream(std::istream& input, const std::string& name,
                        std::size_t most = std::numeric_limits<std::size_t>::max());

/// Writes under a temporary name and then renames, so that a failure never damages what was there.
/// A device or a pipe is written to directly.
void write_file(const std::filesystem::path& file, const std::function<void(std::ostream&)>& write);

/// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& file);

}  // namespace bough::detail
