// Serves the built site from a folder of a stock nginx, and drives it in the browser that BROWSER names.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium, firefox } from "playwright-core";

const target = resolve(import.meta.dirname, "../..", process.env.CARGO_TARGET_DIR ?? "target");
const scratch = mkdtempSync(join(tmpdir(), "stone-game-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
const FOLDER = "course/stones/";
const PATIENCE = Number(process.env.PATIENCE ?? 120_000);

export const IS_FIREFOX = process.env.BROWSER === "firefox";
export const DESK = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 }, ...(IS_FIREFOX ? {} : { hasTouch: true, isMobile: true }) };

export const ROW = "5,40,6,4";
export const RIGHT = `from functools import cache
def solve(piles):
    @cache
    def lead(i, j):
        return 0 if i > j else max(piles[i] - lead(i + 1, j), piles[j] - lead(i, j - 1))
    return lead(0, len(piles) - 1)
`;

export const scratchFolder = () => mkdtempSync(join(scratch, "folder-"));

const downloadsPath = scratchFolder();

export const desktop = (...words) => spawnSync(`${target}/debug/stone-game`, words);

function program(...names) {
  const folders = [...process.env.PATH.split(delimiter), "/usr/sbin"];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function launch({ hasGraphics = true } = {}) {
  if (IS_FIREFOX) {
    const firefoxUserPrefs = { "webgl.disabled": !hasGraphics, "webgl.force-enabled": hasGraphics };
    // Firefox has WebGL only on a display, such as that of xvfb-run. Playwright 1.65 and later cannot drive its ESR.
    const executablePath = process.env.FIREFOX ?? program("firefox-esr", "firefox");
    return firefox.launch({ channel: "moz-firefox", executablePath, firefoxUserPrefs, downloadsPath, headless: false });
  }
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? program("chromium"),
    args: ["--disable-quic", hasGraphics ? "--enable-unsafe-swiftshader" : "--disable-3d-apis"],
  });
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** `folder` is this server's own copy of the site, which a test may change. */
export async function serve() {
  const [root, port] = [scratchFolder(), await freePort()];
  const folder = join(root, FOLDER);
  cpSync(join(target, "site"), folder, { recursive: true, preserveTimestamps: true });
  const buffers = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${root};`);
  writeFileSync(
    join(root, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
    http {
      include /etc/nginx/mime.types; default_type application/octet-stream; gzip on;
      access_log off; log_not_found off; ${buffers.join(" ")}
      server { listen 127.0.0.1:${port}; root ${root}; }
    }`,
  );
  const nginx = spawn(program("nginx"), ["-p", root, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
  const address = `http://127.0.0.1:${port}/${FOLDER}`;
  await until(() => fetch(address).catch(() => false), "nginx");
  return { address, folder, stop: () => nginx.kill() };
}

/** A new visitor, whose test fails if a request leaves the site or a script throws. */
export async function visitor(test, browser, device = DESK) {
  const [site, context] = await Promise.all([serve(), browser.newContext(device)]);
  const [requests, errors] = [[], []];
  context.setDefaultTimeout(PATIENCE);
  context.on("request", (request) => requests.push(request.url()));
  context.on("weberror", (error) => errors.push(error.error().message));
  test.after(async () => {
    await context.close();
    site.stop();
    assert.deepEqual(requests.filter((url) => !url.startsWith(site.address) && !/^(blob|data):/.test(url)), []);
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
  await page.waitForSelector("#mirror > *", { state: "attached" });
  await page.waitForSelector("#notice", { state: "hidden" });
  return settle(page);
}

/** Lets the app draw what the last key or tap has changed. */
export async function settle(page) {
  for (let frame = 0; frame < 6; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
  return page;
}

export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await settle(page);
  }
}

/** The name of a line in a menu goes on with its key. */
export const button = (page, name) => page.getByRole("button", { name, exact: !name.endsWith("…") });

/** As a screen reader does it, with no pointer. */
export async function activate(control) {
  await control.dispatchEvent("click");
  await settle(control.page());
}

/** With the mouse, on the canvas under the control. */
export async function click(control) {
  await control.waitFor();
  await sleep(300);
  await control.click({ force: true, delay: 50 });
  await settle(control.page());
}

/** In place of what the box holds. */
export async function typeInto(page, name, text) {
  await activate(page.getByRole("textbox", { name }).last());
  await press(page, "Control+a");
  await page.keyboard.type(text);
  await settle(page);
}

export const reads = (page, words) => page.locator("#mirror").getByText(words).first().waitFor({ state: "attached" });

export const hears = (page, words) => page.getByRole("log").getByText(words).first().waitFor({ state: "attached" });

export async function until(isSo, what) {
  const deadline = Date.now() + PATIENCE;
  while (!(await isSo())) {
    assert.ok(Date.now() < deadline, `It never came: ${what}`);
    await sleep(100);
  }
}

/** Waits for a field of the address. */
export function shows(page, field, value) {
  const fields = async () => new URLSearchParams(await page.evaluate(() => location.hash.slice(1)).catch(() => "wait"));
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

/** Firefox's driver does not tell of a download that a script starts, so its folder is watched. */
async function downloadedByFirefox(act) {
  const before = readdirSync(downloadsPath);
  const isWhole = (name) => !name.endsWith(".part") && statSync(join(downloadsPath, name)).size > 0;
  const newest = () => readdirSync(downloadsPath).find((name) => !before.includes(name) && isWhole(name));
  await act();
  await until(newest, "the download");
  return { name: newest(), text: readFileSync(join(downloadsPath, newest()), "utf8") };
}

export async function downloaded(page, act) {
  if (IS_FIREFOX) return downloadedByFirefox(act);
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  const path = await download.path();
  return { name: download.suggestedFilename(), path, text: readFileSync(path, "utf8") };
}
