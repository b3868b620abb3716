// Serves the built site from a folder of a host, and drives it in Chromium.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

const target = resolve(import.meta.dirname, "../..", process.env.CARGO_TARGET_DIR ?? "target");
const FOLDER = "/course/stones/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm" };

export const DESK = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const scratchFolder = () => mkdtempSync(join(tmpdir(), "stone-game-"));

export const desktop = (...words) => spawnSync(`${target}/debug/stone-game`, words);

export function launch(...args) {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
    args: ["--enable-unsafe-swiftshader", "--disable-quic", ...args],
  });
}

/** `changed` holds files that are served in the place of the site's own. */
export async function serve() {
  const changed = new Map();
  const server = createServer((request, response) => {
    const name = request.url.replace(FOLDER, "") || "index.html";
    const file = join(target, "site", name);
    const isThere = request.url.startsWith(FOLDER) && (changed.has(name) || existsSync(file));
    response.writeHead(isThere ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(isThere ? (changed.get(name) ?? readFileSync(file)) : "");
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  const stop = () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${server.address().port}${FOLDER}`, changed, stop };
}

/** A new visitor, whose test fails if a request leaves the site or a script throws. */
export async function visitor(test, browser, device) {
  const [site, context] = await Promise.all([serve(), browser.newContext(device)]);
  const [requests, errors] = [[], []];
  context.setDefaultTimeout(120_000);
  context.on("request", (request) => requests.push(request.url()));
  context.on("weberror", (error) => errors.push(error.error().message));
  test.after(async () => {
    await context.close();
    site.stop();
    assert.deepEqual(requests.filter((url) => !url.startsWith(site.address) && !url.startsWith("blob:")), []);
    assert.deepEqual(errors, []);
  });
  const open = async (fragment = "") => {
    const page = await context.newPage();
    await page.goto(site.address + fragment);
    return started(page);
  };
  return { site, context, requests, open };
}

export async function started(page) {
  await page.waitForSelector("#notice", { state: "hidden" });
  return settle(page);
}

/** Lets the app draw what the last key or tap has changed. */
export async function settle(page) {
  for (let frame = 0; frame < 12; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
  return page;
}

export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await settle(page);
  }
}

export async function until(isSo, what) {
  const deadline = Date.now() + 300_000;
  while (!(await isSo())) {
    assert.ok(Date.now() < deadline, `It never came: ${what}`);
    await sleep(100);
  }
}

/** The canvas has no text to read, but the address follows the game. */
export function shows(page, field, value) {
  const fields = async () => new URLSearchParams(await page.evaluate(() => location.hash.slice(1)));
  return until(async () => (await fields()).get(field) === value, `${field}=${value}`);
}

export function stores(page, words) {
  return until(async () => (await page.evaluate(() => Object.values(localStorage).join())).includes(words), words);
}

export async function drop(page, name, text) {
  const send = ([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  };
  await page.evaluate(send, [name, text]);
  await settle(page);
}

export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return readFileSync(await download.path());
}
