// What site/page/wasm_program.js calls. Text that one of these returns is good until the next call.
#include "host.hpp"
#include "scenes/samples.hpp"

#include <boost/json/parse.hpp>
#include <boost/json/value_to.hpp>

namespace {

site::Host& host() {
    static site::Host the_host{samples::all()};
    return the_host;
}

/// A first letter says whether it is a refusal.
const char* kept(const site::Reply& reply) {
    static std::string text;
    text = (reply.refused ? '!' : ' ') + reply.text;
    return text.c_str();
}

}  // namespace

extern "C" {

const char* bough_catalogue() { return kept({host().catalogue()}); }

/// Takes a JSON list of arguments.
const char* bough_open(const char* arguments) {
    return kept(host().open(boost::json::value_to<std::vector<std::string>>(boost::json::parse(arguments))));
}

const char* bough_ask(const char* request) { return kept(host().answer(request)); }

bool bough_tick() { return host().tick(); }
}
