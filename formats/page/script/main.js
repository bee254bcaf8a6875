// In the page these modules are joined into one, in the order of formats/CMakeLists.txt. So each import
// keeps to one line, and no two modules may declare the same name.
import { connectControls, showControls } from "./controls.js";
import { showHeading, showPosition } from "./heading.js";
import { MatrixView } from "./matrix_view.js";
import { PictureView } from "./picture_view.js";
import { Player } from "./player.js";
import { readRecording } from "./recording.js";
import { showStack } from "./stack_view.js";
import { connectTheme } from "./theme.js";
import { Timeline } from "./timeline.js";
import { TreeView } from "./tree_view.js";
import { showValues } from "./values_view.js";

const recording = readRecording();
const timeline = new Timeline(recording);
const player = new Player(recording, showCurrentStep);
const tree = new TreeView((node) => player.goToNode(node));
const matrix = new MatrixView(recording);
const picture = new PictureView(recording);

function showCurrentStep() {
  const step = recording.steps.at(player.index);
  const call = step && recording.calls[step.call];
  if (step && call) {
    timeline.seek(player.index);
    showPosition(recording, player.index);
    showStack(step, call);
    showValues(step, call);
    matrix.show(call);
  }
  showControls(player);
  tree.show(timeline.rows, step?.node, call?.components ?? []);
  picture.show(timeline.rows, step?.node);
}

showHeading(recording);
connectControls(player);
connectTheme(showCurrentStep);
addEventListener("resize", showCurrentStep);
