// Replacing a file whole or not at all, without POSIX calls.
#pragma once

#include "file_error.hpp"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#include <atomic>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <random>
#include <utility>

namespace bough::detail {

/// While one of these lives, `end_by` only takes note of a signal. A handler may do little else in standard
/// C++, and Windows cannot delete a file that is open.
class SignalDelay {
public:
    SignalDelay() { ++delays; }
    SignalDelay(const SignalDelay&) = delete;
    SignalDelay& operator=(const SignalDelay&) = delete;
    ~SignalDelay() {
        if (--delays == 0 && waiting != 0) std::raise(waiting);
    }

    static bool has_signal() { return waiting != 0; }

    static void end_by(int number) {
        std::signal(number, SIG_DFL);  // A second one does not wait.
        waiting = number;
        if (delays == 0) std::raise(number);
    }

private:
    static inline std::atomic<int> delays = 0;
    static inline std::atomic<int> waiting = 0;
};

/// A new file beside `target`, which is deleted again unless it is made to replace that.
class Replacement {
public:
    Replacement(std::filesystem::path target, const std::string& shown_name) : target_{std::move(target)} {
        std::random_device random;
        path_ = target_.parent_path() /
                (".bough-" + std::to_string(random()) + "-" + std::to_string(random()) + ".tmp");
        std::error_code absent;
        errno = 0;
        const bool is_protected =
            std::filesystem::exists(target_, absent) && !std::ofstream{target_, std::ios::app};
        if (is_protected || !std::ofstream{path_}) throw_file_error("write", shown_name, errno);
    }
    Replacement(const Replacement&) = delete;
    Replacement& operator=(const Replacement&) = delete;
    ~Replacement() {
        std::error_code renamed;
        std::filesystem::remove(path_, renamed);
    }

    const std::filesystem::path& path() const { return path_; }

    void copy_permissions() const {
        using std::filesystem::perms;
        std::error_code absent;
        const perms old = std::filesystem::status(target_, absent).permissions();
        if (!absent) std::filesystem::permissions(path_, (old & perms::all) | perms::owner_write, absent);
    }

    /// Returns the system's error number, or 0.
    int replace_target() {
        if (SignalDelay::has_signal()) return EINTR;
#ifdef _WIN32
        const int descriptor = _wopen(path_.c_str(), _O_WRONLY);
        if (descriptor < 0) return errno;
        const bool is_on_disk = _commit(descriptor) == 0;
        _close(descriptor);
        if (!is_on_disk) return EIO;
#endif
        std::error_code error;
        std::filesystem::rename(path_, target_, error);
        return error.default_error_condition().value();
    }

    static void end_by_signal(int number) { SignalDelay::end_by(number); }

private:
    SignalDelay delay_;
    std::filesystem::path target_;
    std::filesystem::path path_;
};

}  // namespace bough::detail
