// What is kept from one visit to the next. Each page has a slot for its game, and holds its lock.

import { changeEntry, ownEntry } from "./address.js";

const SLOTS = "stone-game:/recovery/";
// Under this and a slot's key stands the address that it was last shown at.
const ADDRESS = "address of ";
// After a reload, the page before may take a moment to let go.
const MILLISECONDS_FOR_OWN_LOCK = 500;

/** @type {Map<string, () => void>} How to release each slot that this tab holds. */
const held = new Map();
let link = location.hash.length > 1 ? location.href : undefined;
// A course page that is reloaded starts its frame again at this link, with no entry of its own.
const frameLink = self === top || history.state ? undefined : `stone-game:frame ${location.href}`;
let hasAskedToLast = false;

/**
 * @param {string} key
 * @returns {string | undefined}
 */
export function storedText(key) {
  return localStorage.getItem(key) ?? undefined;
}

/**
 * @param {string} key
 * @param {string} text
 */
export function storeText(key, text) {
  localStorage.setItem(key, text);
  // Otherwise a browser may drop it all. Firefox asks the user, so this waits until there is work to keep.
  if (hasAskedToLast || !navigator.userActivation?.hasBeenActive) return;
  hasAskedToLast = true;
  void navigator.storage?.persist?.();
}

/**
 * @param {string} key
 * @param {LockOptions} options
 * @returns {Promise<boolean>}
 */
function claim(key, options) {
  return new Promise((tell) => {
    /** @param {Lock | null} lock */
    const hold = (lock) => {
      tell(Boolean(lock));
      return lock && new Promise((release) => held.set(key, () => release(undefined)));
    };
    navigator.locks.request(key, options, hold).catch(() => tell(false));
  });
}

/** Call this before the app starts, since a lock can only be waited for. */
export async function claimSlots() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(SLOTS)).sort().reverse();
    const slot = frameLink ? sessionStorage.getItem(frameLink) : ownEntry().slot;
    const own = keys.find((key) => key === slot);
    // Without https there are no locks, so no tab can tell that another has been closed.
    if (own && !navigator.locks) held.set(own, () => {});
    else if (own) await claim(own, { signal: AbortSignal.timeout(MILLISECONDS_FOR_OWN_LOCK) });
    const hasNoneOfItsOwn = held.size === 0;
    for (const key of navigator.locks && hasNoneOfItsOwn ? keys : []) {
      const fits = !link || (held.size === 0 && localStorage.getItem(ADDRESS + key) === location.hash);
      if (fits) await claim(key, { ifAvailable: true });
    }
    if (held.size > 0) link = undefined;
  } catch {
    // Storage is forbidden, which the app says when it first writes.
  }
}

/** @returns {string | undefined} The link that this page was opened by, unless it leads back to stored work. */
export function takeNewLink() {
  const taken = link;
  link = undefined;
  return taken;
}

/** @returns {string[]} */
export function claimedSlots() {
  return [...held.keys()];
}

/** @returns {string} */
export function newSlot() {
  const key = `${SLOTS}${Date.now()}-${Math.random()}`;
  if (navigator.locks) void claim(key, {});
  return key;
}

/**
 * @param {string} key
 * @param {string} text
 */
export function writeSlot(key, text) {
  localStorage.setItem(key, text);
  if (frameLink) sessionStorage.setItem(frameLink, key);
  changeEntry({ slot: key });
  rememberAddress();
}

/**
 * @param {string} key
 * @param {boolean} removes
 */
export function releaseSlot(key, removes) {
  for (const own of removes ? [key, ADDRESS + key] : []) localStorage.removeItem(own);
  held.get(key)?.();
  held.delete(key);
}

function rememberAddress() {
  const { slot, fragment } = ownEntry();
  if (slot && fragment && localStorage.getItem(slot)) localStorage.setItem(ADDRESS + slot, fragment);
}

addEventListener("pagehide", rememberAddress);
