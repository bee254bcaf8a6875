#include "server.hpp"

#include <bough/framework/error.hpp>

#include "gate.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

#include <thread>

namespace bough::detail {

/// The files of inspector/page, which the build joins and embeds.
std::string_view inspector_page();

namespace inspector {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::beast::error_code;
using namespace std::chrono_literals;

// docs/inspector.md states these limits.
constexpr std::uint32_t most_header_bytes =
    64 << 10;  // Browsers send the cookies of all that has run on localhost.
constexpr std::uint64_t most_body_bytes = 1 << 20;
constexpr long most_connections = 64;
constexpr auto longest_read = 30s;
constexpr auto longest_write = 120s;
constexpr auto longest_wait_for_a_frame = 3s;
constexpr auto refresh_period = 80ms;

/// One browser's requests, each in turn. It lives for as long as something waits on its behalf.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(tcp::socket socket, std::shared_ptr<const Gate> gate, Mailbox& mailbox)
        : stream_{std::move(socket)},
          timer_{stream_.get_executor()},
          gate_{std::move(gate)},
          mailbox_{mailbox} {}

    void read() {
        parser_ = std::make_unique<http::request_parser<http::string_body>>();
        parser_->header_limit(most_header_bytes);
        parser_->body_limit(most_body_bytes);
        stream_.expires_after(longest_read);
        http::async_read(stream_, buffer_, *parser_, then(&Connection::after_read));
    }

private:
    using Continuation = std::function<void(error_code, std::size_t)>;

    Continuation then(void (Connection::*next)(error_code)) {
        return [self = shared_from_this(), next](error_code error, std::size_t /*bytes*/) {
            ((*self).*next)(error);
        };
    }

    void after_read(error_code error) {
        if (error == http::error::body_limit)
            return refuse(http::status::payload_too_large, "The request is over 1 MiB.");
        if (error == http::error::header_limit)
            return refuse(http::status::request_header_fields_too_large,
                          "The request's headers are over 64 KiB.");
        if (error) return;

        http::request<http::string_body>& request = parser_->get();
        const std::string_view target = request.target();
        const std::string_view path = target.substr(0, target.find('?'));
        Gate::Credentials credentials{
            target.substr(std::min(path.size() + 1, target.size())), request[http::field::host], {}};
        if (request.count(http::field::origin) > 0) credentials.origin = request[http::field::origin];
        if (const std::string_view objection = gate_->objection_to(credentials); !objection.empty())
            return refuse(http::status::forbidden, objection);

        mailbox_.note_browser();
        const bool is_post = request.method() == http::verb::post;
        if (is_post && path == "/ask") return pass_on(std::move(request.body()));
        if (is_post && path == "/wait") return wait();
        if (request.method() == http::verb::get && path == "/")
            return respond(http::status::ok, std::string{inspector_page()}, "text/html");
        refuse(http::status::not_found, "The inspector has no such page.");
    }

    void pass_on(std::string request) {
        const auto send_reply = [self = shared_from_this()](Reply reply) {
            asio::post(self->stream_.get_executor(), [self, sent = std::move(reply)]() mutable {
                self->timer_.cancel();
                self->respond(sent.refused ? http::status::unprocessable_entity : http::status::ok,
                              std::move(sent.text));
            });
        };
        const Mailbox::Ticket ticket = mailbox_.post({std::move(request), send_reply});
        timer_.expires_after(longest_wait_for_a_frame);
        timer_.async_wait([self = shared_from_this(), ticket](error_code /*cancelled*/) {
            if (self->mailbox_.withdraw(ticket))
                self->respond(http::status::service_unavailable, "Waiting for the program to end a frame.");
        });
    }

    /// The page keeps time by this, since a browser slows the timers of a tab that is hidden.
    void wait() {
        timer_.expires_after(refresh_period);
        timer_.async_wait(
            [self = shared_from_this()](error_code /*cancelled*/) { self->respond(http::status::ok, ""); });
    }

    void refuse(http::status status, std::string_view reason) {
        goes_on_ = false;
        respond(status, std::string{reason});
    }

    void respond(http::status status, std::string body, const std::string& type = "text/plain") {
        goes_on_ = goes_on_ && parser_->get().keep_alive();
        response_ = {};
        response_.result(status);
        response_.body() = std::move(body);
        response_.set(http::field::content_type, type + "; charset=utf-8");
        response_.set(http::field::cache_control, "no-store");
        response_.set("Content-Security-Policy", "frame-ancestors 'none'");
        response_.set("Referrer-Policy", "same-origin");
        response_.set("X-Content-Type-Options", "nosniff");
        response_.keep_alive(goes_on_);
        response_.prepare_payload();
        stream_.expires_after(longest_write);
        http::async_write(stream_, response_, then(&Connection::after_write));
    }

    void after_write(error_code error) {
        response_ = {};
        if (!error && goes_on_) read();
    }

    boost::beast::tcp_stream stream_;
    asio::steady_timer timer_;
    std::shared_ptr<const Gate> gate_;
    Mailbox& mailbox_;
    boost::beast::flat_buffer buffer_;
    std::unique_ptr<http::request_parser<http::string_body>> parser_;
    http::response<http::string_body> response_;
    bool goes_on_ = true;
};

tcp::acceptor listen_on(asio::io_context& context, std::uint16_t port) {
#ifdef _WIN32
    constexpr bool reuses_address = false;  // There it would let two programs have one port.
#else
    constexpr bool reuses_address =
        true;  // So that the next run need not wait for this one's connections to time out.
#endif
    try {
        return {context, {asio::ip::address_v4::loopback(), port}, reuses_address};
    } catch (const boost::system::system_error& failure) {
        const bool is_taken = failure.code() == asio::error::address_in_use;
        throw Error("cannot open the inspector on port " + std::to_string(port) + ": " +
                    (is_taken ? "that port is already in use" : failure.code().message()) +
                    "; choose another, or 0 for any that is free");
    }
}

}  // namespace

struct Server::State {
    explicit State(std::uint16_t port)
        : acceptor{listen_on(context, port)},
          gate{std::make_shared<Gate>(acceptor.local_endpoint().port())} {}

    asio::io_context context{1};
    Mailbox mailbox;  ///< After the context, since its letters hold sockets.
    tcp::acceptor acceptor;
    asio::steady_timer rest{context};
    std::shared_ptr<const Gate> gate;  ///< Each connection has a share, and is counted by that.
    std::thread thread;

    void accept() {
        acceptor.async_accept([this](error_code error, tcp::socket socket) {
            // After an error, such as having no more file descriptors, the next attempt would fail at once.
            rest.expires_after(error ? 100ms : 0ms);
            rest.async_wait([this](error_code /*cancelled*/) { accept(); });
            if (error || gate.use_count() > most_connections) return;
            socket.set_option(tcp::no_delay{true});
            std::make_shared<Connection>(std::move(socket), gate, mailbox)->read();
        });
    }

    void run() noexcept {
        while (!context.stopped()) {
            try {
                context.run();
            } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): that connection has ended, and
                                               // no more.
            }
        }
    }
};

Server::Server(std::uint16_t port) : state_{std::make_unique<State>(port)} {
    state_->accept();
    state_->thread = std::thread{&State::run, state_.get()};
}

Server::~Server() {
    state_->context.stop();
    state_->thread.join();
}

const std::string& Server::url() const { return state_->gate->url(); }

Mailbox& Server::mailbox() { return state_->mailbox; }

}  // namespace inspector
}  // namespace bough::detail
