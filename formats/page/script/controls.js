import { byId, isKeyTaken } from "../views/dom.js";
/** @import { Player } from "./player.js" */

const scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
const handlersOnly = /** @type {HTMLInputElement} */ (byId("handlers-only"));

/** @param {Player} player */
export function connectControls(player) {
  scrubber.max = String(player.count);
  scrubber.addEventListener("input", () => player.goTo(scrubber.valueAsNumber - 1));
  byId("back").addEventListener("click", () => player.move(-1));
  byId("forward").addEventListener("click", () => player.move(1));
  byId("play").addEventListener("click", () => player.playOrPause());
  speed.addEventListener("change", () => (player.speed = Number(speed.value)));
  handlersOnly.addEventListener("change", () => {
    player.handlersOnly = handlersOnly.checked;
    showControls(player);
  });
  connectKeys(player);
}

/** @param {Player} player */
function connectKeys(player) {
  /** @type {Record<string, (() => void) | undefined>} */
  const actions = {
    arrowright: () => player.move(1),
    arrowleft: () => player.move(-1),
    pagedown: () => player.move(1), // What a presenter's remote sends.
    pageup: () => player.move(-1),
    home: () => player.goTo(0),
    end: () => player.goTo(player.count - 1),
    " ": () => player.playOrPause(),
    h: () => handlersOnly.click(),
    t: () => byId("theme").click(),
  };
  /** @type {typeof actions} */
  const withShift = { arrowright: () => player.move(10), arrowleft: () => player.move(-10) };

  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const action = (event.shiftKey && withShift[key]) || actions[key];
    if (!action || isKeyTaken(event)) return;
    event.preventDefault();
    action();
  });
}

/** @param {Player} player */
export function showControls(player) {
  scrubber.value = String(player.index + 1);
  byId("play").textContent = player.playing ? "Pause" : "Play";
  byId("play").toggleAttribute("disabled", player.count < 2);
  byId("back").toggleAttribute("disabled", player.indexAfter(-1) === player.index);
  byId("forward").toggleAttribute("disabled", player.indexAfter(1) === player.index);
}
