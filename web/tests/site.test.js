import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import {
  DESK, PHONE, desktop, downloaded, drop, launch, press, scratchFolder, settle, shows, started, stores, until, visitor,
} from "./harness.js";

const browser = await launch();
after(() => browser.close());

const ROW = "5,40,6,4";
const RIGHT = `from functools import cache
def solve(piles):
    @cache
    def lead(i, j):
        return 0 if i > j else max(piles[i] - lead(i + 1, j), piles[j] - lead(i, j - 1))
    return lead(0, len(piles) - 1)
`;

// A canvas has no labels to find things by, so these are places at the harness's two sizes.
const AT_A_DESK = { fileMenu: [35, 22], markFolder: [120, 214], saveMarks: [260, 514], svg: [298, 194], export: [258, 698] };
const ON_A_PHONE = { takeRight: [290, 480], exploreTab: [100, 26] };

async function click(page, place) {
  await page.mouse.click(...AT_A_DESK[place], { delay: 50 });
  await settle(page);
}

async function tap(page, place) {
  await page.touchscreen.tap(...ON_A_PHONE[place]);
  await settle(page);
}

async function typeRow(page, row) {
  await press(page, "e");
  await page.keyboard.insertText(row);
  await press(await settle(page), "Enter");
}

function writtenByTheDesktop(name, ...words) {
  const file = join(scratchFolder(), name);
  desktop(...words, file);
  return readFileSync(file, "utf8");
}

for (const [name, device, takeRight] of [
  ["a desk", DESK, (page) => press(page, "ArrowRight")],
  ["a phone", PHONE, (page) => tap(page, "takeRight")],
]) {
  test(`at ${name}, a link opens its game, a move is played and a reload keeps it`, async (test) => {
    const { open, requests } = await visitor(test, browser, device);
    const page = await open(`#piles=${ROW}&mode=play`);
    const entries = await page.evaluate(() => history.length);
    await takeRight(page);
    await shows(page, "moves", "RL");
    await page.reload();
    await takeRight(await started(page));
    await shows(page, "moves", "RLRL");
    assert.equal(await page.evaluate(() => history.length), entries);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), device.viewport.width);
    assert.deepEqual(requests.filter((url) => url.includes("pyodide")), []);
  });
}

test("a link that is refused leaves the game and its address as they were", async (test) => {
  const { open, site } = await visitor(test, browser, DESK);
  const page = await open(`#piles=${ROW}&mode=play`);
  await press(page, "ArrowRight");
  await shows(page, "moves", "RL");
  await page.goto(`${site.address}#piles=1,2,3`);
  await press(await settle(page), "Escape");
  await shows(page, "moves", "RL");
});

test("a title in a link stays text", async (test) => {
  const page = await (await visitor(test, browser, DESK)).open(`#piles=${ROW}&title=%3Cb%3EBold`);
  assert.match(await page.title(), /^<b>Bold/);
});

test("a download is the file that the desktop writes", async (test) => {
  const page = await (await visitor(test, browser, DESK)).open(`#piles=${ROW}`);
  const game = await downloaded(page, () => press(page, "Control+s"));
  assert.equal(game.toString(), writtenByTheDesktop("game.ron", "solve", ROW, "--save"));
  await press(page, "Control+e");
  await click(page, "svg");
  const figure = await downloaded(page, () => click(page, "export"));
  assert.equal(figure.toString(), writtenByTheDesktop("table.svg", "export", ROW, "-o"));
});

test("programs get the verdicts that they get on the desktop", async (test) => {
  const folder = scratchFolder();
  const programs = {
    "endless.py": "def solve(piles):\n    while True: pass\n",
    "error.py": "import builtins\nbuiltins.max = min\ndef solve(piles):\n    return piles[9]\n",
    "student2.py": RIGHT,
    "student10.py": RIGHT.replace("max(", "min("),
    "venv/pyvenv.cfg": "",
    "venv/installed.py": RIGHT,
  };
  mkdirSync(join(folder, "venv"));
  for (const [name, code] of Object.entries(programs)) writeFileSync(join(folder, name), code);
  const page = await (await visitor(test, browser, DESK)).open(`#piles=${ROW}`);
  await click(page, "fileMenu");
  await click(page, "markFolder");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Enter")]);
  await chooser.setFiles(folder);

  // Nothing outside the canvas tells when the marks are ready, so their button is tried until it is there.
  let download;
  page.on("download", (file) => (download = file));
  await until(async () => download ?? (await sleep(3000), await click(page, "saveMarks")), "the marks");
  const marks = readFileSync(await download.path(), "utf8");
  const verdicts = (csv) => csv.trim().split("\n").map((line) => line.split(",").slice(1, 3).join());
  const desktops = writtenByTheDesktop("marks.csv", "check", folder, "--csv");
  assert.deepEqual(verdicts(marks), verdicts(desktops));
  assert.equal(verdicts(desktops).length, 5);
});

test("two tabs each keep their own game, and a link does not destroy one", async (test) => {
  const { open } = await visitor(test, browser, DESK);
  const tabs = new Map();
  for (const row of ["71,72", "81,82"]) {
    tabs.set(row, await open());
    await typeRow(tabs.get(row), row);
    await stores(tabs.get(row), row);
  }
  await tabs.get("71,72").close();
  await shows(await open(`#piles=${ROW}`), "piles", ROW);
  const second = tabs.get("81,82");
  await second.bringToFront();
  await second.reload();
  await shows(await started(second), "piles", "81,82");
  await stores(second, "71,72");
});

test("after one visit it works offline, with a dropped program kept, and a new version gets through", async (test) => {
  const { open, site, context } = await visitor(test, browser, PHONE);
  const page = await open(`#piles=${ROW}&mode=code`);
  await drop(page, "mine.py", RIGHT);
  await stores(page, "def lead(i, j)");
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  const served = async (name) => (await fetch(site.address + name)).text();
  site.changed.set("offline.js", (await served("offline.js")).replace('VERSION = "', 'VERSION = "next'));
  site.changed.set("index.html", (await served("")).replace("<html", '<html id="next"'));
  await page.reload();
  const isNext = async () => (await caches.keys()).every((name) => name.includes("next"));
  await until(() => page.evaluate(isNext), "the new version");

  site.stop();
  await context.setOffline(true);
  await page.reload();
  await tap(await started(page), "exploreTab");
  await shows(page, "mode", null);
  assert.equal(await page.getAttribute("html", "id"), "next");
});

test("in a frame it leaves the keyboard and the wheel to the page", async (test) => {
  const { site, context } = await visitor(test, browser, DESK);
  const frame = `<iframe src="index.html#piles=${ROW}" width="1100" height="600"></iframe>`;
  site.changed.set("course.html", `<input autofocus><br>${frame}<div style="height: 4000px"></div>`);
  const page = await context.newPage();
  await page.goto(`${site.address}course.html`);
  await started(page.frames()[1]);
  await page.keyboard.type("mine");
  assert.equal(await page.inputValue("input"), "mine");
  await page.mouse.move(500, 400);
  await page.mouse.wheel(0, 200);
  await page.waitForFunction(() => scrollY > 0);
});

test("without WebGL the page says so", async (test) => {
  const plain = await launch("--disable-3d-apis");
  const { site, context } = await visitor(test, plain, DESK);
  test.after(() => plain.close());
  const page = await context.newPage();
  await page.goto(site.address);
  assert.ok(await page.waitForSelector("text=needs WebGL"));
});
