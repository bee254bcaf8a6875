#include "help.hpp"

#include <boost/algorithm/string/replace.hpp>

namespace bough::detail::cli {
namespace {

constexpr const char* help = R"({program} runs systems over a scene graph.

Usage:
  {program} list                       samples, systems and component types
  {program} list --matrix              what each system does with each component type;
                                       --system A,B picks some
  {program} run SCENE [OPTION...]      apply systems to a scene, and write the result
  {program} explain SCENE [OPTION...]  write a web page that steps through a run, to --out
  {program} --help | --version

SCENE is a sample's name, a scene file, a glTF file (.gltf or .glb), or - for standard input.

Options of run and explain:
  --system A,B     the systems to apply, in order, by name or type
                   (default: a sample's own; for a file, transform,bounds)
  --frames N       how many times to apply them (default: 1)
  --dt SECONDS     the length of a frame (default: 0.0166667)
  --from PATH      start at this node, such as /ship/mast (default: /)
  --order ORDER    pre, post or breadth (default: pre)
  --threads N      for independent systems and transform; 0 is one a core (default: 1)
  --strict         fail if a handler never fires, or no system handles a component type
  --out FILE       write there in place of standard output

Options of run:
  --format FORMAT  tree, json, dot or mermaid (default: by --out's extension, else tree)
  --trace          show both hops of every visit; with --format json or mermaid, write
                   only that, as JSON Lines or as a sequence diagram
  --profile        show on standard error how long each system took

Options of explain:
  --title TEXT     the page's heading
  --max-steps N    how many steps the page holds (default: 20000)
  --max-nodes N    how many nodes it shows (default: 10000)

Examples:
  {program} run {sample}
  {program} run {sample} --trace
  {program} explain {sample} --out page.html
  {program} run model.glb --format json --out scene.json
  {program} run scene.json --system movement,transform --frames 60
  {program} run scene.json --system gravity --from /ship
  {program} run scene.json --frames 600 --profile
  {program} run {sample} --format dot | dot -Tsvg > scene.svg

The exit status is 0, 1 for bad input, or 2 for bad usage.
)";

}  // namespace

std::string help_text(const Program& program) {
    std::string text = help;
    boost::replace_all(text, "{sample}",
                       program.samples.empty() ? "scene.json" : program.samples.front().name);
    boost::replace_all(text, "{program}", program.name);
    return text;
}

}  // namespace bough::detail::cli
