#include <bough/formats/detail/files.hpp>

#include <bough/framework/error.hpp>
#include <bough/framework/text.hpp>

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <fstream>
#include <utility>

namespace bough::detail {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const std::string& verb, const std::string& name, int error) {
    throw Error("cannot " + verb + " " + in_quotes(name) + ": " +
                std::generic_category().message(error != 0 ? error : EIO));
}

/// Guards what a signal handler shares with the threads that write. No handler runs on the thread that holds
/// it, and one on another thread waits. That one may have interrupted malloc, so a holder must not allocate.
class SignalSafeLock {
public:
    SignalSafeLock() {
        sigset_t all;
        sigfillset(&all);
        pthread_sigmask(SIG_BLOCK, &all, &blocked_before_);
        while (held.test_and_set()) poll(nullptr, 0, 1);  // A way to sleep that a handler may use.
    }
    SignalSafeLock(const SignalSafeLock&) = delete;
    SignalSafeLock& operator=(const SignalSafeLock&) = delete;
    ~SignalSafeLock() {
        held.clear();
        pthread_sigmask(SIG_SETMASK, &blocked_before_, nullptr);
    }

private:
    static inline std::atomic_flag held;
    sigset_t blocked_before_{};
};

/// A new file beside `target`, which is deleted again unless it is made to replace that.
/// For as long as the file exists, it is on a list for `abandon_all`.
class Replacement {
public:
    Replacement(fs::path target, const std::string& shown_name) : target_{std::move(target)} {
        for (int attempt = 0; descriptor_ < 0; ++attempt) {
            path_ = target_.parent_path() /
                    (".bough-" + std::to_string(getpid()) + "-" + std::to_string(attempt) + ".tmp");
            const int error = create_and_list();
            if (error != 0 && error != EEXIST) fail("write", shown_name, error);
        }
    }
    Replacement(const Replacement&) = delete;
    Replacement& operator=(const Replacement&) = delete;
    ~Replacement() {
        close(descriptor_);
        const SignalSafeLock lock;
        if (!renamed_) unlink(path_.c_str());
        Replacement** link = &newest;
        while (*link != this) link = &(*link)->older_;
        *link = older_;
    }

    const fs::path& path() const { return path_; }

    void copy_permissions() const {
        struct stat old{};
        if (stat(target_.c_str(), &old) == 0) fchmod(descriptor_, (old.st_mode & 0777) | S_IWUSR);
    }

    bool replace_target() {
        renamed_ = fsync(descriptor_) == 0 && rename(path_.c_str(), target_.c_str()) == 0;
        return renamed_;
    }

    /// Other threads run on until the signal ends the program, so they may create no more.
    static void abandon_all() {
        const SignalSafeLock lock;
        abandoned = true;
        for (const Replacement* file = newest; file != nullptr; file = file->older_)
            unlink(file->path_.c_str());
    }

private:
    /// Returns the system's error number, or 0.
    int create_and_list() {
        const SignalSafeLock lock;
        if (abandoned) return EINTR;
        descriptor_ = open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor_ < 0) return errno;
        older_ = std::exchange(newest, this);
        return 0;
    }

    static inline Replacement* newest = nullptr;
    static inline bool abandoned = false;

    fs::path target_;
    fs::path path_;
    int descriptor_ = -1;
    bool renamed_ = false;
    Replacement* older_ = nullptr;
};

void write_directly(const fs::path& file, std::ios::openmode mode, const std::string& shown_name,
                    const std::function<void(std::ostream&)>& write) {
    errno = 0;
    std::ofstream output{file, mode | std::ios::binary};
    if (!output) fail("write", shown_name, errno);
    output.exceptions(std::ios::badbit | std::ios::failbit);
    try {
        write(output);
        output.close();
    } catch (const std::ios::failure&) {
        fail("write", shown_name, errno);
    }
}

/// A link should stay a link, even one whose file does not exist yet.
fs::path through_links(fs::path file) {
    constexpr int most_links = 40;
    std::error_code error;
    for (int i = 0; i < most_links && fs::is_symlink(file, error); ++i)
        file = file.parent_path() / fs::read_symlink(file, error);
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
    if (input.bad() || (input.fail() && !input.eof())) fail("read", name, errno);
    return bytes;
}

/// 0 for a pipe or a device.
std::size_t known_size(const fs::path& file) {
    std::error_code not_regular;
    const std::uintmax_t size = fs::file_size(file, not_regular);
    return not_regular ? 0 : size;
}

void check_size(std::size_t size, const std::string& name, const Limits& limits) {
    if (size > limits.file_bytes)
        throw Error("cannot read " + in_quotes(name) + ": it has " +
                    limits.exceeded(&Limits::file_bytes, "bytes"));
}

bool is_within(const fs::path& folder, const fs::path& file) {
    std::error_code error;
    const fs::path home = fs::canonical(folder.empty() ? "." : folder, error);
    const fs::path way = fs::weakly_canonical(file, error).lexically_relative(home);
    return !way.empty() && *way.begin() != "..";
}

}  // namespace

std::string read_start(const fs::path& file, std::size_t most) {
    errno = 0;
    std::ifstream input{file, std::ios::binary};
    if (!input) fail("read", file.string(), errno);
    std::string bytes;
    bytes.reserve(std::min(known_size(file), most));
    return read_into(std::move(bytes), input, file.string(), most);
}

std::string read_file(const fs::path& file, const Limits& limits) {
    check_size(known_size(file), file.string(), limits);
    std::string bytes = read_start(file, limits.file_bytes + 1);
    check_size(bytes.size(), file.string(), limits);
    return bytes;
}

std::string read_stream(std::istream& input, const std::string& name, const Limits& limits) {
    std::string bytes = read_into({}, input, name, limits.file_bytes + 1);
    check_size(bytes.size(), name, limits);
    return bytes;
}

fs::path named_file(const fs::path& folder, const fs::path& path, const LoadOptions& options) {
    const auto refuse = [&](const std::string& cause) {
        throw Error("cannot read " + in_quotes(path.string()) + ": " + cause);
    };
    if (path.is_absolute() && !options.allow_absolute_paths && !is_within(folder, path)) {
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
    const std::string name = file.string();
    std::error_code absent;
    const fs::file_status status = fs::status(file, absent);
    if (fs::exists(status) && !fs::is_regular_file(status))
        return write_directly(file, std::ios::out, name, write);
    if (fs::exists(status) && access(file.c_str(), W_OK) != 0) fail("write", name, errno);

    Replacement replacement{through_links(file), name};
    // With `in`, opening does not create again a file that a signal handler has just deleted.
    write_directly(replacement.path(), std::ios::in | std::ios::out, name, [&](std::ostream& output) {
        replacement.copy_permissions();  // Only now, since they may forbid reading.
        write(output);
    });
    if (!replacement.replace_target()) fail("write", name, errno);
}

void remove_unfinished_file() noexcept { Replacement::abandon_all(); }

std::string extension_of(const fs::path& file) { return lower_case(file.extension().string()); }

}  // namespace bough::detail
