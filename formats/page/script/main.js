// The page of `bough explain`.
import { fromAddress, keepInAddress } from "../views/address.js";
import { byId } from "../views/dom.js";
import { widened } from "../views/extent.js";
import { MatrixView } from "../views/matrix_view.js";
import { PictureView } from "../views/picture_view.js";
import { showStack } from "../views/stack_view.js";
import { connectTheme } from "../views/theme.js";
import { TreeView } from "../views/tree_view.js";
import { showValues } from "../views/values_view.js";
import { connectControls, showControls } from "./controls.js";
import { showHeading, showPosition } from "./heading.js";
import { Player } from "./player.js";
import { extentOfRun, placesOf } from "./positions.js";
import { readRecording } from "./recording.js";
import { Timeline } from "./timeline.js";

const recording = readRecording();
const timeline = new Timeline(recording);
const player = new Player(recording, showCurrentStep);
const tree = new TreeView(({ node }) => player.goToNode(node));
const picture = new PictureView(({ node }) => player.goToNode(node));
const matrix = new MatrixView();
const runExtent = extentOfRun(recording);
const typesInRun = new Set([
  ...recording.nodes.concat(recording.changes.flat()).flatMap((change) => change.state?.components ?? []),
  ...recording.calls.flatMap((call) => call.components),
]);

/** @type {{rows: typeof timeline.rows, places: ReturnType<typeof placesOf>} | undefined} */
let placed;

function showCurrentStep() {
  const step = recording.steps.at(player.index);
  const call = step && recording.calls[step.call];
  if (step && call) {
    timeline.seek(player.index);
    showPosition(recording, player.index);
    showStack(step, call);
    showValues(step, call);
  }
  if (!player.playing) keepInAddress("step", player.index > 0 ? String(player.index + 1) : "");
  showControls(player);
  matrix.show(recording.matrix, typesInRun, call);

  const { rows } = timeline;
  const litRow = rows.findIndex((row) => row.node === step?.node);
  tree.show(rows, step?.node, call?.components ?? []);
  if (litRow >= 0) tree.reveal(litRow);
  if (runExtent) {
    if (placed?.rows !== rows) placed = { rows, places: placesOf(rows) };
    picture.show(placed.places, widened(runExtent, placed.places), step?.node);
  }
}

function goToAddress() {
  player.goTo((parseInt(fromAddress("step")) || 1) - 1);
}

showHeading(recording);
byId("picture-panel").hidden = !runExtent;
for (const call of recording.calls) matrix.note(call);
connectControls(player);
goToAddress();
connectTheme(showCurrentStep);
addEventListener("hashchange", goToAddress);
addEventListener("resize", showCurrentStep);
