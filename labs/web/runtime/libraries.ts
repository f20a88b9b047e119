import type { Library, Manifest, RuntimeEvent } from "./protocol";

export interface Wanted {
  /** Python source whose imports are fetched first, with progress. */
  code?: string;
  /** Dotted names to treat as imported, such as "toolcall.validate". */
  imports?: string[];
}

const FROM = /(?:^|[;:])[ \t]*from[ \t]+([\w.]+)[ \t]+import[ \t]*(\([^()]*\)|[^\n;#]*)/gm;
const IMPORT = /(?:^|[;:])[ \t]*import[ \t]+([^\n;#]*)/gm;
const ATTRIBUTE = /\btoolcall\.[\w.]+/g;
/** A framework imports the provider's SDK for a model named "openai:…", or for `llm="gpt-…"`. */
const PROVIDER = /["'](openai|anthropic)[\w-]*:[a-z]|\bllm\s*=\s*["']gpt-/g;

/** A guess made before Python is up. Whatever it misses is fetched when it is first read. */
function importedNames(code: string): string[] {
  const words = (text = "") => text.match(/[\w.]+/g) ?? [];
  return [
    ...[...code.matchAll(FROM)].flatMap(([, from, names]) =>
      ["", ...words(names)].map((name) => `${from}.${name}`),
    ),
    ...[...code.matchAll(IMPORT)].flatMap(([, names]) => words(names)),
    ...(code.match(ATTRIBUTE) ?? []),
    ...[...code.matchAll(PROVIDER)].map(([, name = "openai"]) =>
      code.includes("langchain") ? `langchain_${name}` : name,
    ),
  ];
}

/** The libraries to load, in order, starting with Python itself. */
export function librariesFor(manifest: Manifest, { code = "", imports = [] }: Wanted): Library[] {
  const names = [...new Set([...imports, ...importedNames(code)])];
  const needed = Object.entries(manifest.triggers)
    .filter(([trigger]) => names.some((name) => `${name}.`.startsWith(`${trigger}.`)))
    .flatMap(([, libraries]) => libraries);
  return manifest.libraries.filter((library, at) => at === 0 || needed.includes(library.name));
}

export function downloading(label: string, loaded: number, total: number): RuntimeEvent {
  return { type: "loading", label: `يجري تنزيل ${label}…`, loaded, total };
}

/** What a call needs: the caller's list, and the module of the function it calls. */
export function withTarget(target: string, { code, imports = [] }: Wanted): Wanted {
  return { code, imports: [...imports, target.replace(":", ".")] };
}
