// Replacing a file whole or not at all, for BOUGH_POSIX. replacement_standard.hpp is the other way.
#pragma once

#include "descriptors_posix.hpp"
#include "file_error.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <filesystem>
#include <utility>

namespace bough::detail {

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
    Replacement(std::filesystem::path target, const std::string& shown_name) : target_{std::move(target)} {
        if (access(target_.c_str(), W_OK) != 0 && errno != ENOENT)
            throw_file_error("write", shown_name, errno);
        for (int attempt = 0; descriptor_ < 0; ++attempt) {
            path_ = target_.parent_path() /
                    (".bough-" + std::to_string(getpid()) + "-" + std::to_string(attempt) + ".tmp");
            const int error = create_and_list();
            if (error != 0 && error != EEXIST) throw_file_error("write", shown_name, error);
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

    const std::filesystem::path& path() const { return path_; }

    /// Gives it the target's owner too, if this user may.
    void copy_permissions() {
        struct stat old{};
        struct stat own{};
        if (stat(target_.c_str(), &old) != 0 || fstat(descriptor_, &own) != 0) return;
        const bool has_owner = (old.st_uid == own.st_uid && old.st_gid == own.st_gid) ||
                               fchown(descriptor_, old.st_uid, old.st_gid) == 0;
        can_stand_in_ = has_owner && old.st_nlink == 1;
        fchmod(descriptor_, (old.st_mode & 0777) | S_IWUSR);
    }

    /// Returns the system's error number, or 0.
    int replace_target() {
        if (!can_stand_in_) return overwrite_target();
        renamed_ = fsync(descriptor_) == 0 && rename(path_.c_str(), target_.c_str()) == 0;
        return renamed_ ? 0 : errno;
    }

    static void end_by_signal(int number) {
        abandon_all();
        std::signal(number, SIG_DFL);
        std::raise(number);
    }

private:
    /// The file grows first, so that a full disk leaves it as it was; and a signal waits until it is whole.
    int overwrite_target() const {
        const SignalSafeLock lock;
        const int target = open(target_.c_str(), O_WRONLY | O_CLOEXEC);
        if (target < 0) return errno;
        const off_t old_size = lseek(target, 0, SEEK_END);
        int error = copy_rest(descriptor_, target, old_size);
        const off_t size = error == 0 ? lseek(descriptor_, 0, SEEK_END) : old_size;
        if (error == 0) error = copy_rest(descriptor_, target, 0);
        if ((ftruncate(target, size) != 0 || fsync(target) != 0) && error == 0) error = errno;
        close(target);
        return error;
    }

    /// Other threads run on until the signal ends the program, so they may create no more.
    static void abandon_all() {
        const SignalSafeLock lock;
        abandoned = true;
        for (const Replacement* file = newest; file != nullptr; file = file->older_)
            unlink(file->path_.c_str());
    }

    /// Returns the system's error number, or 0.
    int create_and_list() {
        const SignalSafeLock lock;
        if (abandoned) return EINTR;
        descriptor_ = open(path_.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor_ < 0) return errno;
        older_ = std::exchange(newest, this);
        return 0;
    }

    static inline Replacement* newest = nullptr;
    static inline bool abandoned = false;

    std::filesystem::path target_;
    std::filesystem::path path_;
    int descriptor_ = -1;
    bool can_stand_in_ = true;  ///< Else the target would lose its owner, or its other names.
    bool renamed_ = false;
    Replacement* older_ = nullptr;
};

}  // namespace bough::detail
