#include <bough/inspector/inspector.hpp>

#include <bough/cli/inspecting.hpp>
#include <bough/framework/text.hpp>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <csignal>
#include <ostream>
#include <thread>

namespace bough {
namespace {

/// While it lives, the first Ctrl-C or request to terminate is only noted. A second ends the process.
class Interruption {
public:
    Interruption() { has_come = false; }
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;
    ~Interruption() {
        std::signal(SIGINT, earlier_for_interrupt_);
        std::signal(SIGTERM, earlier_for_terminate_);
    }

    static inline std::atomic<bool> has_come{false};

private:
    using Handler = void (*)(int);

    static void note(int number) {
        has_come = true;
        std::signal(number, SIG_DFL);
    }

    Handler earlier_for_interrupt_ = std::signal(SIGINT, note);
    Handler earlier_for_terminate_ = std::signal(SIGTERM, note);
};

void run_frame(const Inspecting& inspecting, Inspector& inspector) {
    std::string failure;
    try {
        return inspecting.systems->update(inspecting.options);
    } catch (const std::exception& error) {
        failure = "a frame failed: " + printable(error.what());
    }
    if (inspecting.errors != nullptr) *inspecting.errors << "paused, since " << failure << '\n' << std::flush;
    inspector.pause(failure);
}

void wait_until(std::chrono::steady_clock::time_point due, Inspector& inspector) {
    constexpr std::chrono::milliseconds nap{10};
    while (std::chrono::steady_clock::now() + nap < due && !Interruption::has_come) {
        std::this_thread::sleep_for(nap);
        inspector.poll();
    }
    std::this_thread::sleep_until(due);
}

}  // namespace

void run_inspector(const Inspecting& inspecting) {
    const Interruption interruption;
    SystemManager& systems = *inspecting.systems;
    Inspector inspector{systems,
                        {.port = inspecting.port,
                         .title = inspecting.title,
                         .record_at_once = true,
                         .stay_paused = true,
                         .while_paused = [&inspector] {
                             if (Interruption::has_come) inspector.resume();
                         }}};
    if (inspecting.output != nullptr) *inspecting.output << inspector.url() << '\n' << std::flush;

    if (inspecting.frames) {
        while (systems.frame() < *inspecting.frames && !Interruption::has_come)
            run_frame(inspecting, inspector);
        inspector.pause();
    }

    // In real time, unless a frame stands for a blink or for an age.
    const auto period = std::chrono::duration_cast<std::chrono::steady_clock::duration>(
        std::chrono::duration<float>{std::clamp(inspecting.options.dt, 1.0F / 240, 0.25F)});
    for (auto due = std::chrono::steady_clock::now(); !Interruption::has_come;) {
        run_frame(inspecting, inspector);
        due = std::max(due + period, std::chrono::steady_clock::now());
        wait_until(due, inspector);
    }
}

}  // namespace bough
