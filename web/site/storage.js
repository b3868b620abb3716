// What is kept from one visit to the next. Each tab has a slot for its game, and holds its lock.

const SLOTS = "stone-game:/recovery/";
// After a reload, the page before may take a moment to let go.
const MILLISECONDS_FOR_OWN_LOCK = 500;

/** @type {Map<string, () => void>} How to release each slot that this tab holds. */
const held = new Map();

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
    const own = sessionStorage.getItem(SLOTS);
    // Without https there are no locks, so no tab can tell that another has been closed.
    if (!navigator.locks) return void (own && held.set(own, () => {}));
    if (own && (await claim(own, { signal: AbortSignal.timeout(MILLISECONDS_FOR_OWN_LOCK) }))) return;
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(SLOTS));
    for (const key of keys.sort().reverse()) await claim(key, { ifAvailable: true });
  } catch {
    // Storage is forbidden, which the app says when it first writes.
  }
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
  sessionStorage.setItem(SLOTS, key);
}

/**
 * @param {string} key
 * @param {boolean} removes
 */
export function releaseSlot(key, removes) {
  if (removes) localStorage.removeItem(key);
  held.get(key)?.();
  held.delete(key);
}
