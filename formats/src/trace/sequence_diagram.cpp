#include "../drawing/mermaid_text.hpp"
#include "step_writers.hpp"

#include <map>
#include <ostream>

namespace bough::detail {
namespace {

class SequenceDiagram {
public:
    SequenceDiagram(std::ostream& output, const SaveOptions& options) : output_{output}, size_{options} {
        output << size_.add("sequenceDiagram\n    participant t as traversal\n");
    }

    void operator()(const TraceStep& step) {
        using Kind = TraceStep::Kind;
        const std::string place = step.path.empty() ? "" : step.path + ": ";
        const std::string component =
            step.kind == Kind::visit ? participant('c', step.components.at(0)) : "t";
        const std::string system = step.kind == Kind::edits ? "t" : participant('s', step.system);

        if (step.kind == Kind::edits) note("t", "the waiting edits take effect");
        if (step.kind == Kind::visit) arrow("t", "->>", component, place + step.hop_one);
        const std::string start = step.kind == Kind::visit ? "" : place;
        if (!step.hop_two.empty()) arrow(component, "->>", system, start + step.hop_two);
        if (step.dispatch == Dispatch::skipped)
            arrow(component, "--x", system, start + "skipped: " + step.reason);
        if (step.dispatch == Dispatch::falls_back) note(system, step.reason);
        for (const std::string& effect : effects_of(step)) note(system, effect);
    }

private:
    /// Participants are called c0, s1, ..., so that no name is ever read as syntax.
    std::string participant(char role, const std::string& name) {
        const auto [place, is_new] =
            participants_.try_emplace({role, name}, role + std::to_string(participants_.size()));
        if (is_new) line("participant " + place->second + " as ", name);
        return place->second;
    }

    void arrow(const std::string& from, const char* style, const std::string& to, const std::string& text) {
        line(from + style + to + ": ", text);
    }

    void note(const std::string& over, const std::string& text) { line("Note over " + over + ": ", text); }

    void line(const std::string& syntax, const std::string& text) {
        output_ << size_.add("    " + syntax + mermaid_text(text) + '\n');
    }

    std::ostream& output_;
    MermaidSize size_;
    std::map<std::pair<char, std::string>, std::string> participants_;
};

}  // namespace

StepWriter sequence_diagram_writer(std::ostream& output, const SaveOptions& options) {
    return SequenceDiagram{output, options};
}

}  // namespace bough::detail
