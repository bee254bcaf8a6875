#include <bough/formats/detail/files.hpp>

#include <bough/framework/detail/platform.hpp>

#include "file_error.hpp"
#ifdef BOUGH_POSIX
#include "replacement_posix.hpp"
#else
#include "replacement_standard.hpp"
#endif

#ifdef _WIN32
#include <boost/nowide/convert.hpp>
#endif

#include <algorithm>
#include <fstream>
#include <iostream>
#include <sstream>
#include <utility>

namespace bough::detail {
namespace {

namespace fs = std::filesystem;

void write_directly(const fs::path& file, std::ios::openmode mode, const std::string& shown_name,
                    const std::function<void(std::ostream&)>& write) {
    errno = 0;
    std::ofstream output{file, mode | std::ios::binary};
    if (!output) throw_file_error("write", shown_name, errno);
    output.exceptions(std::ios::badbit | std::ios::failbit);
    try {
        write(output);
        output.close();
    } catch (const std::ios::failure&) {
        throw_file_error("write", shown_name, errno);
    }
}

/// A link should stay a link, even one whose file does not exist yet.
fs::path through_links(fs::path file) {
    constexpr int most_links = 40;
    std::error_code error;
    for (int i = 0; i < most_links && fs::is_symlink(file, error); ++i) {
#ifdef BOUGH_POSIX
        if (descriptor_named_by(file)) break;
#endif
        file = file.parent_path() / fs::read_symlink(file, error);
    }
    return file;
}

std::string read_into(std::string bytes, std::istream& input, const std::string& name, std::size_t most) {
    constexpr std::size_t chunk = 1 << 16;
    std::string buffer(chunk, '\0');
    errno = 0;
    while (input && bytes.size() < most) {
        input.read(buffer.data(), static_cast<std::streamsize>(std::min(chunk, most - bytes.size())));
        bytes.append(buffer, 0, static_cast<std::size_t>(input.gcount()));
    }
    if (input.bad() || (input.fail() && !input.eof())) throw_file_error("read", name, errno);
    return bytes;
}

/// 0 for a pipe or a device.
std::uintmax_t known_size(const fs::path& file) {
    std::error_code not_regular;
    const std::uintmax_t size = fs::file_size(file, not_regular);
    return not_regular ? 0 : size;
}

void check_size(std::uintmax_t size, const std::string& name, const Limits& limits) {
    if (size > limits.file_bytes)
        throw Error("cannot read " + in_quotes(name) + ": it has " +
                    limits.exceeded(&Limits::file_bytes, "bytes"));
}

bool is_within(const fs::path& folder, const fs::path& file) {
    std::error_code error;
    const fs::path home = fs::canonical(folder.empty() ? "." : folder, error);
#ifdef _WIN32
    // Merely to look at `//host/share` would be to log in there.
    const std::string drive = lower_case(text_of(file.root_name()));
    if (drive.empty() || drive != lower_case(text_of(fs::absolute(folder / ".", error).root_name())))
        return false;
#endif
    const fs::path way = fs::weakly_canonical(file, error).lexically_relative(home);
    return !way.empty() && *way.begin() != "..";
}

}  // namespace

#ifdef _WIN32
fs::path path_of(std::string_view utf8) { return boost::nowide::widen(utf8.data(), utf8.size()); }
std::string text_of(const fs::path& path) { return boost::nowide::narrow(path.native()); }
#else
fs::path path_of(std::string_view utf8) { return utf8; }
std::string text_of(const fs::path& path) { return path.native(); }
#endif

std::string read_start(const fs::path& file, std::size_t most) {
    // Not every standard library says so.
    if (std::error_code absent; fs::is_directory(file, absent))
        throw_file_error("read", text_of(file), EISDIR);
    errno = 0;
    std::ifstream input{file, std::ios::binary};
    if (!input) throw_file_error("read", text_of(file), errno);
    std::string bytes;
    bytes.reserve(static_cast<std::size_t>(std::min<std::uintmax_t>(known_size(file), most)));
    return read_into(std::move(bytes), input, text_of(file), most);
}

std::string read_file(const fs::path& file, const Limits& limits) {
    check_size(known_size(file), text_of(file), limits);
    std::string bytes = read_start(file, limits.file_bytes + 1);
    check_size(bytes.size(), text_of(file), limits);
    return bytes;
}

std::string read_stream(std::istream& input, const std::string& name, const Limits& limits) {
    std::string bytes = read_into({}, input, name, limits.file_bytes + 1);
    check_size(bytes.size(), name, limits);
    return bytes;
}

fs::path named_file(const fs::path& folder, const fs::path& path, const LoadOptions& options) {
    const auto refuse = [&](const std::string& cause) {
        throw Error("cannot read " + in_quotes(text_of(path)) + ": " + cause);
    };
    // On Windows `/x` and `C:x` are not absolute, but lead out of the folder all the same.
    if (path.has_root_path() && !options.allow_absolute_paths && !is_within(folder, path)) {
        refuse(
            "it is an absolute path that leads out of the file's own folder; if you trust the file, use "
            "--allow-absolute-paths or LoadOptions::allow_absolute_paths");
    }
    fs::path file = folder / path;
    std::error_code absent;
    if (fs::exists(file, absent) && !fs::is_regular_file(file, absent)) refuse("it is not a regular file");
    return file;
}

void write_file(const fs::path& file, const std::function<void(std::ostream&)>& write) {
    const std::string name = text_of(file);
    std::error_code absent;
    const fs::file_status status = fs::status(file, absent);
    if (fs::exists(status) && !fs::is_regular_file(status))
        return write_directly(file, std::ios::out, name, write);

    const fs::path target = through_links(file);
#ifdef BOUGH_POSIX
    // As in `--out /dev/stdout >> log`: whoever opened that file has said where the text goes.
    if (const std::optional<int> descriptor = descriptor_named_by(target)) {
        std::ostringstream text;
        write(text);
        std::cout.flush();
        if (const int error = write_all(*descriptor, std::move(text).str()))
            throw_file_error("write", name, error);
        return;
    }
#endif
    Replacement replacement{target, name};
    // With `in`, opening does not create again a file that a signal handler has just deleted.
    write_directly(replacement.path(), std::ios::in | std::ios::out, name, [&](std::ostream& output) {
        replacement.copy_permissions();  // Only now, since they may forbid reading.
        write(output);
    });
    if (const int error = replacement.replace_target()) throw_file_error("write", name, error);
}

void end_by_signal(int number) noexcept { Replacement::end_by_signal(number); }

std::string extension_of(const fs::path& file) { return lower_case(text_of(file.extension())); }

}  // namespace bough::detail
