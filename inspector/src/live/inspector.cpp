#include <bough/inspector/inspector.hpp>

#include <bough/inspector/detail/session.hpp>

#include "../server/server.hpp"

namespace bough {

struct Inspector::State {
    State(SystemManager& systems, InspectorOptions given)
        : options{std::move(given)},
          server{options.port},
          session{systems, options.title, options.history_budget, [this] { serve(); }} {
        if (options.record_at_once) session.attach();
    }

    InspectorOptions options;
    detail::inspector::Server server;
    detail::inspector::Mailbox& mailbox = server.mailbox();
    detail::inspector::Session session;
    bool is_serving = false;

    void answer_next(std::chrono::milliseconds longest_wait) {
        const auto letter = mailbox.take(longest_wait);
        if (!letter) return;
        letter->send_reply(session.answer(letter->request));
        mailbox.note_browser();  // It could not speak while it waited.
    }

    void wait_while_paused() {
        using namespace std::chrono_literals;
        while (session.paused()) {
            if (!options.stay_paused && !mailbox.has_heard_within(5s)) return session.resume();
            answer_next(16ms);
            if (options.while_paused) options.while_paused();
        }
    }

    void serve() {
        if (std::exchange(is_serving, true)) return;
        try {
            // No more than are there now, so that a browser cannot keep the program from its next frame.
            for (std::size_t count = mailbox.size(); count > 0 && !session.paused(); --count) answer_next({});
            wait_while_paused();
        } catch (...) {
            is_serving = false;
            throw;
        }
        is_serving = false;
        if (!options.record_at_once && session.attached() &&
            !mailbox.has_heard_within(std::chrono::minutes{1}))
            session.detach();
    }
};

Inspector::Inspector(SystemManager& systems, InspectorOptions options)
    : state_{std::make_unique<State>(systems, std::move(options))} {}

Inspector::Inspector(Inspector&& other) noexcept = default;
Inspector& Inspector::operator=(Inspector&& other) noexcept = default;
Inspector::~Inspector() = default;

const std::string& Inspector::url() const { return state().server.url(); }

void Inspector::poll() { state().serve(); }

void Inspector::pause(std::string_view reason) {
    state().session.pause(std::string{reason});
    state().serve();
}

void Inspector::resume() { state().session.resume(); }

Inspector::State& Inspector::state() const {
    if (!state_) throw Error("cannot use this Inspector: it has been moved from");
    return *state_;
}

}  // namespace bough
