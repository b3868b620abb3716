// Makes exports, in the site's second module.

import init from "./export-worker.js";

/** @type {(task: string) => unknown} */
let answer;

// The module calls both.
Object.assign(globalThis, {
  /** @param {typeof answer} own */
  answerWith: (own) => (answer = own),
  /** @param {number} fraction */
  tellProgress: (fraction) => postMessage({ fraction }),
});
const started = init();

addEventListener("message", async ({ data }) => {
  try {
    await started;
    postMessage({ answer: answer(data) });
  } catch (cause) {
    postMessage({ failure: String(cause) });
  }
});
