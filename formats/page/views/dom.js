// Elements are built here and never parsed from markup, so names can only ever be text.

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no element "${id}"`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * Such as "1 step" or "20,000 steps".
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** The pixels in a rem, which follows the window. */
export function remPixels() {
  return parseFloat(getComputedStyle(document.documentElement).fontSize);
}

/**
 * Lets a long path or signature wrap between its parts.
 * @param {string} code
 */
export function codeElement(code) {
  return element("code", "", ...code.split(/(?<=[/(])/).flatMap((part) => [part, element("wbr", "")]));
}

/**
 * Whether the focused control has a use of its own for this key, so that it is no shortcut.
 * @param {KeyboardEvent} event
 */
export function isKeyTaken({ target, key, ctrlKey, metaKey, altKey, defaultPrevented }) {
  if (ctrlKey || metaKey || altKey || defaultPrevented) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches("button, [type=checkbox], [type=file]")) return key === " " || key === "Enter";
  return target.matches("select, textarea, input:not([type=range])");
}

/** Tells whether a view has anything new to draw. Elements that stay keep their focus and their tooltips. */
export class Drawn {
  #text = "";

  /** @param {unknown[]} data All that the drawing depends on. */
  differsFrom(...data) {
    const text = JSON.stringify(data);
    const differs = text !== this.#text;
    this.#text = text;
    return differs;
  }
}
