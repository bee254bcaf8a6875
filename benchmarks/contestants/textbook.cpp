// The closed visitor of the books, over nodes and components that each live on the heap.
#include "affine_math.hpp"
#include "contestants/contestants.hpp"

#include <memory>

namespace bench {
namespace {

using bough::detail::Affine;

struct Body;
struct Placement;

struct Visitor {
    virtual ~Visitor() = default;
    virtual void enter() {}
    virtual void visit(Body&) {}
    virtual void visit(Placement&) {}
    virtual void leave() {}
};

struct Part {
    virtual ~Part() = default;
    virtual void accept(Visitor& visitor) = 0;
};

struct Body : Part {
    float mass = 100;
    float drag = 5;
    void accept(Visitor& visitor) override { visitor.visit(*this); }
};

struct Placement : Part {
    bough::Transform local;
    Affine world;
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
    void visit(Body& body) override { body.mass = 0; }
};

struct Propagate : Visitor {
    Affine identity;
    std::vector<const Affine*> path{&identity};

    using Visitor::visit;
    void visit(Placement& placement) override {
        placement.world = child_world(*path.back(), placement.local, nullptr);
        path.push_back(&placement.world);
    }
    void leave() override { path.pop_back(); }
};

struct Digest : Visitor {
    std::uint64_t masses = 0;
    std::uint64_t worlds = 0;
    void visit(Body& body) override { masses += digest(body.mass); }
    void visit(Placement& placement) override { worlds += digest(placement.world.matrix()); }
};

template <class Operation, std::uint64_t Digest::* Result>
Trial trial(const Blueprint& blueprint) {
    const auto top = std::make_shared<Node>();
    std::vector<Node*> nodes;
    for (const Index parent : blueprint.parents) {
        Node* node = parent == no_node ? top.get()
                                       : nodes[parent]->children.emplace_back(std::make_unique<Node>()).get();
        auto placement = std::make_unique<Placement>();
        placement->local = pose_of(static_cast<Index>(nodes.size()));
        node->parts.push_back(std::move(placement));
        node->parts.push_back(std::make_unique<Body>());
        nodes.push_back(node);
    }
    return {[top, operation = std::make_shared<Operation>()] { top->accept(*operation); },
            [top] {
                Digest sums;
                top->accept(sums);
                return sums.*Result;
            }};
}

}  // namespace

Entries textbook_entries() {
    return {{"gravity", "textbook", trial<Gravity, &Digest::masses>},
            {"propagate", "textbook", trial<Propagate, &Digest::worlds>}};
}

}  // namespace bench
