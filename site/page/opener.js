import { fromAddress, keepInAddress } from "../../formats/page/views/address.js";
import { byId, element } from "../../formats/page/views/dom.js";
import { button } from "../../inspector/page/field_editors.js";
import { messageOf } from "../../inspector/page/protocol.js";
/** @import { WasmProgram } from "./wasm_program.js" */

const systemsForFiles = ["animation", "transform", "bounds"];

/**
 * Of several, the one that names the others.
 * @param {File[]} files
 */
function sceneAmong(files) {
  return files.find(({ name }) => /\.(gltf|tmj)$/i.test(name)) ?? files.find(({ name }) => !/\.(bin|png|jpe?g)$/i.test(name)) ?? files[0];
}

/** The dialog in which a sample or a file is picked, with its systems. */
export class Opener {
  #dialog = element("dialog", "");
  #samples = element("select", "");
  #chooser = element("input", "");
  #boxes = element("fieldset", "");
  #order = element("p", "");
  #messages = element("p", "error");
  /** @type {File[]} */
  #files = [];
  /** @type {string[]} */
  #systems = [];
  #program;
  #catalogue;
  #onOpen;

  /**
   * @param {WasmProgram} program
   * @param {() => void} onOpen
   */
  constructor(program, onOpen) {
    this.#program = program;
    this.#catalogue = program.catalogue;
    this.#onOpen = onOpen;
    this.#build();

    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.#chooser.files = event.dataTransfer.files;
      this.#pickFiles();
      this.#open();
    });
  }

  /** Opens the sample that the URL names, or else asks for one. */
  async start() {
    const isNamed = this.#catalogue.samples.some(({ name }) => name === fromAddress("sample"));
    if (isNamed) this.#samples.value = fromAddress("sample");
    this.#pickSample();
    if (!isNamed) return this.#dialog.showModal();
    if (fromAddress("systems")) this.#setSystems(fromAddress("systems").split(","));
    await this.#open();
  }

  #build() {
    const options = this.#catalogue.samples.map(({ name, summary }) => new Option(`${name}: ${summary}`, name));
    this.#samples.append(...options);
    this.#samples.addEventListener("change", () => this.#pickSample());
    Object.assign(this.#chooser, { type: "file", multiple: true });
    this.#chooser.addEventListener("change", () => this.#pickFiles());
    this.#messages.role = "alert";

    this.#dialog.id = "opener";
    this.#dialog.append(
      element("h2", "", "Open a scene"),
      element("p", "", element("label", "", "A sample: ", this.#samples)),
      element("p", "", element("label", "", "Or a scene file or a .glb, which you can also drop on the page: ", this.#chooser)),
      this.#boxes,
      this.#order,
      this.#messages,
      element("div", "line", button("Inspect", () => this.#open()), button("Close", () => this.#dialog.close())),
    );
    document.body.append(this.#dialog);
    byId("save").before(button("Open…", () => this.#dialog.showModal()));
  }

  #pickSample() {
    this.#files = [];
    this.#chooser.value = "";
    this.#setSystems(this.#catalogue.samples[this.#samples.selectedIndex].systems);
  }

  #pickFiles() {
    if (!this.#chooser.files?.length) return;
    if (this.#files.length === 0) this.#setSystems(systemsForFiles);
    this.#files = [...this.#chooser.files];
    this.#samples.selectedIndex = -1;
  }

  /** @param {string[]} systems */
  #setSystems(systems) {
    const labels = [...new Set([...this.#catalogue.systems, ...systems])].toSorted().map((name) => {
      const box = element("input", "");
      Object.assign(box, { type: "checkbox", checked: systems.includes(name) });
      box.addEventListener("change", () =>
        this.#setOrder([...this.#systems.filter((other) => other !== name), ...(box.checked ? [name] : [])]),
      );
      return element("label", "", box, ` ${name}`);
    });
    this.#boxes.replaceChildren(element("legend", "", "Systems, which run in the order in which you tick them"), ...labels);
    this.#setOrder(systems);
  }

  /** @param {string[]} systems */
  #setOrder(systems) {
    this.#systems = systems;
    this.#order.textContent = `Each frame: ${systems.join(", ") || "the scene's usual systems"}`;
  }

  async #open() {
    const isSample = this.#files.length === 0;
    const systems = this.#systems.join(",");
    const scene = isSample ? this.#samples.value : sceneAmong(this.#files).name;
    try {
      this.#messages.textContent = await this.#program.open([...(systems ? ["--system", systems] : []), "--", scene], this.#files);
      keepInAddress("sample", isSample ? scene : "");
      keepInAddress("systems", isSample ? systems : "");
      this.#onOpen();
    } catch (error) {
      this.#messages.textContent = messageOf(error);
    }
    // It stays open to show an error or a warning.
    this.#dialog.close();
    if (this.#messages.textContent) this.#dialog.showModal();
  }
}
