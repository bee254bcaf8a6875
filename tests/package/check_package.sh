#!/usr/bin/env bash
# usage: check_package.sh tarball|deb|fetched SOURCE BUILD [CMAKE_OPTION...]
# Builds and runs a user's project that gets bough in that way.
set -euo pipefail
way=$1 source=$2 build=$3
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

if [ "$way" != fetched ]; then
    if [ "$way" = deb ]; then
        command -v dpkg-deb >/dev/null || exit 77 # Skipped.
        cpack --config "$build/CPackConfig.cmake" -G DEB -B "$scratch"
        depends=$(dpkg-deb --field "$scratch"/bough_*.deb Depends)
        [[ $depends == *'libc6 (>= '* && $depends == *libglm-dev* && $depends == *libboost1.*-dev* ]] ||
            { echo "The .deb depends on: $depends" && exit 1; }
        dpkg-deb --extract "$scratch"/bough_*.deb "$scratch/root"
        mv "$scratch/root/usr" "$scratch/prefix"
    else
        cpack --config "$build/CPackConfig.cmake" -G TGZ -B "$scratch"
        mkdir "$scratch/prefix"
        tar -xzf "$scratch"/bough-*.tar.gz -C "$scratch/prefix" --strip-components 1
    fi
    cd "$scratch"
    prefix/bin/bough run gravity | diff "$source/samples/scenes/gravity.out" -
    for sample in $(prefix/bin/bough list | awk 'NR > 1 && NF == 0 {exit} NR > 1 {print $1}'); do
        prefix/bin/bough run "$sample" --frames 10 >/dev/null
    done
    # Nothing may lead into the build folder, which a user deletes.
    if { find prefix -type f -executable -exec readelf --dynamic {} + 2>/dev/null || true; } | grep -F "$build" ||
        grep -rF "$build" prefix --include '*.cmake'; then
        exit 1
    fi
    ls prefix/share/man/man1/bough.1 prefix/share/bash-completion/completions/bough
    # A released header is installed, unless its library was not built.
    cut -d ' ' -f 1 "$source"/tests/compatibility/*/headers.txt | uniq | while read -r header; do
        library=$(cut -d / -f 2 <<<"$header")
        if [[ $library =~ ^(arrow|window)$ ]] && ! grep -rq "bough::$library " --include 'bough-targets.cmake' prefix; then continue; fi
        ls "prefix/include/$header" >/dev/null
    done
    option=-DCMAKE_PREFIX_PATH=$scratch/prefix
else
    # A repository of the files as they are now, committed or not.
    mkdir "$scratch/origin"
    cp -r "$source"/{CMakeLists.txt,cmake,framework,scenegraph,components,systems,query,formats,cli,inspector} "$scratch/origin"
    git -C "$scratch/origin" init -q -b main
    git -C "$scratch/origin" add .
    git -C "$scratch/origin" -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -qm snapshot
    option=-DBOUGH_GIT=file://$scratch/origin
fi

cmake -S "$source/tests/package/consumer" -B "$scratch/build" "$option" "${@:4}"
cmake --build "$scratch/build" --parallel 2
"$scratch/build/launch" run rocket --dt 1 | diff "$source/samples/programs/own_command.out" -
