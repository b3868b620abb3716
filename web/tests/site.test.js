// Hosts, files, links and storage.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import {
  DESK, IS_FIREFOX, PHONE, RIGHT, ROW, activate, button, click, desktop, downloaded, drop, hears, launch, press, reads,
  scratchFolder, settle, shows, started, stores, typeInto, until, visitor,
} from "./harness.js";

const browser = await launch();
after(() => browser.close());

// Firefox's driver cannot choose a folder, set a permission, or go full screen.
const IN_CHROMIUM = { skip: IS_FIREFOX };

function writtenByTheDesktop(name, ...words) {
  const file = join(scratchFolder(), name);
  desktop(...words, file);
  return readFileSync(file, "utf8");
}

function rewrite(site, name, change) {
  const file = join(site.folder, name);
  writeFileSync(file, change(readFileSync(file, "utf8")));
}

const take = (page, pile) => click(page.getByRole("button", { name: `Pile ${pile} holds` }));

for (const [name, device] of [["a desk", DESK], ["a phone", PHONE]]) {
  test(`at ${name}, a link opens its game, a move is played and a reload keeps it`, async (test) => {
    const { open, requests } = await visitor(test, browser, device);
    const page = await open(`#piles=${ROW}&mode=play`);
    const entries = await page.evaluate(() => history.length);
    await take(page, 3);
    await shows(page, "moves", "RL");
    await page.reload();
    await take(await started(page), 2);
    await reads(page, /^You /);
    assert.equal(await page.evaluate(() => history.length), entries);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), device.viewport.width);
    assert.deepEqual(requests.filter((url) => url.includes("pyodide")), []);
  });
}

test("Back and Forward return to what was there, with no question", async (test) => {
  const page = await (await visitor(test, browser)).open(`#piles=${ROW}&mode=play`);
  await press(page, "ArrowRight");
  await shows(page, "moves", "RL");
  const go = async (act, piles, moves) => {
    await Promise.all([page.waitForEvent("load"), page.evaluate(act)]);
    await shows(await started(page), "piles", piles);
    await shows(page, "moves", moves);
    assert.equal(await page.getByRole("dialog").count(), 0);
  };
  await go(() => void (location.hash = "#piles=9,1,2,3&mode=play"), "9,1,2,3", null);
  await press(page, "ArrowLeft");
  await shows(page, "moves", "LR");
  await go(() => history.back(), ROW, "RL");
  await go(() => history.forward(), "9,1,2,3", "LR");
});

test("the address that the app wrote brings back what it does not hold", async (test) => {
  const { open } = await visitor(test, browser);
  const page = await open();
  await typeInto(page, "Row of piles", "71 72");
  await activate(button(page, "Title, question and notes"));
  await typeInto(page, "Notes", "Ask Ada first");
  await stores(page, "Ask Ada first");
  await shows(page, "piles", "71,72");
  const fragment = await page.evaluate(() => location.hash);
  await page.goto("about:blank");
  const again = await open(fragment);
  await activate(button(again, "Title, question and notes"));
  await reads(again, "Ask Ada first");
});

test("a title in a link stays text, and a faulty link is explained", async (test) => {
  const { open } = await visitor(test, browser);
  assert.match(await (await open(`#piles=${ROW}&title=%3Cb%3EBold`)).title(), /^<b>Bold/);
  await reads(await open("#piles=5&rules=plya"), "“plya”");
});

test("letters that the first frame lacks are drawn once the whole fonts have come", async (test) => {
  const drawn = async (hasWholeFonts) => {
    const { open, site } = await visitor(test, browser);
    if (!hasWholeFonts) rmSync(join(site.folder, "fonts"), { recursive: true });
    const page = await open(`#piles=${ROW}&question=${encodeURIComponent("Кто выиграет?")}`);
    if (hasWholeFonts) await page.waitForFunction(() => navigator.serviceWorker.controller);
    return (await settle(page)).screenshot();
  };
  assert.ok(!(await drawn(true)).equals(await drawn(false)));
});

async function exported(page, name) {
  await activate(page.getByRole("dialog").getByRole("button", { name: /^Save as/ }));
  await typeInto(page, "File name", name);
  return downloaded(page, () => press(page, "Enter"));
}

test("a download is the file that the desktop writes, under the name that was typed", async (test) => {
  const page = await (await visitor(test, browser)).open(`#piles=${ROW}`);
  await press(page, "Control+s");
  await typeInto(page, "File name", "week 3");
  const game = await downloaded(page, () => press(page, "Enter"));
  assert.deepEqual([game.name, game.text], ["week 3.ron", writtenByTheDesktop("game.ron", "solve", ROW, "--save")]);
  await hears(page, "“week 3.ron”");
  await press(page, "Control+e");
  await activate(button(page, "SVG"));
  const figure = await exported(page, "figure");
  assert.deepEqual([figure.name, figure.text], ["figure.svg", writtenByTheDesktop("table.svg", "export", ROW, "-o")]);
});

test("a typed formula is worked out, goes into the address, and a picture of its calls is exported", async (test) => {
  const page = await (await visitor(test, browser)).open(`#piles=${ROW}`);
  await press(page, "Shift+E");
  await typeInto(page, "Recurrence", "F(k) = k if k < 2 else F(k-1) + F(k-2)\nanswer = F(4)");
  await reads(page, "The answer is 3");
  await shows(page, "formula", "F(k) = k if k < 2 else F(k-1) + F(k-2)\nanswer = F(4)");
  await activate(button(page, "Done"));
  await press(page, "v", "Control+e");
  await activate(button(page, "SVG"));
  const figure = await exported(page, "figure");
  assert.match(figure.text, /With no memo: 9 calls/);
});

test("progress and programs are carried to another browser in a file", async (test) => {
  const school = await (await visitor(test, browser)).open(`#piles=${ROW}&mode=code`);
  await drop(school, "mine.py", RIGHT);
  await activate(button(school, "File"));
  const { name, text } = await downloaded(school, () => activate(button(school, "Save my progress…")));
  const home = await (await visitor(test, browser)).open(`#piles=${ROW}&mode=code`);
  await drop(home, name, text);
  await reads(home, "def lead(i, j)");
});

test("programs get the verdicts that they get on the desktop", IN_CHROMIUM, async (test) => {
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
  const page = await (await visitor(test, browser)).open(`#piles=${ROW}`);
  await activate(button(page, "File"));
  await activate(button(page, "Mark a class…"));
  // A new dialog moves into its place, so the first click may miss.
  let chooser;
  page.once("filechooser", (own) => (chooser = own));
  await until(async () => {
    await click(button(page, "Choose a folder…"));
    await sleep(2000);
    return chooser;
  }, "the browser's dialog");
  await chooser.setFiles(folder);
  await activate(page.getByRole("button", { name: /^Mark \d students/ }));
  const save = button(page, "Save marks and feedback…");
  // The endless program is waited for more than once, and each time Python is loaded afresh.
  await save.waitFor({ timeout: 600_000 });
  const marks = await downloaded(page, () => activate(save));
  const verdicts = (csv) => csv.trim().split("\n").map((line) => line.split(",").slice(1, 3).join());
  const desktops = writtenByTheDesktop("marks.csv", "check", folder, "--csv");
  spawnSync("python3", ["-m", "zipfile", "-e", marks.path, join(folder, "unpacked")]);
  assert.deepEqual(verdicts(readFileSync(join(folder, "unpacked/marks.csv"), "utf8")), verdicts(desktops));
  assert.equal(verdicts(desktops).length, 5);
});

test("a failed download of Python is told, and Try again runs the program", async (test) => {
  const { open, site } = await visitor(test, browser);
  const [file, away] = ["python/python_stdlib.zip.packed", "away"].map((name) => join(site.folder, name));
  renameSync(file, away);
  const page = await open(`#piles=${ROW}&mode=code`);
  await drop(page, "mine.py", RIGHT);
  await activate(button(page, "Run"));
  await hears(page, "Python could not be loaded");
  renameSync(away, file);
  await activate(button(page, "Try again"));
  await hears(page, "✓ Right");
});

test("two tabs each keep their own game, and write only the settings that they have changed", async (test) => {
  const { open } = await visitor(test, browser);
  const tabs = [await open(), await open()];
  for (const [page, row, key, setting] of [
    [tabs[0], "71,72", "Control+d", "theme: Dark"],
    [tabs[1], "81,82", "Control+=", "zoom: 1.125"],
  ]) {
    await page.bringToFront();
    await typeInto(page, "Row of piles", row);
    await press(page, "Enter", key);
    await stores(page, row);
    await stores(page, setting);
  }
  await tabs[0].close();
  await shows(await open(`#piles=${ROW}`), "piles", ROW);
  await tabs[1].bringToFront();
  await tabs[1].reload();
  await shows(await started(tabs[1]), "piles", "81,82");
  await stores(tabs[1], "71,72");
  await stores(tabs[1], "theme: Dark");
});

test("after one visit it works offline, with a dropped program kept, and a new version gets through", async (test) => {
  const { open, site } = await visitor(test, browser, PHONE);
  const page = await open(`#piles=${ROW}&mode=code`);
  await drop(page, "mine.py", RIGHT);
  await stores(page, "def lead(i, j)");
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  rewrite(site, "offline.js", (text) => text.replace('VERSION = "', 'VERSION = "next'));
  rewrite(site, "index.html", (text) => text.replace("<html", '<html id="next"'));
  await page.reload();
  const isNext = async () => (await caches.keys()).every((name) => name.includes("next"));
  await until(() => page.evaluate(isNext), "the new version");

  site.stop();
  await page.reload();
  await reads(await started(page), "def lead(i, j)");
  assert.equal(await page.getAttribute("html", "id"), "next");
});

test("the app's keys are kept from the browser, and the browser's from the app", async (test) => {
  const page = await (await visitor(test, browser)).open(`#piles=${ROW}`);
  const isTaken = (init) => !document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true }));
  assert.ok(await page.evaluate(isTaken, { key: "3", code: "Digit3", ctrlKey: true }));
  await shows(page, "mode", "play");
  assert.ok(!(await page.evaluate(isTaken, { key: "F5", code: "F5" })));
  await press(await settle(page), "F1");
  await reads(page, "Shift+F5");
  assert.equal(await page.getByText(/^(Ctrl\+N|F5)$/).count(), 0);
  await press(page, "Escape");
  await button(page, "Present").waitFor();
});

test("leaving full screen does not end the class", IN_CHROMIUM, async (test) => {
  const page = await (await visitor(test, browser)).open(`#piles=${ROW}`);
  await press(page, "Shift+F5");
  await page.waitForFunction(() => document.fullscreenElement);
  await page.evaluate(() => document.exitFullscreen());
  await settle(page);
  await page.mouse.move(300, 300);
  await activate(button(page, "Leave"));
  await button(page, "Present").waitFor();
});

test("Share says that the link is copied only when it is", async (test) => {
  const { open, site } = await visitor(test, browser);
  const page = await open(`#piles=${ROW}`);
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("Not allowed"));
    document.execCommand = () => false;
  });
  await press(page, "q");
  await hears(page, "refused to copy");
  await reads(page, `${site.address}#piles=${ROW}`);
  await page.evaluate(() => delete navigator.clipboard.writeText && delete document.execCommand);
  await click(button(page, "Copy again"));
  await hears(page, "The link is copied");
});

test("a frame leaves the keyboard and the wheel to its page, and offers a tab of its own", async (test) => {
  const { site, context } = await visitor(test, browser);
  const frame = `<iframe src="index.html#piles=${ROW}" width="1100" height="600"></iframe>`;
  writeFileSync(join(site.folder, "course.html"), `<input autofocus><br>${frame}<button id="next">Next</button><div style="height: 4000px"></div>`);
  const page = await context.newPage();
  await page.goto(`${site.address}course.html`);
  const app = await started(page.frames()[1]);
  await page.keyboard.type("mine");
  assert.equal(await page.inputValue("input"), "mine");
  const isPast = () => page.evaluate(() => document.activeElement.id === "next");
  for (let tabs = 0; tabs < 6 && !(await isPast()); tabs++) await page.keyboard.press("Tab");
  assert.ok(await isPast());
  await page.mouse.move(500, 400);
  await page.mouse.wheel(0, 200);
  await page.waitForFunction(() => scrollY > 0);
  const [tab] = await Promise.all([context.waitForEvent("page"), app.getByRole("link", { name: "Open in its own tab" }).click()]);
  await reads(await started(tab), "First wins by 33");
});

test("a reload of the course page keeps the game in its frame", async (test) => {
  const { site, context } = await visitor(test, browser);
  writeFileSync(join(site.folder, "course.html"), `<iframe src="index.html#piles=${ROW}&mode=play" width="1100" height="700"></iframe>`);
  const page = await context.newPage();
  await page.goto(`${site.address}course.html`);
  const app = await started(page.frames()[1]);
  await app.getByRole("button", { name: "Pile 3 holds" }).dispatchEvent("click");
  await app.waitForFunction(() => Object.values(localStorage).some((text) => text.includes('"RL"')));
  await page.reload();
  await reads(await started(page.frames()[1]), "with 2 piles left");
});

test("without WebGL the page says so", async (test) => {
  const plain = await launch({ hasGraphics: false });
  const { site, context } = await visitor(test, plain);
  test.after(() => plain.close());
  const page = await context.newPage();
  await page.goto(site.address);
  assert.ok(await page.waitForSelector("text=needs WebGL"));
});
