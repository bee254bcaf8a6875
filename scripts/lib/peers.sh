# shellcheck shell=bash disable=SC2154
# The libraries that the benchmarks race against. Needs build.sh.

# Installs them, and configures with the benchmarks and any further NAME=VALUE settings.
configure_benchmarks() {
    need_library_packages ninja-build libbenchmark-dev libopenscenegraph-dev libtinygltf-dev libbox2d-dev
    need_conda_packages entt entt=3.16 || say "EnTT takes part only if CMake finds it."
    need_dataframes || say "polars takes no part, and no chart is drawn."
    configure BOUGH_BUILD_BENCHMARKS=ON "EnTT_ROOT=$build/entt" "$@"
}
