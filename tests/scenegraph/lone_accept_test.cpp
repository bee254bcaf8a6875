// Components that reach a handler outside a traversal, or as a part of another. tests/model tries far more.
#include "support/both_paths.hpp"
#include "support/probes.hpp"

#include <gtest/gtest.h>

#include <memory>
#include <ranges>

namespace {

using namespace bough;

struct Letter : Visitable<Letter> {
    std::string words = std::string(100, 'a');
};
BOOST_DESCRIBE_STRUCT(Letter, (), (words))

/// It passes on one letter within itself, and one that it points to.
struct Parcel : Component {
    Letter label;
    std::unique_ptr<Letter> inside = std::make_unique<Letter>();

    void accept(System& system) override {
        system.visit(*this);
        label.accept(system);
        inside->accept(system);
    }
};

struct Clerk : Visitor<Clerk, Letter> {
    std::function<void(Letter&)> work = [](Letter& /*letter*/) {};
    void apply(Letter& letter) const { work(letter); }
};

struct Porter : Visitor<Porter, const Parcel, const Letter> {
    void apply(const Parcel& /*parcel*/) const {}
    void apply(const Letter& /*letter*/) const {}
};

struct Stamper : Visitor<Stamper, const Parcel, Letter> {
    void apply(const Parcel& /*parcel*/) const {}
    void apply(Letter& /*letter*/) const {}
};

/// Reading a Count has it write a letter that is no part of that.
struct Notifier : Visitor<Notifier, const support::Count, Letter> {
    Letter notice;
    void apply(const support::Count& /*count*/) { notice.accept(*this); }
    void apply(Letter& /*letter*/) const {}
};

int changed_fields(const Trace& trace) {
    int count = 0;
    for (const TraceStep& step : trace.steps())
        count += static_cast<int>(std::ranges::count(step.fields, true, &TraceField::changed));
    return count;
}

class Post : public support::BothPaths {
protected:
    Node node = root.create_child("post");
    Clerk clerk;
    Trace trace;
};
RUN_ON_BOTH_PATHS(Post);

TEST_P(Post, ALoneHandlersComponentStaysPutThroughTraversalsAndEdits) {
    std::vector<Node> others(300);
    for (Node& other : others) other = root.create_child();
    for (const Node other : others | std::views::reverse) other.add<Letter>();
    clerk.work = [&](Letter& letter) {
        scene.each<const Letter>([](const Letter& /*letter*/) {});
        destroy_all(others);
        EXPECT_FALSE(others.front());
        root.create_child().add<Letter>();
        letter.words = "kept";
    };

    node.add<Letter>()->accept(clerk);

    EXPECT_EQ(node.get<const Letter>()->words, "kept");
}

TEST_P(Post, ATraceDoesNotReadAComponentThatItsHandlerEnded) {
    const std::vector<std::function<void()>> endings{[&] { node.remove<Letter>(); }, [&] { node.destroy(); },
                                                     [&] { scene = Scene{}; }};
    for (const auto& end : endings) {
        node = root.create_child();
        clerk.work = [&](Letter& /*letter*/) { end(); };

        trace.accept(*node.add<Letter>(), clerk);
    }

    EXPECT_EQ(trace.steps().size(), 3U);
    EXPECT_EQ(changed_fields(trace), 0);
}

TEST_P(Post, ATraceShowsAComponentThatItsHandlerReplaced) {
    clerk.work = [&](Letter& /*letter*/) { node.add<Letter>()->words = "new"; };

    trace.accept(*node.add<Letter>(), clerk);

    EXPECT_EQ(changed_fields(trace), 1);
}

TEST_P(Post, ATraceDoesNotReadAPartThatWentWithItsOwnersOldValue) {
    const auto parcel = node.add<Parcel>();
    clerk.work = [&](Letter& letter) {
        if (&letter == parcel->inside.get()) node.add<Parcel>();
    };

    trace.accept(*parcel, clerk);
    traverse(node, clerk, {.trace = &trace});

    EXPECT_EQ(trace.steps().size(), 6U);
    EXPECT_EQ(changed_fields(trace), 0);
}

TEST_P(Post, AWriteToAPartIsAChangeToTheWholeOnEveryRoute) {
    node.add<Parcel>();
    subscribe(node.get<Parcel>(), "stamp");
    ChangeReader reader{scene};
    reader.watch_writes<Parcel>();
    const std::vector<std::function<void(System&)>> routes{
        [&](System& system) { traverse(root, system); },
        [&](System& system) { traverse(root, system, {.order = Order::post}); },
        [&](System& system) { traverse(root, system, {.trace = &trace}); },
        [&](System& system) { node.accept(system); },
        [&](System& system) { send(scene, system, {"stamp"}); }};
    Porter porter;
    Stamper stamper;

    for (const auto& route : routes) {
        for (System* system : std::initializer_list<System*>{&porter, &stamper, &clerk}) {
            reader.mark_read();
            route(*system);
            EXPECT_EQ(reader.read().written.size(), system == &porter ? 0U : 1U)
                << system->name() << &route - routes.data();
        }
    }
}

TEST_P(Post, AHandlersOwnLoneAcceptIsNoChangeToWhatItReads) {
    node.add<support::Count>();
    ChangeReader reader{scene};
    reader.watch_writes<support::Count>();
    reader.mark_read();

    traverse(root, Notifier{}, {.per_object = true});

    EXPECT_TRUE(reader.read().written.empty());
}

}  // namespace
