// polars, in a Python process of its own that holds the frames and runs the join when asked.
#include "harness/galaxy.hpp"
#include "harness/trial.hpp"

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <memory>
#include <stdexcept>

namespace bench {
namespace {

class Python {
public:
    explicit Python(const Galaxy& galaxy) {
        std::array<int, 2> ends{};
        if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
            throw std::runtime_error("cannot make a socket pair");
        socket_ = ends[0];
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        for (const int stream : {STDIN_FILENO, STDOUT_FILENO})
            posix_spawn_file_actions_adddup2(&actions, ends[1], stream);
        std::string program = BOUGH_PYTHON;
        std::string script = BOUGH_POLARS_SCRIPT;
        const std::array<char*, 3> arguments{program.data(), script.data(), nullptr};
        const int failure =
            posix_spawn(&process_, program.c_str(), &actions, nullptr, arguments.data(), environ);
        posix_spawn_file_actions_destroy(&actions);
        close(ends[1]);
        if (failure != 0) throw std::runtime_error("cannot start " + program);

        for (const auto* column :
             {&galaxy.owners, &galaxy.docks, &galaxy.rulers, &galaxy.is_planet, &galaxy.allied}) {
            const auto count = static_cast<Index>(column->size());
            put(&count, sizeof count);
            put(column->data(), count * sizeof(Index));
        }
    }
    Python(const Python&) = delete;
    Python& operator=(const Python&) = delete;
    ~Python() {
        close(socket_);
        waitpid(process_, nullptr, 0);
    }

    void join() {
        put("!", 1);
        if (recv(socket_, &result, sizeof result, MSG_WAITALL) != sizeof result)
            throw std::runtime_error("polars gave no answer");
    }

    std::uint64_t result = 0;

private:
    void put(const void* bytes, std::size_t size) const {
        if (send(socket_, bytes, size, MSG_NOSIGNAL) != static_cast<ssize_t>(size))
            throw std::runtime_error("polars does not listen");
    }

    int socket_ = -1;
    pid_t process_ = 0;
};

Trial query(const Blueprint& blueprint) {
    const auto python = std::make_shared<Python>(Galaxy{blueprint.size()});
    return {[python] { python->join(); }, [python] { return python->result; }};
}

const Enrolment enrolment{"polars", {{"query", query}}};

}  // namespace
}  // namespace bench
