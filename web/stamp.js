// Packs a built site's large files, and tells it its version. usage: node web/stamp.js SITE

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { gzipAsync as zopfli } from "@gfx/zopfli";

process.chdir(process.argv[2]);
const listFiles = () =>
  readdirSync(".", { recursive: true, encoding: "utf8" })
    .filter((file) => statSync(file).isFile())
    .map((file) => file.replaceAll("\\", "/"))
    .sort();
/** @param {string} file */
const isPython = (file) => file.startsWith("python/py");
/** @param {string[]} files */
const versionOf = (files) =>
  files.reduce((hash, file) => hash.update(file).update(readFileSync(file)), createHash("sha256")).digest("hex").slice(0, 16);
/**
 * @param {string} file
 * @param {(text: string) => string} change
 */
const rewrite = (file, change) => writeFileSync(file, change(readFileSync(file, "utf8")));

const version = versionOf(listFiles());
/** @type {Record<string, number>} */
const sizes = {};
for (const file of listFiles().filter((file) => /\.(wasm|zip|json|ttf)$/.test(file))) {
  const bytes = readFileSync(file);
  // Zopfli saves a twentieth and takes long, so it is kept for what the first frame waits for.
  const isUrgent = !file.includes("/") && !process.env.QUICK;
  const packed = isUrgent ? await zopfli(bytes, { numiterations: 1 }) : gzipSync(bytes, { level: process.env.QUICK ? 1 : 9 });
  // A host might unpack a file that ends in .gz on its way.
  writeFileSync(`${file}.packed`, packed);
  rmSync(file);
  sizes[file] = packed.length;
}
writeFileSync("build.js", `export const version = "${version}";\nexport const sizes = ${JSON.stringify(sizes)};\n`);

const files = listFiles();
for (const file of files.filter((file) => /\.(js|html)$/.test(file) && !isPython(file))) {
  rewrite(file, (text) => text.replace(/((?:from |import |src=)["'][\w./-]+\.js)(["'])/g, `$1?${version}$2`));
}
const kept = ["./", ...files.filter((file) => !isPython(file) && !/^(notices\/|offline\.js)/.test(file))];
rewrite("offline.js", (text) =>
  text
    .replace('VERSION = ""', `VERSION = "${version}"`)
    .replace('PYTHON = ""', `PYTHON = "${versionOf(files.filter(isPython))}"`)
    .replace("FILES = []", `FILES = ${JSON.stringify(kept)}`),
);

const bytes = files.filter((file) => !file.includes("/")).reduce((sum, file) => sum + statSync(file).size, 0);
console.log(`Wrote ${process.argv[2]}. The first frame needs ${(bytes / 1e6).toFixed(2)} MB.`);
