import { Drawn, element } from "../../formats/page/views/dom.js";
import { matrixGrid, withVisibleExponent } from "../../formats/page/views/values_view.js";
import { messageOf } from "./protocol.js";
/** @import { FieldPanel, View } from "./protocol.js" */

/**
 * @typedef {object} FieldActions A `part` is empty, or such as `.x`.
 * @property {(part: string, text: string) => Promise<unknown>} set Rejects with the reason.
 * @property {(part: string) => void} [choose]
 * @property {() => Promise<string>} [wholeText]
 */

/**
 * @param {string} text
 * @param {() => unknown} onClick
 * @param {string} [className]
 */
export function button(text, onClick, className = "") {
  const made = element("button", className, text);
  made.type = "button";
  made.addEventListener("click", onClick);
  return made;
}

/** A label, the controls that edit one value, and a place for the reason why a new one was refused. */
export class FieldEditor {
  #error = element("p", "error");
  #summary = element("code", "");
  /** @type {(HTMLInputElement | HTMLSelectElement)[]} */
  #inputs = [];
  /** @type {Set<HTMLElement>} Those that hold what the user typed, which no update may overwrite. */
  #typedIn = new Set();
  /** @type {string[]} */
  #values = [];
  #moment = new Drawn();
  #isNumeric;
  #actions;

  /**
   * @param {string} label For a screen reader.
   * @param {FieldPanel} field
   * @param {FieldActions} actions
   */
  constructor(label, field, actions) {
    this.#actions = actions;
    this.#isNumeric = field.editor === "lanes" || field.editor === "matrix";
    const { choose } = actions;
    const name = choose ? button(field.name, () => choose(""), "link") : element("span", "faint", field.name);
    if (choose) name.title = `${field.type}. Click to see why it is so.`;
    this.#error.role = "alert";
    this.element = element("div", "field", name, this.#controlsFor(field, label), this.#error);
    this.element.dataset.field = label;
  }

  /**
   * @param {string[]} values
   * @param {View} view
   */
  show(values, { editable, paused, timeline }) {
    const hasMovedOn = this.#moment.differsFrom(paused && timeline.states?.position);
    this.#values = values;
    if (this.#summary.textContent !== values[0]) this.#summary.textContent = values[0];
    for (const control of this.element.querySelectorAll(".edits")) control.toggleAttribute("disabled", !editable);
    this.#inputs.forEach((input, index) => {
      if (input instanceof HTMLInputElement) input.readOnly = !editable;
      const isFocused = input === document.activeElement;
      if (hasMovedOn && !isFocused && input.ariaInvalid === "true") this.#settle(input);
      if (this.#typedIn.has(input)) return;
      const before = input.value;
      this.#fill(input, values[index]);
      // A value that changes under the caret can only be typed over.
      if (isFocused && input instanceof HTMLInputElement && input.value !== before) input.select();
    });
  }

  /**
   * @param {HTMLInputElement | HTMLSelectElement} input
   * @param {string} value
   */
  #fill(input, value) {
    if (input instanceof HTMLSelectElement && ![...input.options].some((option) => option.value === value)) {
      input.append(new Option(value));
    }
    if (input instanceof HTMLInputElement && input.type === "checkbox") input.checked = value === "true";
    else {
      const shown = this.#isNumeric && input !== document.activeElement ? withVisibleExponent(value) : value;
      if (input.value !== shown) input.value = shown;
      input.title = value;
    }
  }

  /**
   * @param {FieldPanel} field
   * @param {string} label
   */
  #controlsFor({ editor, type, values, choices }, label) {
    switch (editor) {
      case "line":
        return this.#line(label, "");
      case "lanes":
        return element("div", "line", ...values.map((_, lane) => this.#line(label, `.${"xyzw"[lane]}`)));
      case "matrix": {
        const cells = () => this.#inputs.map((input, index) => (this.#typedIn.has(input) ? input.value : this.#values[index]));
        const whole = () => `[${cells().join(", ")}]`;
        return matrixGrid(type, values.map(() => this.#line(label, "", whole)));
      }
      case "choice": {
        const list = element("select", "", ...choices.map((choice) => new Option(choice)));
        return element("div", "line", this.#picker(list, label, () => list.value));
      }
      case "switch": {
        const box = element("input", "");
        box.type = "checkbox";
        return element("div", "line", this.#picker(box, label, () => String(box.checked)));
      }
      case "text":
        return this.#longText(label);
      case "none":
        return this.#summary;
    }
  }

  /**
   * Enter, or leaving it, sends the value. Escape takes it back.
   * @param {string} label
   * @param {string} part
   * @param {() => string} [textOf]
   */
  #line(label, part, textOf) {
    const input = element("input", "");
    const index = this.#inputs.push(input) - 1;
    Object.assign(input, { ariaLabel: label + part, autocomplete: "off", spellcheck: false });
    input.addEventListener("focus", () => {
      this.#actions.choose?.(part);
      if (this.#typedIn.has(input) || input.value === this.#values[index]) return;
      this.#fill(input, this.#values[index]);
      input.select();
    });
    input.addEventListener("input", () => {
      this.#typedIn.add(input);
      input.ariaInvalid = "false";
    });
    // Not on `change`, which does not come when a running value is set to what the control last showed.
    const send = () => this.#typedIn.has(input) && this.#send(input, part, textOf?.() ?? input.value);
    input.addEventListener("blur", () => input.ariaInvalid !== "true" && send());
    input.addEventListener("keydown", ({ key, isComposing }) => {
      if (key === "Enter" && !isComposing) send();
      if (key !== "Escape") return;
      this.#settle(input);
      input.blur();
      this.#fill(input, this.#values[index]);
    });
    return input;
  }

  /**
   * @param {HTMLInputElement | HTMLSelectElement} input
   * @param {string} label
   * @param {() => string} textOf
   */
  #picker(input, label, textOf) {
    this.#inputs.push(input);
    Object.assign(input, { ariaLabel: label, className: "edits" });
    input.addEventListener("change", async () => {
      this.#typedIn.add(input);
      this.#actions.choose?.("");
      await this.#send(input, "", textOf());
      this.#typedIn.delete(input);
    });
    return input;
  }

  /** @param {string} label */
  #longText(label) {
    const area = element("textarea", "");
    Object.assign(area, { ariaLabel: label, rows: 4, spellcheck: false });
    /** @param {boolean} editing */
    const setEditing = (editing) => {
      [closed.hidden, open.hidden] = [editing, !editing];
      this.#settle(area);
      (editing ? area : editButton).focus();
    };
    const edit = async () => {
      try {
        area.value = (await this.#actions.wholeText?.()) ?? "";
        setEditing(true);
      } catch (error) {
        this.#error.textContent = messageOf(error);
      }
    };
    const apply = async () => (await this.#send(area, "", area.value)) && setEditing(false);

    area.addEventListener("keydown", (event) => {
      if (event.key === "Escape") setEditing(false);
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      apply();
    });

    const editButton = button("Edit", edit, "edits");
    const closed = element("div", "line", this.#summary, editButton);
    const buttons = element("div", "line", button("Apply", apply, "edits"), button("Cancel", () => setEditing(false)));
    const open = element("div", "", area, buttons);
    open.hidden = true;
    return element("div", "", closed, open);
  }

  /**
   * Returns whether the value was taken.
   * @param {HTMLElement & {value: string}} input
   * @param {string} part
   * @param {string} text
   */
  async #send(input, part, text) {
    const typed = input.value;
    try {
      await this.#actions.set(part, text);
      if (input.value === typed) this.#settle(input);
      return true;
    } catch (error) {
      input.ariaInvalid = String(input.value === typed);
      this.#error.textContent = messageOf(error);
      return false;
    }
  }

  /** @param {HTMLElement} input */
  #settle(input) {
    this.#typedIn.delete(input);
    input.ariaInvalid = "false";
    this.#error.textContent = "";
  }
}
