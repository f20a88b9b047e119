/** Reads just enough of a JSON Schema to choose a control. Judging values is Python's job. */

export type Schema = Record<string, unknown>;

const MAX_HOPS = 16;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function typesOf(schema: Schema): string[] {
  return [schema.type].flat().filter((type) => typeof type === "string");
}

/** One flat schema: local references followed, `allOf` merged, and "or null" set aside. */
export function flatten(given: unknown, root: Schema): Schema {
  // One budget for the whole walk, since references can branch as well as circle.
  let hops = 0;
  const visit = (part: unknown): Schema => {
    if (!isObject(part) || ++hops > MAX_HOPS) return {};
    const { $ref, allOf, ...own } = part;
    const options = listOf(own.anyOf ?? own.oneOf).filter(isObject);
    const real = options.filter((option) => option.type !== "null");
    const parts = [...listOf(allOf), ...(real.length === 1 ? real : [])];
    if (typeof $ref === "string") parts.unshift(lookup($ref, root));
    if (real.length > 1 && real.every((option) => "const" in option)) {
      own.enum = real.map((option) => option.const);
    }
    return [...parts.map(visit), own].reduce(merge);
  };
  return visit(given);
}

function merge(first: Schema, second: Schema): Schema {
  const merged = { ...first, ...second };
  if (isObject(first.properties) && isObject(second.properties)) {
    merged.properties = { ...first.properties, ...second.properties };
  }
  merged.required = [...listOf(first.required), ...listOf(second.required)];
  return merged;
}

function lookup(address: string, root: Schema): unknown {
  if (address !== "#" && !address.startsWith("#/")) return undefined;
  let found: unknown = root;
  for (const step of address.split("/").slice(1)) {
    const key = step.replaceAll("~1", "/").replaceAll("~0", "~");
    found = typeof found === "object" && found !== null ? Reflect.get(found, key) : undefined;
  }
  return found;
}
