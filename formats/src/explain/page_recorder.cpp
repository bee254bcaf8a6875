#include <bough/formats/detail/page_recorder.hpp>

#include <bough/framework/text.hpp>
#include <bough/scenegraph/scene.hpp>

#include "html.hpp"
#include "recording.hpp"
#include "scene_mirror.hpp"

namespace bough::detail {
namespace {

/// A scene of up to this many nodes is compared whole after every step.
constexpr std::size_t small_scene = 100;

/// The whole scene if there is room for it, else just the part that is traversed.
Node top_for(Node from, std::size_t max_nodes) {
    return from.scene().size() < max_nodes ? from.scene().root() : from;
}

/// One call may change a whole scene. Returns how many it has left out.
template <class Item>
std::size_t cut(std::vector<Item>& items) {
    constexpr std::size_t most = 24;
    const std::size_t left_out = items.size() - std::min(items.size(), most);
    items.resize(items.size() - left_out);
    return left_out;
}

void write_parts(json::Writer& json, const std::vector<std::string>& parts) {
    json.array(parts, [&](const std::string& part) { json.verbatim(part); });
}

}  // namespace

PageRecorder::PageRecorder(Node from, std::vector<const System*> systems, ExplainOptions options)
    : scene_{from.scene()},
      systems_{std::move(systems)},
      options_{std::move(options)},
      mirror_{std::make_unique<SceneMirror>(top_for(from, options_.max_nodes), options_.max_nodes)},
      outside_handlers_{std::in_place, scene_, options_.max_nodes},
      trace_{[this](const TraceStep& step) {
                 if (outside_handlers_) outside_handlers_->read();  // The step itself tells of that.
                 record(step);
             },
             [this] {
                 if (running_ != nullptr) after_call(*running_, "run");
             }} {
    mirror_->update_all();
    first_nodes_ = mirror_->take_changes();
}

PageRecorder::~PageRecorder() = default;

void PageRecorder::after_call(const System& system, std::string_view function) {
    running_ = &system;
    record_work(system.name(), system.type() + "::" + std::string{function});
}

void PageRecorder::after_sweep() { record_work("SystemManager", "SystemManager::update"); }

void PageRecorder::record_work(const std::string& system, const std::string& call) {
    std::optional<TraceStep> step = outside_handlers_ ? outside_handlers_->read() : std::nullopt;
    if (!step) return;
    step->system = system;
    step->hop_two = call;
    const std::size_t left_out = cut(step->fields) + cut(step->created) + cut(step->edits);
    if (left_out > 0) step->edits.push_back("and " + std::to_string(left_out) + " more changes");
    record(*step);
}

void PageRecorder::record(const TraceStep& step) {
    if (steps_.size() >= options_.max_steps) {
        outside_handlers_.reset();
        ++steps_left_out_;
        return;
    }
    follow_scene(step);
    steps_.push_back(page::step_json(step, call_index(step), mirror_->index_of(step.node), frame_));
    changes_.push_back(mirror_->take_changes());
}

std::size_t PageRecorder::call_index(const TraceStep& step) {
    const auto [entry, is_new] = call_indices_.try_emplace(page::call_json(step), calls_.size());
    if (is_new) calls_.push_back(entry->first);
    return entry->second;
}

void PageRecorder::follow_scene(const TraceStep& step) {
    const bool begins_traversal = step.nesting == 0 && step.traversal != traversal_;
    if (begins_traversal) traversal_ = step.traversal;

    if (begins_traversal || step.kind == TraceStep::Kind::edits || scene_.size() <= small_scene) {
        mirror_->update_all();
        return;
    }
    mirror_->update(step.node);
    for (const std::string& path : step.created) {
        if (path.starts_with('/')) mirror_->update(scene_.find(path));  // Very long ones are cut short.
    }
}

std::string PageRecorder::title() const {
    if (!options_.title.empty()) return options_.title;
    std::vector<std::string> names;
    names.reserve(systems_.size());
    for (const System* system : systems_) names.push_back(system->name());
    return join(names, ", ");
}

void PageRecorder::write(std::ostream& output) {
    if (!steps_.empty() && steps_left_out_ == 0) {
        mirror_->update_all();  // The last step shows the scene as the run left it.
        for (std::string& change : mirror_->take_changes()) changes_.back().push_back(std::move(change));
    }

    json::Writer json{json::Spacing::compact};
    json.object([&] {
        json.key("title").value(printable(title()));
        page::write_matrix(json.key("matrix"), DispatchMatrix{scene_.registry(), systems_});
        write_parts(json.key("nodes"), first_nodes_);
        write_parts(json.key("calls"), calls_);
        write_parts(json.key("steps"), steps_);
        json.key("changes").array(changes_, [&](const auto& of_one_step) { write_parts(json, of_one_step); });
        json.key("stepsLeftOut").value(steps_left_out_);
        json.key("nodesLeftOut").value(mirror_->nodes_left_out());
        json.key("maxNodes").value(options_.max_nodes);
    });
    page::write_html(output, json.take());
}

}  // namespace bough::detail
