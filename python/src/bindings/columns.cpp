// Blocks of columns, and nodes in bulk.
#include <bough/scenegraph/subtree_builder.hpp>

#include "bindings.hpp"
#include "components/component_object.hpp"

#include <nanobind/ndarray.h>

#include <cstring>

namespace bough::python {
namespace {

using Bytes = nb::ndarray<nb::numpy, std::uint8_t, nb::ndim<1>, nb::c_contig>;

class BlockHandle {
public:
    BlockHandle(const NodeObject& from, const std::vector<std::pair<ComponentType*, int>>& listed)
        : host_{from.host->shared_from_this()} {
        std::vector<JoinTerm> terms;
        for (const auto& [type, filter] : listed) terms.push_back({type, static_cast<Filter>(filter)});
        const Use use{*host_, Use::Of::blocks};
        entry_ = host_->blocks.open(from.node, std::move(terms), use.outer_depth());
    }
    BlockHandle(const BlockHandle&) = delete;
    BlockHandle& operator=(const BlockHandle&) = delete;
    ~BlockHandle() { entry_->is_closing = true; }

    void close() {
        if (!entry_->block) return;
        const Use use{*host_, Use::Of::blocks};
        entry_->is_closing = true;
        host_->blocks.settle(use.outer_depth());
    }

    template <class Body>
    auto with_block(const Body& body) const {
        const Use use{*host_, Use::Of::blocks};
        if (!entry_->block || entry_->is_closing)
            throw Error("cannot use these columns: their block has ended");
        return body(*entry_->block);
    }

    NodeVector nodes() const {
        return {host_, with_block([](const ColumnBlock& block) { return block.nodes(); })};
    }

private:
    std::shared_ptr<SceneHost> host_;
    std::shared_ptr<BlockStack::Entry> entry_;
};

/// The bytes from its first element to its last, and the stride.
std::pair<Bytes, std::size_t> lend_array(const BlockHandle& handle, std::size_t term,
                                         std::string_view field) {
    return handle.with_block([&](ColumnBlock& block) {
        const FieldArray& array = block.array(term, field);
        const std::size_t bytes =
            block.size() == 0 ? 0 : (block.size() - 1) * array.stride() + array.layout().bytes;
        const nb::capsule owner{new Lease{array.lease()},
                                [](void* lease) noexcept { delete static_cast<Lease*>(lease); }};
        return std::pair{Bytes{array.data(), {bytes}, owner}, array.stride()};
    });
}

using FieldValues = std::vector<std::tuple<std::size_t, std::string, Bytes>>;

void fill_field(std::byte* components, std::size_t count, const ComponentType& type, const std::string& field,
                const Bytes& values) {
    const FieldLayout layout{type, field};
    if (layout.converted != nullptr || values.size() != count * layout.bytes)
        throw Error("cannot set " + type.name + '.' + field + " from this array");
    for (std::size_t i = 0; i < count; ++i)
        std::memcpy(components + i * type.info->stride + layout.offset, values.data() + i * layout.bytes,
                    layout.bytes);
}

/// The prototypes must be free components of different types. Each of the `values` has the index of its own,
/// and is set after `fill(nodes)` has been called.
NodeVector spawn_in_bulk(Node parent, std::size_t count, const AnyList& prototypes, nb::handle fill,
                         const FieldValues& values, const std::vector<std::string>& names) {
    NodeVector made{SceneHost::of(parent).shared_from_this(), {}};
    if (count > std::numeric_limits<std::int32_t>::max() - parent.scene().size())
        throw Error("cannot make so many nodes");
    SubtreeBuilder::build(parent, [&](SubtreeBuilder& builder) {
        made.nodes = builder.create_many(count, {});
        for (std::size_t i = 0; i < names.size(); ++i) made.nodes.at(i).set_name(names[i]);
        std::vector<std::pair<std::byte*, const ComponentType*>> arrays;
        for (const nb::handle given : prototypes) {
            ComponentState& prototype = state_of(given);
            admit(parent.scene(), *prototype.type);
            void* first = builder.add_to_many(made.nodes, *prototype.type->info, Access{prototype}.data());
            arrays.emplace_back(static_cast<std::byte*>(first), prototype.type);
        }
        made.host->call_back([&] { fill(nb::cast(made, nb::rv_policy::copy)); });
        for (const auto& [owner, field, bytes] : values)
            fill_field(arrays.at(owner).first, count, *arrays.at(owner).second, field, bytes);
    });
    return made;
}

}  // namespace

void bind_columns(nb::module_& module) {
    nb::class_<BlockHandle>(module, "Block")
        .def(nb::init<const NodeObject&, const std::vector<std::pair<ComponentType*, int>>&>())
        .def("close", &BlockHandle::close)
        .def("nodes", &BlockHandle::nodes)
        .def("size",
             [](const BlockHandle& self) {
                 return self.with_block([](const ColumnBlock& block) { return block.size(); });
             })
        .def("array", lend_array, nb::rv_policy::reference);

    module.def("field_layout", [](const ComponentType& type, std::string_view field) {
        const FieldLayout layout{type, field};
        return std::tuple{layout.dtype, layout.count, layout.converted == nullptr};
    });
    module.def("spawn_many", spawn_in_bulk);
}

}  // namespace bough::python
