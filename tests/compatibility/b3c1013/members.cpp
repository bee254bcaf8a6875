// The enumerators and the data members, with their types and their order.
#include <bough/bough.hpp>
#include <bough/cli/command_line.hpp>
#include <bough/cli/viewing.hpp>
#include <bough/components/tile_map.hpp>
#include <bough/formats/diff.hpp>
#include <bough/framework/limits.hpp>
#include <bough/query/query_builder.hpp>
#include <bough/scenegraph/runtime_types.hpp>
#include <bough/scenegraph/table.hpp>
#include <bough/systems/physics/physics.hpp>

#include "expect.hpp"
#include "layout.hpp"

namespace released {

using namespace bough;

static_assert(count_up(Registry::Kind::component_type, Registry::Kind::system, Registry::Kind::node,
                       Registry::Kind::component, Registry::Kind::relation));
static_assert(count_up(ValueType::boolean, ValueType::i32, ValueType::i64, ValueType::f32, ValueType::f64,
                       ValueType::string, ValueType::node));
static_assert(count_up(Order::pre, Order::post, Order::breadth));
static_assert(count_up(Dispatch::handled, Dispatch::falls_back, Dispatch::skipped));
static_assert(count_up(TraceStep::Kind::enter, TraceStep::Kind::visit, TraceStep::Kind::entity,
                       TraceStep::Kind::leave, TraceStep::Kind::edits));
static_assert(count_up(TrackTarget::translation, TrackTarget::rotation, TrackTarget::scale));
static_assert(count_up(Interpolation::step, Interpolation::linear, Interpolation::cubic_spline));
static_assert(count_up(Projection::perspective, Projection::orthographic));
static_assert(count_up(LightKind::directional, LightKind::point, LightKind::spot));
static_assert(count_up(Wrap::repeat, Wrap::clamp, Wrap::mirror));
static_assert(count_up(AlphaMode::opaque, AlphaMode::mask, AlphaMode::blend));
static_assert(count_up(Topology::points, Topology::lines, Topology::line_loop, Topology::line_strip,
                       Topology::triangles, Topology::triangle_strip, Topology::triangle_fan));
static_assert(count_up(TraceFormat::text, TraceFormat::json_lines, TraceFormat::mermaid));
static_assert(count_up(Easing::linear, Easing::quad_in, Easing::quad_out, Easing::quad_in_out,
                       Easing::cubic_in, Easing::cubic_out, Easing::cubic_in_out, Easing::sine_in,
                       Easing::sine_out, Easing::sine_in_out, Easing::expo_in, Easing::expo_out,
                       Easing::expo_in_out, Easing::back_in, Easing::back_out, Easing::back_in_out,
                       Easing::elastic_in, Easing::elastic_out, Easing::elastic_in_out, Easing::bounce_in,
                       Easing::bounce_out, Easing::bounce_in_out));
static_assert(count_up(LayerKind::tiles, LayerKind::objects, LayerKind::image, LayerKind::group));
static_assert(count_up(ObjectShape::rectangle, ObjectShape::ellipse, ObjectShape::point, ObjectShape::polygon,
                       ObjectShape::polyline, ObjectShape::tile, ObjectShape::text));
static_assert(count_up(Difference::Kind::removed, Difference::Kind::added, Difference::Kind::moved,
                       Difference::Kind::changed));
static_assert(count_up(GridEvent::Kind::began, GridEvent::Kind::entered, GridEvent::Kind::ended));

static_assert(has_types<std::string, std::string, std::vector<FieldSpec>>(&FieldSpec::name, &FieldSpec::type,
                                                                          &FieldSpec::fields));
static_assert(has_types<std::shared_ptr<const std::vector<Clip>>, std::uint32_t, double, float, bool>(
    &Animator::clips, &Animator::clip, &Animator::time, &Animator::speed, &Animator::loop));
static_assert(has_types<std::shared_ptr<const std::vector<Track>>>(&Animation::tracks));
static_assert(has_types<glm::vec3, glm::vec3>(&Bounds::min, &Bounds::max));
static_assert(has_types<Projection, float, float, float, float, float>(
    &Camera::projection, &Camera::vertical_fov, &Camera::half_height, &Camera::aspect_ratio,
    &Camera::near_plane, &Camera::far_plane));
static_assert(has_types<glm::vec3>(&Force::newtons));
static_assert(has_types<LightKind, glm::vec3, float, float, float, float>(&Light::kind, &Light::colour,
                                                                          &Light::intensity, &Light::range,
                                                                          &Light::inner_angle,
                                                                          &Light::outer_angle));
static_assert(has_types<std::string, glm::vec4, std::shared_ptr<const Texture>, glm::mat3, glm::vec3, float,
                        float, AlphaMode, float, bool, bool>(
    &Material::name, &Material::base_colour, &Material::texture, &Material::texture_matrix,
    &Material::emissive, &Material::metallic, &Material::roughness, &Material::alpha_mode,
    &Material::alpha_cutoff, &Material::double_sided, &Material::unlit));
static_assert(has_types<std::shared_ptr<const Geometry>>(&Mesh::geometry));
static_assert(has_types<float, float>(&RigidBody::mass, &RigidBody::drag));
static_assert(has_types<glm::mat3>(&Shear::matrix));
static_assert(has_types<std::vector<Joint>>(&Skin::joints));
static_assert(has_types<glm::vec3, glm::quat, glm::vec3>(&Transform::translation, &Transform::rotation,
                                                         &Transform::scale));
static_assert(has_types<glm::vec3>(&Velocity::linear));
static_assert(has_types<Node, float>(&CameraSystem::camera, &CameraSystem::aspect_ratio));
static_assert(has_types<Frustum, std::vector<DrawItem>>(&CullSystem::frustum, &CullSystem::draw_list));
static_assert(has_types<glm::vec3>(&DynamicsSystem::gravity));
static_assert(has_types<Ray, std::optional<PickHit>>(&PickSystem::ray, &PickSystem::hit));
static_assert(has_types<glm::vec2, float, std::uint32_t, std::uint32_t>(&Collider::half_extents,
                                                                        &Collider::radius, &Collider::layers,
                                                                        &Collider::mask));
static_assert(has_types<std::function<float(float)>>(&DiscretePhysics::easing));
static_assert(has_types<float>(&PlatformerPhysics::gravity));

void aggregates_of_framework() {
    expect(begins_with<std::size_t, std::size_t, std::size_t, std::size_t, std::size_t, std::size_t,
                       std::size_t, std::size_t>(&Limits::file_bytes, &Limits::decoded_bytes, &Limits::nodes,
                                                 &Limits::json_depth, &Limits::xml_depth, &Limits::map_side,
                                                 &Limits::columns, &Limits::query_terms));
    expect(begins_with<Registry::Kind, std::string, std::string, std::string>(
        &Registry::Entry::kind, &Registry::Entry::name, &Registry::Entry::type, &Registry::Entry::id));
    expect(begins_with<std::string, std::string, std::string>(&Field::name, &Field::type, &Field::text));
    expect(begins_with<std::string, std::any>(&Event::name, &Event::value));
}

void aggregates_of_formats() {
    expect(begins_with<std::function<void(const std::string&)>, std::function<void(std::size_t, std::size_t)>,
                       std::vector<std::string>, bool, bool, Limits>(
        &LoadOptions::on_warning, &LoadOptions::on_progress, &LoadOptions::walls, &LoadOptions::report_unread,
        &LoadOptions::allow_absolute_paths, &LoadOptions::limits));
    expect(begins_with<std::function<void(const std::string&)>>(&SaveOptions::on_warning));
    expect(begins_with<Options, std::size_t, std::string, std::size_t, std::size_t>(
        &ExplainOptions::traversal, &ExplainOptions::frames, &ExplainOptions::title,
        &ExplainOptions::max_steps, &ExplainOptions::max_nodes));
    expect(begins_with<const Snapshot*, bool>(&TreeOptions::before, &TreeOptions::colour));
    expect(begins_with<Difference::Kind, Node, Node, std::string>(&Difference::kind, &Difference::before,
                                                                  &Difference::after, &Difference::detail));
}

void aggregates_of_scenegraph() {
    expect(begins_with<std::string, ValueType>(&TableColumn::name, &TableColumn::type));
    expect(begins_with<std::vector<TableColumn>, std::function<void(const Table::RowReader&)>>(
        &Table::columns, &Table::for_each_row));
    expect(begins_with<Order, float, const Event*, Trace*, bool, bool, unsigned int>(
        &Options::order, &Options::dt, &Options::event, &Options::trace, &Options::per_object,
        &Options::strict, &Options::threads));
    expect(begins_with<Dispatch, std::string, std::vector<std::string>>(
        &DispatchMatrix::Cell::dispatch, &DispatchMatrix::Cell::handler,
        &DispatchMatrix::Cell::together_with));
    expect(begins_with<std::string, std::string, std::uint64_t>(
        &Subscription::event, &Subscription::component, &Subscription::type_key));
    expect(begins_with<std::vector<Subscription>>(&Subscriptions::list));
    expect(begins_with<bool, bool>(&RelationOptions::exclusive, &RelationOptions::symmetric));
    expect(begins_with<int, std::vector<std::string>, std::vector<std::string>>(
        &Schedule::priority, &Schedule::after, &Schedule::before));
    expect(begins_with<std::string, std::uint64_t, double, double>(&SystemTiming::name, &SystemTiming::frames,
                                                                   &SystemTiming::total_seconds,
                                                                   &SystemTiming::worst_seconds));
    expect(begins_with<std::string, std::string, std::string, std::string, bool>(
        &TraceField::component, &TraceField::name, &TraceField::before, &TraceField::after,
        &TraceField::changed));
    expect(begins_with<TraceStep::Kind, std::size_t, std::size_t, std::string, Node, std::string, std::size_t,
                       std::vector<std::string>, std::string, std::string, Dispatch, std::string,
                       std::vector<TraceField>, bool, bool, bool, bool, std::vector<std::string>,
                       std::vector<std::string>>(
        &TraceStep::kind, &TraceStep::traversal, &TraceStep::nesting, &TraceStep::system, &TraceStep::node,
        &TraceStep::path, &TraceStep::depth, &TraceStep::components, &TraceStep::hop_one, &TraceStep::hop_two,
        &TraceStep::dispatch, &TraceStep::reason, &TraceStep::fields, &TraceStep::described,
        &TraceStep::pruned, &TraceStep::stopped, &TraceStep::threw, &TraceStep::created, &TraceStep::edits));
}

void aggregates_of_components() {
    expect(begins_with<std::string, float>(&Clip::name, &Clip::duration));
    expect(begins_with<std::uint32_t, TrackTarget, Interpolation, std::vector<float>, std::vector<glm::vec4>,
                       std::optional<glm::vec4>>(&Track::clip, &Track::target, &Track::interpolation,
                                                 &Track::times, &Track::values, &Track::rest));
    expect(begins_with<glm::mat4, glm::mat4>(&CameraMatrices::root_to_camera, &CameraMatrices::projection));
    expect(begins_with<Node, glm::mat4>(&LocalToCamera::camera, &LocalToCamera::matrix));
    expect(begins_with<std::vector<std::byte>, Wrap, Wrap, bool>(&Texture::image, &Texture::wrap_u,
                                                                 &Texture::wrap_v, &Texture::smooth));
    expect(begins_with<glm::vec3, glm::vec3>(&Box::min, &Box::max));
    expect(begins_with<std::array<std::uint16_t, 4>, glm::vec4>(&Influence::joints, &Influence::weights));
    expect(begins_with<Topology, std::vector<glm::vec3>, std::vector<glm::vec3>, std::vector<glm::vec2>,
                       std::vector<std::uint32_t>, std::optional<Box>, std::vector<glm::vec4>,
                       std::vector<Influence>, std::shared_ptr<const Material>>(
        &Primitive::topology, &Primitive::positions, &Primitive::normals, &Primitive::texcoords,
        &Primitive::indices, &Primitive::declared_box, &Primitive::colours, &Primitive::influences,
        &Primitive::material));
    expect(begins_with<std::string, std::vector<Primitive>>(&Geometry::name, &Geometry::primitives));
    expect(begins_with<Node, glm::mat4>(&Joint::node, &Joint::inverse_bind));
    expect(begins_with<int, int>(&Tile::x, &Tile::y));
    expect(begins_with<float, std::vector<Tile>, Tile, bool, Tile, Tile, float>(
        &GridMover::speed, &GridMover::route, &GridMover::heading, &GridMover::moving, &GridMover::from,
        &GridMover::to, &GridMover::progress));
    expect(begins_with<bool, Easing, float>(&GridRules::diagonals, &GridRules::easing,
                                            &GridRules::switch_point));
    expect(begins_with<int, int, bool>(&Jumper::air_jumps, &Jumper::air_jumps_used, &Jumper::climbing));
    expect(begins_with<int, int, int, int, std::string, bool, bool, bool, int>(
        &TileMap::width, &TileMap::height, &TileMap::tile_width, &TileMap::tile_height, &TileMap::orientation,
        &TileMap::infinite, &TileMap::staggers_columns, &TileMap::staggers_even, &TileMap::hex_side));
    expect(begins_with<LayerKind, std::int64_t, bool, float, glm::vec4, glm::vec2, std::string>(
        &MapLayer::kind, &MapLayer::tile_count, &MapLayer::visible, &MapLayer::opacity, &MapLayer::tint,
        &MapLayer::parallax, &MapLayer::image));
    expect(begins_with<Tile, int, std::vector<std::uint32_t>>(&TileChunk::corner, &TileChunk::width,
                                                              &TileChunk::ids));
    expect(begins_with<std::vector<TileChunk>, glm::vec2>(&TileLayer::chunks, &TileLayer::tile_size));
    expect(begins_with<ObjectShape, glm::vec2, std::string, std::uint32_t, std::vector<glm::vec2>,
                       std::string, bool>(&MapObject::shape, &MapObject::size, &MapObject::type,
                                          &MapObject::tile_id, &MapObject::points, &MapObject::text,
                                          &MapObject::visible));
    expect(begins_with<std::uint32_t, std::string>(&TileImage::index, &TileImage::image));
    expect(begins_with<std::string, std::uint32_t, int, int, int, int, int, std::string,
                       std::vector<TileImage>, glm::vec2>(
        &Tileset::name, &Tileset::first_id, &Tileset::tile_width, &Tileset::tile_height, &Tileset::columns,
        &Tileset::margin, &Tileset::spacing, &Tileset::image, &Tileset::images, &Tileset::offset));
    expect(begins_with<std::vector<Tileset>>(&Tilesets::list));
}

void aggregates_of_systems() {
    expect(begins_with<float, bool>(&Playback::speed, &Playback::loop));
    expect(begins_with<Node, const Geometry*>(&DrawItem::node, &DrawItem::geometry));
    expect(begins_with<glm::vec3, glm::vec3>(&Ray::origin, &Ray::direction));
    expect(begins_with<Node, std::size_t, std::size_t, float, glm::vec3>(
        &PickHit::node, &PickHit::primitive, &PickHit::triangle, &PickHit::distance, &PickHit::point));
    expect(begins_with<Node, Node, glm::vec2, glm::vec2>(&Collision::self, &Collision::other,
                                                         &Collision::point, &Collision::normal));
    expect(begins_with<GridEvent::Kind, Node, Tile, Tile>(&GridEvent::kind, &GridEvent::mover,
                                                          &GridEvent::from, &GridEvent::to));
    expect(begins_with<Node, glm::vec2, glm::vec2, float>(&RayHit::node, &RayHit::point, &RayHit::normal,
                                                          &RayHit::distance));
}

void aggregates_of_cli() {
    expect(begins_with<std::string, std::string, std::vector<std::string>, std::function<void(Scene&)>,
                       std::function<void(Registry&)>>(&Sample::name, &Sample::summary, &Sample::systems,
                                                       &Sample::build, &Sample::register_types));
    expect(begins_with<std::string, Registry, std::vector<Sample>, std::function<void(const Viewing&)>>(
        &Program::name, &Program::registry, &Program::samples, &Program::window));
    expect(
        begins_with<Node, std::function<void()>, float, std::string, bool, std::optional<std::uint64_t>,
                    std::filesystem::path, int, int, Node, std::filesystem::path, LoadOptions, std::ostream*>(
            &Viewing::from, &Viewing::step, &Viewing::dt, &Viewing::title, &Viewing::is_sample,
            &Viewing::frames, &Viewing::screenshot, &Viewing::width, &Viewing::height, &Viewing::camera,
            &Viewing::folder, &Viewing::loading, &Viewing::output));
}

void aggregates_of_query() { expect(begins_with<std::string>(&Variable::name)); }

}  // namespace released

int main() {
    released::aggregates_of_framework();
    released::aggregates_of_formats();
    released::aggregates_of_scenegraph();
    released::aggregates_of_components();
    released::aggregates_of_systems();
    released::aggregates_of_cli();
    released::aggregates_of_query();
}
