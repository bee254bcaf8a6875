// Writing to files that are open already, for BOUGH_POSIX.
#pragma once

#include <unistd.h>

#include <array>
#include <cerrno>
#include <charconv>
#include <filesystem>
#include <optional>
#include <string_view>

namespace bough::detail {

/// 1 for `/dev/fd/1` or `/proc/self/fd/1`, where the link `/dev/stdout` leads.
inline std::optional<int> descriptor_named_by(const std::filesystem::path& file) {
    std::error_code absent;
    if (!std::filesystem::equivalent(file.parent_path(), "/dev/fd", absent)) return std::nullopt;
    const std::string name = file.filename();
    int number = 0;
    const bool is_number = std::from_chars(name.data(), name.data() + name.size(), number).ec == std::errc{};
    return is_number ? std::optional{number} : std::nullopt;
}

// These return the system's error number, or 0.

inline int write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return errno;
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return 0;
}

/// Copies what one file has from `start` on to the same place in another.
inline int copy_rest(int from, int to, off_t start) {
    if (lseek(from, start, SEEK_SET) < 0 || lseek(to, start, SEEK_SET) < 0) return errno;
    for (std::array<char, 16384> buffer{};;) {
        const ssize_t count = read(from, buffer.data(), buffer.size());
        if (count <= 0) return count == 0 ? 0 : errno;
        if (const int error = write_all(to, {buffer.data(), static_cast<std::size_t>(count)})) return error;
    }
}

}  // namespace bough::detail
