// The page around the canvas.

/** @type {() => void} */
let repaint = () => {};
let wasPresenting = false;
/** @type {boolean | undefined} */
let copied;

/**
 * @param {string} selector
 * @returns {HTMLElement}
 */
export function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @returns {HTMLElement} */
export function canvas() {
  return element("canvas");
}

/** Makes the app look for what has arrived. */
export function wake() {
  repaint();
}

/** @param {() => void} requestRepaint */
export function hasStarted(requestRepaint) {
  repaint = requestRepaint;
  // By then the app has finished taking the keyboard.
  requestAnimationFrame(() => {
    document.body.inert = false;
    element("#notice").hidden = !element("#cause").textContent;
    if (isFramed()) raiseShield();
    else canvas().focus();
  });
}

/** Until it is clicked, a frame leaves the keyboard, the wheel and a finger to the page around it. */
function raiseShield() {
  const shield = element("#shield");
  shield.hidden = false;
  // Tab would go round in the app for ever, so it stops at the shield's button.
  canvas().tabIndex = -1;
  element("#own-tab").addEventListener("click", () => element("#own-tab").setAttribute("href", location.href));
  element("#enter").addEventListener("click", () => {
    shield.hidden = true;
    canvas().focus({ preventScroll: true });
  });
  addEventListener("blur", () => (shield.hidden = false));
}

/**
 * @param {string} words
 * @param {string} cause
 */
export function showFailure(words, cause) {
  document.body.inert = false;
  element("#words").textContent = words;
  element("#cause").textContent = cause;
  element("progress").hidden = true;
  element("#notice").hidden = false;
}

/**
 * @param {string} title
 * @param {boolean} isPresenting
 */
export function showWindow(title, isPresenting) {
  if (document.title !== title) document.title = title;
  if (isPresenting === wasPresenting) return;
  wasPresenting = isPresenting;
  // Where the browser refuses, Present still works inside the page.
  const change = isPresenting ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
  change?.catch(() => {});
}

/** @returns {boolean} */
export function isInPresent() {
  return wasPresenting;
}

/** @returns {boolean} */
export function isFramed() {
  return window.top !== window;
}

/** @param {string} text */
export async function copyText(text) {
  copied = undefined;
  try {
    await navigator.clipboard.writeText(text);
    copied = true;
  } catch {
    // Over plain http, and in a frame that was not allowed the clipboard, only the old way is left.
    /** @param {ClipboardEvent} event */
    const fill = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
      event.stopPropagation();
    };
    await Promise.resolve();
    addEventListener("copy", fill, true);
    copied = document.execCommand("copy");
    removeEventListener("copy", fill, true);
  }
  wake();
}

/** @returns {boolean | undefined} Nothing until the browser has answered. */
export function hasCopied() {
  return copied;
}
