/** Runs the shipped runtime under Node for PyodideHost: one JSON line in, JSON lines out. */

import { readFileSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { decompress } from "fzstd";
import { librariesFor, withTarget } from "../libraries";
import type { Manifest } from "../protocol";
import { createInterpreter } from "./interpreter";

const folder = process.argv[2] ?? "";
const manifest: Manifest = JSON.parse(readFileSync(join(folder, "manifest.json"), "utf8"));
const fetchNow = (file: string) => readFileSync(join(folder, file));
const send = (line: object) => process.stdout.write(`${JSON.stringify(line)}\n`);

let calling = false;
const answer = createInterpreter({
  emptyFile: devNull,
  fetchNow,
  send(reply) {
    if (calling || reply.type === "failed") send(reply);
  },
});
// A browser only logs these.
process.on("unhandledRejection", console.warn);

await answer({
  type: "open",
  loader: pathToFileURL(join(folder, manifest.loader.file)).href,
  index: fetchNow(manifest.index.file),
  packs: {},
});
const interpreter = decompress(fetchNow(manifest.wasm.file)) as BufferSource;
await answer({ type: "start", wasm: await WebAssembly.compile(interpreter) });

const loaded = new Set<string>();
for await (const line of createInterface({ input: process.stdin })) {
  const { target, args } = JSON.parse(line);
  const code = Object.values(args).filter((value) => typeof value === "string");
  const wanted = librariesFor(manifest, withTarget(target, { code: code.join("\n") }));
  const libraries = wanted.filter(({ name }) => !loaded.has(name));
  for (const { name } of libraries) loaded.add(name);
  const files = libraries.flatMap(({ packs }) => packs.map(({ file }) => file));
  const packs = Object.fromEntries(files.map((file) => [file, fetchNow(file)]));
  await answer({ type: "load", libraries, packs });
  send({ type: "started" });
  calling = true;
  await answer({ type: "call", target, args: JSON.stringify(args) });
  calling = false;
}
process.exit();
