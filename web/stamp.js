// Tells a built site its version, its files and its size. usage: node web/stamp.js SITE

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const site = process.argv[2];
/** @param {string} file */
const read = (file) => readFileSync(`${site}/${file}`);

writeFileSync(`${site}/build.js`, `export const moduleBytes = ${read("stone-game_bg.wasm").length};\n`);
const files = readdirSync(site, { recursive: true, encoding: "utf8" })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => statSync(`${site}/${file}`).isFile())
  .sort();

/** @param {string[]} some */
const versionOf = (some) => createHash("sha256").update(Buffer.concat(some.map(read))).digest("hex").slice(0, 16);
const python = files.filter((file) => file.startsWith("python/py"));
const kept = ["./", ...files.filter((file) => !python.includes(file) && !/^(notices\/|offline\.js)/.test(file))];
const worker = read("offline.js")
  .toString()
  .replace('VERSION = ""', `VERSION = "${versionOf(files)}"`)
  .replace('PYTHON = ""', `PYTHON = "${versionOf(python)}"`)
  .replace("FILES = []", `FILES = ${JSON.stringify(kept)}`);
writeFileSync(`${site}/offline.js`, worker);

const first = files.filter((file) => !file.includes("/"));
const bytes = first.reduce((sum, file) => sum + gzipSync(read(file)).length, 0);
console.log(`Wrote ${site}. The first frame needs ${(bytes / 1e6).toFixed(2)} MB, gzipped.`);
