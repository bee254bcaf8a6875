#include <bough/inspector/detail/session.hpp>

#include <bough/formats/save.hpp>

#include "edits.hpp"
#include "panels.hpp"

#include <boost/json/serialize.hpp>

#include <sstream>

namespace bough::detail::inspector {

struct Session::State {
    State(SystemManager& manager, std::string page_title, std::size_t history_budget,
          std::function<void()> serve)
        : systems{manager},
          title{std::move(page_title)},
          stepper{std::make_shared<Stepper>(manager, history_budget, std::move(serve))} {
        manager.observe(stepper);
    }

    SystemManager& systems;
    std::string title;
    std::shared_ptr<Stepper> stepper;
    Timeline& timeline = stepper->timeline;
    std::optional<TreeRows> tree;  ///< While attached.
    bool wants_recording = true;

    Scene& scene() const { return systems.scene(); }
    bool is_editable() const { return !systems.in_frame() && !scene().frozen(); }

    void require_editable() const {
        if (!is_editable())
            throw Error("in mid-frame the scene can only be read: step to the end of the frame first");
    }

    TreeRows& attach() {
        if (wants_recording && is_editable()) {
            timeline.start_recording();
            wants_recording = timeline.history() != nullptr;
        }
        return tree ? *tree : tree.emplace(scene());
    }

    json::object view(const Request& request) {
        json::array watchpoints;
        for (const auto& [address, label, value] : stepper->watchpoints.list()) {
            watchpoints.push_back(json::object{{"node", address.node},
                                               {"component", address.component},
                                               {"field", address.field},
                                               {"label", label}});
        }
        const Node selected = scene().find_id(request.text("node"));
        return {{"title", printable(title)},
                {"nodes", scene().size()},
                {"frame", timeline.frame()},
                {"paused", stepper->paused()},
                {"reason", printable(stepper->reason())},
                {"editable", is_editable()},
                {"tracing", stepper->traces()},
                {"watchpoints", std::move(watchpoints)},
                {"step", stepper->step() != nullptr ? step_panel(*stepper->step()) : json::value{}},
                {"timeline", timeline_panel(timeline)},
                {"systems", systems_panel(systems, *stepper)},
                {"matrix", matrix_panel(systems)},
                {"tree", tree_panel(scene(), attach(), request)},
                {"picture", picture_panel(scene(), selected)},
                {"node", selected ? node_panel(selected) : json::value{}}};
    }

    std::string long_text(const Request& request) const {
        constexpr std::size_t longest = 100'000;
        std::string text = field_text(get_component(request.node(scene()), request.text("component")),
                                      request.text("field"));
        if (text.size() > longest)
            throw Error("the value is too long to edit here: save the scene, and edit the file");
        return text;
    }

    json::object edit(const Request& request) {
        require_editable();
        wants_recording = true;  // So that it can be undone.
        attach();
        if (!stepper->paused()) timeline.commit_program_changes();
        try {
            const MadeEdit made = make_edit(scene(), request);
            timeline.commit_edit(made.label);
            stepper->watchpoints.check(scene());
            return {{"node", made.selected ? made.selected.id() : ""}};
        } catch (...) {
            timeline.drop_uncommitted();  // An observer may have thrown half way.
            throw;
        }
    }

    void go_to(std::size_t state) {
        require_editable();
        stepper->pause("");
        timeline.go_to(state);
        stepper->watchpoints.check(scene());
    }

    void set_recording(bool on) {
        require_editable();
        wants_recording = on;
        on ? timeline.start_recording() : timeline.stop_recording();
    }

    void switch_system(std::size_t index, bool on) const {
        require_editable();
        systems.set_enabled(systems.systems().at(index)->name(), on);
    }

    void command(const std::string& name, const Request& request) {
        using Until = Stepper::Until;
        const auto on = request.get<bool>("on");
        if (name == "pause") return stepper->pause(stepper->reason());
        if (name == "resume") return stepper->resume(Until::further_notice);
        if (name == "step-frame") return stepper->resume(Until::frame_end);
        if (name == "step-dispatch") return stepper->resume(Until::next_dispatch);
        if (name == "step-handler") return stepper->resume(Until::next_handler);
        if (name == "go-to") return go_to(request.get<std::size_t>("state"));
        if (name == "undo" || name == "redo") {
            const std::optional<std::size_t> step =
                name == "undo" ? timeline.previous_edit() : timeline.next_edit();
            if (!step) throw Error("there is no edit to " + name);
            return go_to(name == "undo" ? *step - 1 : *step);
        }
        if (name == "record") return set_recording(on);
        if (name == "trace") return stepper->set_traces(on);
        if (name == "switch") return switch_system(request.get<std::size_t>("system"), on);
        if (name == "watch")
            return on ? stepper->watchpoints.add(scene(), request.field())
                      : stepper->watchpoints.remove(request.field());
        throw Error("unknown request " + in_quotes(name));
    }

    std::string answer(const Request& request) {
        const std::string name = request.text("ask");
        if (name == "view") return json::serialize(view(request));
        if (name == "tree") return json::serialize(tree_panel(scene(), attach(), request));
        if (name == "why")
            return json::serialize(why_panel(systems, timeline, request.node(scene()), request.field()));
        if (name == "query") return json::serialize(query_panel(scene(), request.text("text")));
        if (name == "text") return json::serialize(json::string{long_text(request)});
        if (name == "edit") return json::serialize(edit(request));
        if (name == "save") {
            std::ostringstream file;
            save(scene().root(), file);
            return file.str();
        }
        command(name, request);
        return "null";
    }
};

Session::Session(SystemManager& systems, std::string title, std::size_t history_budget,
                 std::function<void()> serve)
    : state_{std::make_unique<State>(systems, std::move(title), history_budget, std::move(serve))} {}

Session::~Session() { state_->stepper->retire(); }

Reply Session::answer(std::string_view request) {
    try {
        attach();
        return {state_->answer(Request{request})};
    } catch (const std::exception& error) {
        return {error.what(), true};
    }
}

void Session::attach() { state_->attach(); }

void Session::detach() {
    state_->tree.reset();
    state_->timeline.stop_recording();
    state_->stepper->watchpoints.clear();
    state_->stepper->set_traces(std::nullopt);
}

bool Session::attached() const { return state_->tree.has_value(); }

bool Session::paused() const { return state_->stepper->paused(); }
void Session::pause(std::string reason) { state_->stepper->pause(std::move(reason)); }
void Session::resume() { state_->stepper->resume(Stepper::Until::further_notice); }

void Session::retreat() { state_->stepper->retreat(); }
bool Session::has_retreated() const { return state_->stepper->has_retreated(); }

}  // namespace bough::detail::inspector
