// The address follows the game, and a link that the user opens arrives through it.

import { wake } from "./page.js";

// Safari refuses more than a few changes a second.
const MILLISECONDS_BETWEEN_CHANGES = 400;

/** @type {string | undefined} */
let waiting;
let isResting = false;

// An entry of the history remembers that the app wrote it, which tells a reload from a link.
const isOwn = () => history.state?.fragment === location.hash;
const isReload = isOwn();
const link = () => (location.hash.length > 1 ? location.href : undefined);
let newLink = isReload ? undefined : link();

/** @returns {string} */
export function siteAddress() {
  return location.origin + location.pathname;
}

/** @returns {string | undefined} A link that the user has opened, once. */
export function takeNewLink() {
  const taken = newLink;
  newLink = undefined;
  return taken;
}

/** @returns {string | undefined} What this tab showed before it was reloaded. */
export function ownLink() {
  return isReload ? link() : undefined;
}

/** @param {string} fragment */
export function showLink(fragment) {
  waiting = fragment;
  if (!isResting) writeAddress();
}

function writeAddress() {
  isResting = waiting !== undefined;
  if (waiting === undefined) return;
  history.replaceState({ fragment: waiting }, "", location.pathname + location.search + waiting);
  waiting = undefined;
  setTimeout(writeAddress, MILLISECONDS_BETWEEN_CHANGES);
}

addEventListener("beforeunload", writeAddress);
addEventListener("hashchange", () => {
  [newLink, waiting] = [link(), undefined];
  wake();
});
