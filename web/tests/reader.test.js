// A student who cannot see the canvas.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { DESK, PHONE, ROW, activate, button, hears, launch, press, reads, typeInto, visitor } from "./harness.js";

const browser = await launch();
after(() => browser.close());

async function faultsOf(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

for (const [name, device] of [["a desk", DESK], ["a phone", PHONE]]) {
  test(`at ${name}, axe finds no fault in any mode or in a dialog`, async (test) => {
    const page = await (await visitor(test, browser, device)).open(`#piles=${ROW}`);
    for (const key of ["Control+1", "Control+2", "Control+3", "Control+4", "Control+5", "q"]) {
      await press(page, key);
      assert.deepEqual(await faultsOf(page), [], key);
    }
    await page.getByRole("dialog", { name: "Share…" }).waitFor();
  });
}

test("the verdict is read, and each cell's arithmetic is heard", async (test) => {
  const page = await (await visitor(test, browser)).open(`#piles=${ROW}`);
  await reads(page, "First wins by 33");
  const table = page.getByRole("application", { name: /^The table/ });
  await activate(table);
  assert.equal(await page.getAttribute("canvas", "aria-activedescendant"), await table.getAttribute("id"));
  await press(page, "ArrowDown");
  await hears(page, "40 − 2 = 38");
  await typeInto(page, "Row of piles", "1 9 1");
  await hears(page, "Second wins by 7");
});

test("the Lesson is taken, a game is played and an exercise is answered", async (test) => {
  const page = await (await visitor(test, browser)).open(`#piles=${ROW}`);
  await activate(button(page, "Lesson"));
  await hears(page, /^1\. /);
  await activate(button(page, "Next step").first());
  await hears(page, /^2\. /);
  await activate(button(page, "The next pile"));
  await hears(page, "✓ Correct.");

  await activate(button(page, "Play").first());
  await activate(page.getByRole("button", { name: "Pile 0 holds 5" }));
  await hears(page, "Second takes 40 from the left, 5 : 40. Piles left: 6 4.");
  await activate(page.getByRole("button", { name: "Pile 2 holds 6" }));
  await hears(page, /You lose by 33.*The result turned at move 1/);

  await activate(button(page, "Practice"));
  await typeInto(page, "Your answer", "6");
  await activate(button(page, "Check"));
  await hears(page, "Not 6");
  await typeInto(page, "Your answer", "6");
  await activate(button(page, "Check"));
  await hears(page, "The same, 2 times now");
  await activate(button(page, "File"));
  await hears(page, "A menu is open");
});

test("a link announces its screen, and a program is read line by line", async (test) => {
  const page = await (await visitor(test, browser)).open(`#piles=${ROW}&mode=code`);
  await hears(page, "tries your program");
  await typeInto(page, "Program", "def solve(piles):\nreturn 0");
  await press(page, "ArrowUp");
  await hears(page, "def solve(piles):");
  await press(page, "ArrowDown");
  await hears(page, "4 spaces, return 0");
});
