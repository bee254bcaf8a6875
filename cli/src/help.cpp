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
  {program} inspect SCENE [OPTION...]  pause, edit and rewind a running scene in a browser
  {program} view SCENE [OPTION...]     watch or play a scene in a window
  {program} query SCENE QUERY          find nodes by their components and relations
  {program} convert IN OUT             between the scene file, glTF and tables, by OUT's extension
  {program} diff A B                   the nodes added, removed and moved, and the fields changed
  {program} --help | --version

SCENE is a sample's name, a scene file, a glTF file (.gltf or .glb), a Tiled map (.tmx or .tmj),
a table (.csv, .arrow or .parquet), or - for standard input.

Options for reading it:
  --walls A,B      the layers of a Tiled map that become walls
  --whole-tiles    a tile is a wall all over, whatever collision shapes it has
  --tiled-project FILE  where a map's classes are (default: the nearest such file)
  --as-one-node    put the top nodes of a glTF file under one node
  --limit NAME=N   raise or lower file_bytes, decoded_bytes, nodes, json_depth, xml_depth,
                   map_side, columns or query_terms
  --allow-absolute-paths  let it name files outside its folder that way
  --lenient        warn of unknown components and fields, and keep them as they are

Options of run, explain, inspect and view:
  --system A,B     the systems to apply, in order, by name or type
                   (default: a sample's own; for a file, transform,bounds)
  --frames N       how many times to apply them (default: 1)
  --dt SECONDS     the length of a frame (default: 0.0166667)
  --clip CLIP      the animation to play, by name or number (default: 0)
  --speed FACTOR   how fast it plays (default: 1)
  --loop           start it again at its end, as inspect and view always do
  --from PATH      start at this node, such as /ship/mast (default: /)
  --order ORDER    pre, post or breadth (default: pre)
  --threads N      for independent systems and transform; 0 is one a core (default: 1)
  --strict           fail if a handler never fires, or no system handles a component type
  --out FILE       write there in place of standard output

Options of run, inspect and view:
  --format FORMAT  tree, json, csv, dot, mermaid, gltf, glb, arrow or parquet
                   (default: by --out's extension, else tree)
  --trace          show both hops of every visit; with --format json or mermaid, write
                   only that, as JSON Lines or as a sequence diagram
  --profile        show on standard error how long each system took

Options of inspect, which prints its URL and runs until Ctrl-C:
  --port N         on 127.0.0.1 (default: 0, which picks a free one)
  --frames N       pause after so many

Options of view:
  --screenshot FILE  save a PNG after --frames, and exit
  --size WxH       in pixels (default: 960x600)
  --camera PATH    look through that node's Camera (default: frame the whole scene)

Options of query:
  --format FORMAT  table, json, csv, arrow or parquet (default: by --out's extension, else table)
  --explain        show the plan, with the rows expected and found at each step
  --param N=VALUE  the value of :N in the query
  --system, --frames and the other options of run make it run the scene first

Options of explain:
  --title TEXT     the page's heading
  --max-steps N    how many steps the page holds (default: 20000)
  --max-nodes N    how many nodes it shows (default: 10000)

Examples:
  {program} run {sample}
  {program} run {sample} --trace
  {program} explain {sample} --out page.html
  {program} inspect {sample}
  {program} view model.glb --clip Walk
  {program} run model.glb --format json --out scene.json
  {program} run scene.json --system movement,transform --frames 60
  {program} run scene.json --system gravity --from /ship
  {program} run scene.json --frames 600 --profile
  {program} query {sample} 'RigidBody($b), $b.RigidBody.mass > 40 select $b, $b.RigidBody.mass'
  {program} convert scene.json scene.csv
  {program} run {sample} --format dot | dot -Tsvg > scene.svg

The exit status is 0, 1 for bad input, or 2 for bad usage. That of diff is 0 if the two are the
same, 1 if they differ, and 2 for any trouble.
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
