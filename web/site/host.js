// All that the app asks of its page. `src/platform/web/host.rs` is the other side.

export { showLink, ownLink, siteAddress, takeNewLink } from "./address.js";
export { download, pickFiles, takeDroppedFile } from "./files.js";
export { endIdleHelpers, takeHelper } from "./helpers.js";
export { canvas, element, hasStarted, isFullscreen, showFailure, showWindow } from "./page.js";
export { claimedSlots, claimSlots, newSlot, releaseSlot, storedText, storeText, writeSlot } from "./storage.js";
