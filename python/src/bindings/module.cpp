#include <bough/version.hpp>

#include "bindings.hpp"
#include "components/component_object.hpp"

NB_MODULE(_core, module) {  // NOLINT(performance-unnecessary-value-param)
    using namespace bough::python;
    nb::set_leak_warnings(false);  // Component classes, and what they refer to, last as long as the process.
    module.attr("version") = std::tuple{BOUGH_VERSION_MAJOR, BOUGH_VERSION_MINOR, BOUGH_VERSION_PATCH};

    bind_interpreter(module);
    bind_component_base(module);
    for (const auto bind : {bind_types, bind_nodes, bind_scenes, bind_components, bind_columns, bind_systems,
                            bind_loop, bind_events, bind_tables, bind_files, bind_spatial})
        bind(module);
}
