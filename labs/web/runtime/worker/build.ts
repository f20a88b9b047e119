/** Runs one Python script for the build, in Pyodide, and lists the files that it read. */

import { readFileSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import type { Folder } from "../protocol";
import { boot } from "./boot";

interface Job {
  loader: string;
  wasm: string;
  /** Here each file on disk is a pack of its own. */
  files: string[];
  tree: Folder;
  mounts: Record<string, string>;
  script: string;
  report: string;
}

const job: Job = JSON.parse(readFileSync(0, "utf8"));
const read = new Set<number>();
const { pyodide, module } = await boot({
  loader: job.loader,
  wasm: await WebAssembly.compile(readFileSync(job.wasm)),
  emptyFile: devNull,
  tree: job.tree,
  env: { PYTHONHASHSEED: "0" },
  readPack(number) {
    read.add(number);
    return readFileSync(job.files[number] ?? "");
  },
});
for (const [path, root] of Object.entries(job.mounts)) {
  module.FS.mkdirTree(path);
  module.FS.mount(module.FS.filesystems.NODEFS, { root }, path);
}
try {
  await pyodide.runPythonAsync(job.script);
} catch (error) {
  console.error(String(error));
  process.exit(1);
}
writeFileSync(job.report, JSON.stringify([...read]));
process.exit();
