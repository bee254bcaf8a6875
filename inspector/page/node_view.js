import { byId, Drawn, element } from "../../formats/page/views/dom.js";
import { button, FieldEditor } from "./field_editors.js";
import { messageOf } from "./protocol.js";
/** @import { Ask, Cell, FieldAddress, NodePanel, View } from "./protocol.js" */

/**
 * @typedef {object} NodeActions
 * @property {Ask} ask
 * @property {(edit: object) => Promise<void>} edit Rejects with the reason.
 * @property {(node: string) => void} select
 * @property {(field: FieldAddress) => void} choose
 */

/**
 * A node in it can be clicked.
 * @param {Cell} cell
 * @param {(node: string) => void} select
 */
export function cellElement({ text, node }, select) {
  return node ? button(text, () => select(node), "link") : text;
}

/** The selected node. Its controls are made anew only when it has other fields, so typing is not disturbed. */
export class NodeView {
  #panel = byId("node");
  #layout = new Drawn();
  #drawnRelations = new Drawn();
  #relations = element("div", "");
  /** @type {Map<string, FieldEditor>} By label. */
  #editors = new Map();
  #types = element("select", "edits");
  /** @type {HTMLElement[]} */
  #actionLines = [];
  #actions;

  /** @param {NodeActions} actions */
  constructor(actions) {
    this.#actions = actions;
  }

  /**
   * @param {View} view
   * @param {string} selected
   * @param {FieldAddress | undefined} chosen
   */
  show(view, selected, chosen) {
    const { node } = view;
    byId("node-path").textContent = node ? `${node.path} · ID ${node.node}` : "";
    const fields = node?.components.map(({ type, fields }) => [type, fields.map(({ name, editor }) => [name, editor])]);
    if (this.#layout.differsFrom(selected, node?.node, fields, node?.addable)) this.#build(node, selected);
    if (!node) return;

    this.#editors.get("name")?.show([node.name], view);
    this.#editors.get("parent")?.show([node.parent], view);
    for (const { type, fields } of node.components) {
      for (const { name, values } of fields) {
        const editor = this.#editors.get(`${type}.${name}`);
        editor?.show(values, view);
        editor?.element.classList.toggle("chosen", chosen?.component === type && `${chosen.field}.`.startsWith(`${name}.`));
      }
    }
    for (const control of this.#panel.querySelectorAll(".edits")) control.toggleAttribute("disabled", !view.editable);
    if (this.#drawnRelations.differsFrom(node.relations)) this.#showRelations(node);
  }

  /**
   * @param {NodePanel | null} panel
   * @param {string} selected
   */
  #build(panel, selected) {
    // A flag that comes and goes in a running game must not take away what is being typed.
    const isSameNode = this.#panel.dataset.node === panel?.node;
    const earlier = isSameNode ? this.#editors : new Map();
    this.#editors = new Map();
    this.#panel.dataset.node = panel?.node ?? "";
    if (!panel) {
      const note = selected ? `The node ${selected} is not in the scene now.` : "Pick a node in the tree or the picture.";
      return this.#panel.replaceChildren(element("p", "faint", note));
    }

    /** @type {(label: string, kind: string, make: () => FieldEditor) => HTMLElement} */
    const keep = (label, kind, make) => {
      const editor = earlier.get(label)?.element.dataset.editor === kind ? earlier.get(label) : make();
      editor.element.dataset.editor = kind;
      this.#editors.set(label, editor);
      return editor.element;
    };
    const { node } = panel;
    const type = this.#types.value;
    this.#types.replaceChildren(...panel.addable.toSorted().map((one) => new Option(one, one, false, one === type)));
    if (!isSameNode) this.#actionLines = this.#nodeActions(panel);
    const labels = [["name", "rename"], ...(panel.parent ? [["parent", "reparent"]] : [])];
    const parts = [
      ...labels.map(([name, edit]) => keep(name, "line", () => this.#labelEditor(node, name, edit))),
      ...this.#actionLines,
      ...panel.components.flatMap(({ type, described, fields }) => [
        ...this.#componentHeading(node, type),
        ...fields.map((field) => keep(`${type}.${field.name}`, field.editor, () => this.#fieldEditor(node, type, field))),
        ...(described ? [] : [element("p", "faint", "To see its fields, list them in BOOST_DESCRIBE_STRUCT.")]),
      ]),
      this.#relations,
    ];
    // What stays is not moved, or it would lose the focus.
    for (const old of [...this.#panel.children]) if (!parts.some((part) => part === old)) old.remove();
    parts.forEach((part, index) => {
      if (this.#panel.children[index] !== part) this.#panel.insertBefore(part, this.#panel.children[index] ?? null);
    });
  }

  /**
   * @param {string} node
   * @param {string} name
   * @param {string} edit
   */
  #labelEditor(node, name, edit) {
    const field = { name, type: "", editor: /** @type {const} */ ("line"), values: [], choices: [] };
    return new FieldEditor(name, field, { set: (_, text) => this.#actions.edit({ edit, node, text }) });
  }

  /**
   * @param {string} node
   * @param {string} component
   * @param {NodePanel["components"][0]["fields"][0]} field
   */
  #fieldEditor(node, component, field) {
    /** @param {string} part */
    const address = (part) => ({ node, component, field: field.name + part });
    return new FieldEditor(`${component}.${field.name}`, field, {
      set: (part, text) => this.#actions.edit({ edit: "set", ...address(part), text }),
      choose: (part) => this.#actions.choose(address(part)),
      wholeText: () => this.#actions.ask({ ask: "text", ...address("") }),
    });
  }

  /** A place for a refusal, and a way to make an edit that uses it. */
  #attempts() {
    const error = element("p", "error");
    error.role = "alert";
    /** @param {object} edit */
    const attempt = (edit) =>
      this.#actions.edit(edit).then(() => "", messageOf).then((message) => (error.textContent = message));
    return { error, attempt };
  }

  /** @param {NodePanel} panel */
  #nodeActions({ node, parent }) {
    const { error, attempt } = this.#attempts();
    const types = this.#types;
    types.ariaLabel = "Component to add";
    const line = element(
      "div",
      "line node-actions",
      button("New child", () => attempt({ edit: "create", node, text: "" }), "edits"),
      ...(parent ? [button("Destroy", () => attempt({ edit: "destroy", node }).then(() => byId("tree").focus({ preventScroll: true })), "edits")] : []),
      types,
      button("Add", () => attempt({ edit: "add", node, component: types.value }), "edits"),
    );
    return [line, error];
  }

  /**
   * @param {string} node
   * @param {string} component
   */
  #componentHeading(node, component) {
    const { error, attempt } = this.#attempts();
    const remove = button("Remove", () => attempt({ edit: "remove", node, component }), "edits");
    remove.ariaLabel = `Remove ${component}`;
    const name = button(component, () => this.#actions.choose({ node, component, field: "" }), "link");
    return [element("div", "line component-heading", name, remove), error];
  }

  /** @param {NodePanel} panel */
  #showRelations({ relations }) {
    const lines = relations.map(({ name, targets, count }) => {
      const links = targets.flatMap((target) => [cellElement(target, this.#actions.select), " "]);
      if (count > targets.length) links.push(`and ${count - targets.length} more`);
      return element("div", "field component-heading", element("span", "", name), element("div", "", ...links));
    });
    this.#relations.replaceChildren(...lines);
  }
}
