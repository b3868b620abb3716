// The page around the canvas.

/** @type {() => void} */
let repaint = () => {};
let wasPresenting = false;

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
    if (window.top === window) canvas().focus();
    else raiseShield();
  });
}

/** Until it is clicked, a frame leaves the keyboard, the wheel and a finger to the page around it. */
function raiseShield() {
  const shield = element("#shield");
  shield.hidden = false;
  shield.addEventListener("click", () => {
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
export function isFullscreen() {
  return Boolean(document.fullscreenElement);
}

document.addEventListener("fullscreenchange", wake);
// A clicker sends F5 to start, which must not reload the page. Ctrl+R still does.
document.addEventListener("keydown", (event) => /^F[1259]$/.test(event.key) && event.preventDefault(), true);
