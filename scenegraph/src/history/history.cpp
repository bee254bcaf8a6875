#include <bough/scenegraph/history.hpp>

#include <bough/framework/reflection/field_path.hpp>
#include <bough/framework/reflection/value_text.hpp>
#include <bough/scenegraph/system_manager.hpp>

#include "bulk_edits.hpp"
#include "scene_copy.hpp"

#include <algorithm>
#include <bit>

namespace bough {
namespace {

bool has_same_field(const detail::KeptValue* a, const detail::KeptValue* b,
                    const reflection::FieldPath& field) {
    if (a == nullptr || b == nullptr) return a == b;
    if (field.lane >= 0)
        return std::bit_cast<std::uint32_t>(field.get_lane(a->data())) ==
               std::bit_cast<std::uint32_t>(field.get_lane(b->data()));
    return a->image_of(*field.shape, field.locate(a->data()))
        .is_same_as(b->image_of(*field.shape, field.locate(b->data())));
}

std::string text_of_field(const detail::SceneCopy& copy, const detail::KeptValue* value,
                          const reflection::FieldPath& field) {
    if (value == nullptr) return "";
    if (reflection::is_handle(*field.shape)) {  // It may be false by now.
        const Node key = value->key_for(*field.shape, field.locate(value->data()));
        return key == Node{} || copy.node_for(key) ? to_string(copy.node_for(key)) : "a node that is gone";
    }
    return field.lane >= 0 ? reflection::number_text(field.get_lane(value->data()))
                           : reflection::value_text(*field.shape, field.locate(value->data()));
}

void require_between_traversals(const Scene& scene) { detail::require_no_traversal(scene, "use a History"); }

}  // namespace

class History::Timeline final : public FrameObserver {
public:
    Timeline(const Scene& scene, std::size_t most_bytes) : budget{most_bytes}, copy_{scene} {}

    std::size_t newest() const { return oldest + steps_.size(); }

    void commit(std::string_view label) {
        catch_up();
        uncommitted_.label = label;
        Step& step = steps_.emplace_back();
        step = std::exchange(uncommitted_, {});
        step.delta.shrink_to_fit();
        step.credits.shrink_to_fit();
        bytes += step.bytes();

        const auto undone = steps_.begin() + static_cast<std::ptrdiff_t>(position - oldest);
        std::for_each(undone, steps_.end() - 1, [&](const Step& dropped) { bytes -= dropped.bytes(); });
        steps_.erase(undone, steps_.end() - 1);
        ++position;
        keep_budget();
    }

    void credit(std::string_view author) {
        copy_.scene().frozen() ? copy_.catch_up_values(uncommitted_.delta) : catch_up();
        std::vector<Credit>& credits = uncommitted_.credits;
        const std::size_t end = uncommitted_.delta.values.size();
        if (end > (credits.empty() ? 0 : credits.back().end)) credits.push_back({end, std::string{author}});
    }

    bool has_changes() {
        catch_up();
        return !uncommitted_.delta.empty();
    }

    void go_to(std::size_t state) {
        catch_up();
        copy_.undo(uncommitted_.delta);
        uncommitted_ = {};
        while (position != state) {
            const bool backwards = position > state;
            Step& step = steps_[position - oldest - (backwards ? 1 : 0)];
            bytes -= step.bytes();
            backwards ? copy_.undo(step.delta) : copy_.redo(step.delta);
            bytes += step.bytes();
            backwards ? --position : ++position;
        }
        copy_.update_scene();
    }

    /// The step that led to the present state always stays.
    void keep_budget() {
        for (; bytes > budget && oldest + 1 < position; ++oldest) {
            bytes -= steps_.front().bytes();
            steps_.pop_front();
        }
    }

    const std::string& label(std::size_t step) const { return steps_[step - oldest - 1].label; }

    std::optional<Change> last_change(Node node, std::string_view dotted, std::size_t last_step) const {
        const Registry& registry = copy_.scene().registry();
        const std::string_view type_name = dotted.substr(0, dotted.find('.'));
        const reflection::TypeInfo* type = registry.find_type(type_name);
        if (type == nullptr) throw Error(registry.unknown_name("component", type_name));
        if (&node.scene() != &copy_.scene())
            throw Error("cannot look up a node of another scene in this History");
        const auto field = reflection::FieldPath::find(
            *type->shape, dotted.substr(std::min(dotted.size(), type_name.size() + 1)));
        const std::optional<detail::FactKey> key = copy_.key_of(node, *type);
        if (!key) return std::nullopt;

        const detail::KeptValue* after = copy_.value_at(*key);
        for (std::size_t step = position + 1; step > oldest; --step) {
            const Step& kept = step > position ? uncommitted_ : steps_[step - oldest - 1];
            const auto& changes = kept.delta.values;
            for (std::size_t i = changes.size(); i-- > 0;) {
                const auto& change = changes[i];
                if (change.key != *key) continue;
                const detail::KeptValue* before = change.other ? &*change.other : nullptr;
                if (step <= last_step && !has_same_field(before, after, field))
                    return Change{step, kept.author_of(i), text_of_field(copy_, before, field)};
                after = before;
            }
        }
        return std::nullopt;
    }

    void before_frame(Options& /*options*/) override { credit(""); }
    void after_call(const System& system, std::string_view /*function*/) override { credit(system.name()); }
    void after_sweep() override { credit(""); }
    void after_frame(std::uint64_t frames_ended) override { commit("frame " + std::to_string(frames_ended)); }

    std::size_t budget;
    std::size_t bytes = 0;
    std::size_t oldest = 0;
    std::size_t position = 0;

private:
    /// For a step's values from the previous credit's end up to this one's.
    struct Credit {
        std::size_t end;
        std::string author;
    };

    struct Step {
        detail::SceneDelta delta;
        std::string label;
        std::vector<Credit> credits;

        std::string author_of(std::size_t value) const {
            const auto credit = std::ranges::upper_bound(credits, value, {}, &Credit::end);
            return credit != credits.end() ? credit->author : "";
        }

        std::size_t bytes() const {
            std::size_t sum = sizeof(Step) + label.size() + delta.bytes();
            for (const Credit& credit : credits) sum += sizeof(Credit) + credit.author.size();
            return sum;
        }
    };

    void catch_up() {
        require_between_traversals(copy_.scene());
        copy_.catch_up(uncommitted_.delta);
    }

    detail::SceneCopy copy_;  ///< First, since it keeps the types of the steps' values.
    std::deque<Step> steps_;
    Step uncommitted_;
};

History::History(const Scene& scene, std::size_t budget) {
    require_between_traversals(scene);
    timeline_ = std::make_shared<Timeline>(scene, budget);
}

History::History(SystemManager& systems, std::size_t budget) : History{systems.scene(), budget} {
    systems.observe(timeline_);
}

History::History(History&& other) noexcept = default;
History& History::operator=(History&& other) noexcept = default;
History::~History() = default;

void History::commit(std::string_view label) { timeline().commit(label); }

void History::credit(std::string_view author) { timeline().credit(author); }

bool History::has_changes() const { return timeline().has_changes(); }

bool History::undo() {
    if (position() == oldest()) return false;
    go_to(position() - 1);
    return true;
}

bool History::redo() {
    if (position() == size()) return false;
    go_to(position() + 1);
    return true;
}

void History::go_to(std::size_t state) {
    if (state < oldest() || state > size()) {
        throw Error("cannot go to state " + std::to_string(state) + ": this History has those from " +
                    std::to_string(oldest()) + " to " + std::to_string(size()) +
                    (state < oldest() ? ", since older ones went to keep its budget" : ""));
    }
    timeline().go_to(state);
}

std::size_t History::position() const { return timeline().position; }
std::size_t History::size() const { return timeline().newest(); }
std::size_t History::oldest() const { return timeline().oldest; }
std::size_t History::bytes() const { return timeline().bytes; }

const std::string& History::label(std::size_t step) const {
    if (step <= oldest() || step > size())
        throw Error("this History has no step " + std::to_string(step) +
                    "; step n is the one that leads to state n");
    return timeline().label(step);
}

void History::set_budget(std::size_t budget) {
    timeline().budget = budget;
    timeline().keep_budget();
}

std::optional<History::Change> History::last_change(Node node, std::string_view field,
                                                    bool with_uncommitted) const {
    return timeline().last_change(node, field, position() + (with_uncommitted ? 1 : 0));
}

History::Timeline& History::timeline() const {
    if (!timeline_) throw Error("cannot use this History: it has been moved from");
    return *timeline_;
}

}  // namespace bough
