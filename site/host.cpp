#include "host.hpp"

#include <bough/systems/builtins.hpp>

#include <boost/json/serialize.hpp>
#include <boost/json/value_from.hpp>

namespace site {

namespace json = boost::json;

Host::Host(std::vector<bough::Sample> samples) : program_{.samples = std::move(samples)} {
    program_.inspector = [this](const bough::Inspecting& run) {
        constexpr std::size_t history_budget = 128 << 20;
        session_.reset();
        run_ = run;
        session_ = std::make_unique<bough::detail::inspector::Session>(*run.systems, run.title,
                                                                       history_budget, [this] { serve(); });
        session_->attach();
    };
}

std::string Host::catalogue() const {
    bough::Registry registry;
    json::array samples;
    for (const bough::Sample& sample : program_.samples) {
        if (sample.register_types) sample.register_types(registry);
        samples.push_back(json::object{{"name", sample.name},
                                       {"summary", sample.summary},
                                       {"systems", json::value_from(sample.systems)}});
    }
    bough::register_builtins(registry);

    json::array systems;
    for (const bough::Registry::Entry& entry : registry.type_entries()) {
        if (entry.kind == bough::Registry::Kind::system) systems.emplace_back(entry.name);
    }
    return json::serialize(json::object{{"samples", std::move(samples)}, {"systems", std::move(systems)}});
}

Reply Host::open(const std::vector<std::string>& arguments) {
    std::vector<std::string> words{"inspect"};
    words.insert(words.end(), arguments.begin(), arguments.end());
    messages_.str("");
    const int status = bough::run_command_line(words, program_, console_);
    return {messages_.str(), status != 0};
}

Reply Host::answer(std::string request) {
    if (!session_) return {"no scene is open", true};
    waiting_request_ = std::move(request);
    if (session_->has_retreated()) run_frame();
    if (waiting_request_) {
        const bool was_paused = session_->paused();
        serve();
        if (was_paused) tick();  // So that a step has been taken by the time that the page looks.
    }
    return std::move(reply_);
}

bool Host::tick() {
    const bool runs = session_ && !session_->paused();
    if (runs) run_frame();
    return runs;
}

void Host::run_frame() {
    if (!session_->has_retreated()) ids_of_newborn_.clear();
    births_.emplace(run_.systems->scene()).watch_edits({bough::SceneEdit::Kind::created});
    try {
        run_.systems->update(run_.options);
    } catch (const std::exception& error) {
        if (!session_->has_retreated()) session_->pause(std::string{"a frame failed: "} + error.what());
    }
}

/// Each replay makes the frame's new nodes again, and the page knows them by the IDs that they had at first.
void Host::give_newborn_their_ids() {
    std::size_t count = 0;
    const auto births = births_ ? births_->edits() : std::span<const bough::SceneEdit>{};
    for (const bough::SceneEdit& birth : std::vector(births.begin(), births.end())) {
        if (!birth.node) continue;
        if (count == ids_of_newborn_.size()) ids_of_newborn_.push_back(birth.node.id());
        const std::string& id = ids_of_newborn_[count++];
        if (!birth.node.scene().find_id(id)) birth.node.set_id(id);
    }
}

void Host::serve() {
    if (run_.systems->in_frame()) give_newborn_their_ids();
    if (const auto request = std::exchange(waiting_request_, std::nullopt))
        reply_ = session_->answer(*request);
    if (session_->paused() && run_.systems->in_frame()) session_->retreat();
}

}  // namespace site
