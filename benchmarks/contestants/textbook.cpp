// The closed visitor of the books, over nodes and components that each live on the heap.
#include "affine_math.hpp"
#include "harness/tree_trials.hpp"

#include <benchmark/benchmark.h>

namespace bench::textbook {

struct Hull;
struct Placement;

struct Visitor {
    virtual ~Visitor() = default;
    virtual void enter() {}
    virtual void visit(Hull&) {}
    virtual void visit(Placement&) {}
    virtual void leave() {}
};

struct Part {
    virtual ~Part() = default;
    virtual void accept(Visitor& visitor) = 0;
};

struct Hull : Part {
    Body body;
    void accept(Visitor& visitor) override { visitor.visit(*this); }
};

struct Placement : Part {
    Pose local;
    AffineMatrix world;
    void accept(Visitor& visitor) override { visitor.visit(*this); }
};

struct Node {
    std::vector<std::unique_ptr<Part>> parts;
    std::vector<std::unique_ptr<Node>> children;

    void accept(Visitor& visitor) {
        visitor.enter();
        for (const auto& part : parts) part->accept(visitor);
        for (const auto& child : children) child->accept(visitor);
        visitor.leave();
    }
};

struct Gravity : Visitor {
    using Visitor::visit;
    void visit(Hull& hull) override { hull.body.mass = 0; }
};

struct Propagate : Visitor {
    AffineMatrix identity;
    std::vector<const AffineMatrix*> path{&identity};

    using Visitor::visit;
    void visit(Placement& placement) override {
        placement.world = bough::detail::child_world(*path.back(), placement.local);
        path.push_back(&placement.world);
    }
    void leave() override { path.pop_back(); }
};

struct Digest : Visitor {
    std::uint64_t masses = 0;
    std::uint64_t all = 0;
    void visit(Hull& hull) override {
        masses += digest(hull.body);
        all += digest(hull.body);
    }
    void visit(Placement& placement) override { all += digest(placement.world); }
};

namespace {

template <class Operation, std::uint64_t Digest::* Result>
Trial over_heap_nodes(const Blueprint& blueprint) {
    const auto top = std::make_shared<Node>();
    std::vector<Node*> nodes;
    for (const Index parent : blueprint.parents) {
        Node* node = parent == no_node ? top.get()
                                       : nodes[parent]->children.emplace_back(std::make_unique<Node>()).get();
        auto placement = std::make_unique<Placement>();
        placement->local = Pose{pose_of(static_cast<Index>(nodes.size()))};
        node->parts.push_back(std::move(placement));
        node->parts.push_back(std::make_unique<Hull>());
        nodes.push_back(node);
    }
    return {[top, operation = std::make_shared<Operation>()] { top->accept(*operation); },
            [top] {
                Digest sums;
                top->accept(sums);
                return sums.*Result;
            }};
}

/// Both hops, over one array. The compiler is kept from knowing the types, or it would make neither call.
Trial over_an_array(const Blueprint& blueprint) {
    const auto hulls = std::make_shared<std::vector<Hull>>(blueprint.size());
    const auto visit_all = [hulls](Visitor* visitor) {
        benchmark::DoNotOptimize(visitor);
        for (Part& part : *hulls) part.accept(*visitor);
    };
    return {[visit_all] {
                Gravity gravity;
                visit_all(&gravity);
            },
            [visit_all] {
                Digest sums;
                visit_all(&sums);
                return sums.masses;
            }};
}

const Enrolment enrolment{"textbook",
                          {{"gravity", over_heap_nodes<Gravity, &Digest::masses>},
                           {"propagate", over_heap_nodes<Propagate, &Digest::all>},
                           {"accept", over_an_array}}};

}  // namespace
}  // namespace bench::textbook
