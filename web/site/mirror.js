// A canvas is empty to a screen reader, so the app's widgets are mirrored as elements that cannot be seen.
//
// The keyboard stays with the canvas, or with the one text field that egui types through. Both point
// at the element that has the app's focus.

import { canvas, element, wake } from "./page.js";

/**
 * @typedef {object} Item What `src/ui/kit/mirror.rs` says of one widget.
 * @property {string} id
 * @property {string} text
 * @property {[number, number, number, number]} place
 * @property {Record<string, string | number | boolean | null>} attributes
 * @property {boolean} isLive
 * @property {{ run: string, line: string, column: number } | null} caret
 */
/** @typedef {{ items: Item[], dialog: string | null }} Tree */

const MILLISECONDS_BETWEEN_CHANGES = 120;
const MOST_NEWS = 5;

const mirror = element("#mirror");
/** @type {string[]} */
const pressed = [];
/** @type {Set<string>} */
let lastSaid = new Set();
/** @type {Item | undefined} */
let lastFocused;
let [newest, shown, focus, isResting] = ["", "", "", false];

/**
 * @param {string} tree As JSON.
 * @param {string} focused
 */
export function showTree(tree, focused) {
  const hasMoved = focused !== focus;
  [newest, focus] = [tree, focused];
  if (hasMoved) update();
  else if (!isResting) updateAndRest();
}

/** @returns {string[]} The widgets that a screen reader has pressed. */
export function takePresses() {
  return pressed.splice(0);
}

function updateAndRest() {
  isResting = newest !== shown;
  if (!isResting) return;
  update();
  setTimeout(updateAndRest, MILLISECONDS_BETWEEN_CHANGES);
}

/**
 * Touches only what differs, since a screen reader loses its place at each change.
 * @param {Element} node
 * @param {Item["attributes"]} attributes
 */
function setAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) node.removeAttribute(name);
    else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
  }
}

function update() {
  /** @type {Tree} */
  const { items, dialog } = JSON.parse((shown = newest));
  const ids = new Set(items.map(({ id }) => id));
  for (const node of [...mirror.children]) if (!ids.has(node.id)) node.remove();
  let next = mirror.firstElementChild;
  for (const { id, text, place, attributes } of items) {
    const node = document.getElementById(id) ?? document.createElement("div");
    const style = ["left", "top", "width", "height"].map((side, index) => `${side}:${place[index]}px`).join(";");
    setAttributes(node, { id, style, ...attributes });
    if (node.textContent !== text) node.textContent = text;
    if (node === next) next = node.nextElementSibling;
    else mirror.insertBefore(node, next);
  }
  setAttributes(mirror, { role: dialog && "dialog", "aria-label": dialog });
  const focused = items.find(({ id }) => id === focus);
  pointAt(focused);
  const live = items.filter(({ isLive, text }) => isLive && text).map(({ text }) => text);
  // Without a full stop, a headline would run into what follows it.
  const sentences = live.filter((text) => !lastSaid.has(text)).map((text) => text.replace(/[\p{L}\p{N}]$/u, "$&."));
  announce([...sentences, ...reachedByCaret(lastFocused, focused)]);
  [lastSaid, lastFocused] = [new Set(live), focused];
}

/**
 * The field that has the keyboard holds no text, so the line or the letter that the caret moves to is said here.
 * @param {Item | undefined} before
 * @param {Item | undefined} now
 * @returns {string[]}
 */
function reachedByCaret(before, now) {
  if (!before?.caret || !now?.caret || before.id !== now.id || before.text !== now.text) return [];
  const { run, line, column } = now.caret;
  if (run !== before.caret.run) {
    const indent = line.trim() ? line.length - line.trimStart().length : 0;
    return [`${indent ? `${indent} spaces, ` : ""}${line.trim() || "blank"}`];
  }
  const letter = [...line.replace("\n", "")][column] ?? "end of line";
  return column === before.caret.column ? [] : [letter.trim() || "space"];
}

/** @param {Item | undefined} item */
function pointAt(item) {
  const [id, name] = [item?.id ?? null, item?.attributes["aria-label"] ?? "Typing"];
  const isTyping = ["textbox", "spinbutton"].includes(String(item?.attributes.role));
  setAttributes(canvas(), { "aria-activedescendant": id });
  const words = { "aria-label": name, "aria-describedby": id, "aria-hidden": isTyping ? null : true, tabindex: -1 };
  setAttributes(element("canvas + input"), words);
}

/** @param {string[]} texts */
function announce(texts) {
  const news = element("#news");
  if (texts.length > 0) news.append(Object.assign(document.createElement("p"), { textContent: texts.join(" ") }));
  if (news.children.length > MOST_NEWS) news.firstElementChild?.remove();
}

mirror.addEventListener("click", ({ target }) => {
  if (target instanceof Element) pressed.push(target.id);
  element("#shield").hidden = true;
  canvas().focus({ preventScroll: true });
  wake();
});
