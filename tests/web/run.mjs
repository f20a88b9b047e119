/** Bundles tests/web/*.test.ts, or those whose names hold an argument, and runs them under Node. */

import { spawnSync } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
import { build } from "esbuild";

const OUT = ".cache/web-tests";
const wanted = process.argv.slice(2);
const entryPoints = readdirSync("tests/web")
  .filter((name) => name.endsWith(".test.ts"))
  .map((name) => `tests/web/${name}`)
  .filter((path) => wanted.length === 0 || wanted.some((part) => path.includes(part)));
if (entryPoints.length === 0) throw new Error(`No test file matches ${wanted.join(" or ")}`);

rmSync(OUT, { recursive: true, force: true });
await build({
  entryPoints,
  outdir: OUT,
  outExtension: { ".js": ".mjs" },
  bundle: true,
  loader: { ".lazy.css": "text" },
  platform: "node",
  format: "esm",
  sourcemap: "inline",
});
const files = readdirSync(OUT).map((name) => `${OUT}/${name}`);
const options = ["--enable-source-maps", "--test", "--test-reporter=spec"];
process.exit(spawnSync(process.execPath, [...options, ...files], { stdio: "inherit" }).status ?? 1);
