// OpenSceneGraph's own way to cull: a sphere for each group, a box for each drawable, and a mask of the
// planes that a parent has already passed. It leaves out the state sorting of osgUtil::CullVisitor.
#include "harness/field.hpp"
#include "harness/trial.hpp"
#include "harness/workloads.hpp"

#include <glm/gtc/type_ptr.hpp>
#include <osg/Drawable>
#include <osg/Group>
#include <osg/NodeVisitor>
#include <osg/Polytope>

#include <memory>

namespace bench {
namespace {

struct Culler : osg::NodeVisitor {
    osg::Polytope frustum;
    std::vector<osg::Drawable*> draw_list;

    Culler() : NodeVisitor{TRAVERSE_ALL_CHILDREN} {}

    using NodeVisitor::apply;
    void apply(osg::Group& group) override {
        if (!frustum.contains(group.getBound())) return;
        frustum.pushCurrentMask();
        traverse(group);
        frustum.popCurrentMask();
    }
    void apply(osg::Drawable& drawable) override {
        if (frustum.contains(drawable.getBoundingBox())) draw_list.push_back(&drawable);
    }
};

Trial cull(const Blueprint& blueprint) {
    const Field field{blueprint.size()};
    const osg::ref_ptr<osg::Group> top = new osg::Group;
    const auto add_group = [](osg::Group* parent) {
        auto* group = new osg::Group;
        parent->addChild(group);
        return group;
    };
    field.build(top.get(), add_group, [](osg::Group* group, glm::vec3 place) {
        const glm::vec3 low = place - Field::cube_size / 2;
        const glm::vec3 high = place + Field::cube_size / 2;
        auto* cube = new osg::Drawable;
        cube->setInitialBound({low.x, low.y, low.z, high.x, high.y, high.z});
        group->addChild(cube);
    });

    const osg::ref_ptr<Culler> culler = new Culler;
    culler->frustum.setToUnitFrustum();
    culler->frustum.transformProvidingInverse(osg::Matrix{glm::value_ptr(field.root_to_clip())});
    return {[top, culler] {
                culler->draw_list.clear();
                top->accept(*culler);
            },
            [culler] {
                std::uint64_t sum = 0;
                for (const osg::Drawable* cube : culler->draw_list) {
                    const osg::Vec3 place = cube->getBoundingBox().center();
                    sum += digest(Position{place.x(), place.y(), place.z()});
                }
                return sum;
            }};
}

const Enrolment enrolment{"OSG", {{"cull", cull}}};

}  // namespace
}  // namespace bench
