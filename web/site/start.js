// Loads the app with a bar of progress, and then makes the site work offline.

import { moduleBytes } from "./build.js";
import { claimSlots, element, showFailure } from "./host.js";
import init from "./stone-game.js";

/** @returns {Promise<Blob>} */
async function downloadModule() {
  const response = await fetch("stone-game_bg.wasm");
  if (!response.ok || !response.body) throw new Error(`${response.status} ${response.statusText}`);
  let received = 0;
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(chunk, controller) {
      received += chunk.length;
      element("progress").setAttribute("value", String(received / moduleBytes));
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).blob();
}

try {
  const [module] = await Promise.all([downloadModule(), claimSlots()]);
  // The app takes the keyboard as it starts, which inside a course page is not its to take.
  document.body.inert = window.top !== window;
  await init({ module_or_path: await module.arrayBuffer() });
} catch (cause) {
  showFailure("Stone Game could not be loaded. Check the connection, and reload the page.", String(cause));
}

try {
  await navigator.serviceWorker.register("offline.js", { updateViaCache: "none" });
} catch {
  // Without https, or in a private window, the site only works online.
}
