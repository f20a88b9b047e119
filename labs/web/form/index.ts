/** A form built from a JSON Schema. It collects a value and judges nothing. */

import { button, fill, h, richText } from "../ui/dom";
import { choiceField, type Field, jsonField, numberField, textField } from "./controls";
import { flatten, isObject, listOf, type Schema, typesOf } from "./schema";

export interface SchemaForm {
  element: HTMLElement;
  /** Empty controls are left out. */
  getValue(): Record<string, unknown>;
  /** Shows a value without calling `onChange`. What the form cannot show is kept. */
  setValue(value: unknown): void;
}

interface Options {
  /** Reads «٢» in a number field as 2. Otherwise it stays text, as a model might send it. */
  arabicDigits?: boolean;
}

interface Context extends Options {
  root: Schema;
  changed: () => void;
  path: string;
}

const MAX_FIELDS = 200;
const LIMITS = ["minimum", "maximum", "minLength", "maxLength", "pattern", "format", "default"];

let lastId = 0;

export function schemaForm(
  schema: unknown,
  onChange: (value: Record<string, unknown>) => void = () => {},
  options: Options = {},
): SchemaForm {
  const root = isObject(schema) ? schema : {};
  const getValue = () => top.get() as Record<string, unknown>;
  const top = objectField(flatten(root, root), {
    ...options,
    root,
    changed: () => onChange(getValue()),
    path: "",
  });
  const element = h("div", { class: "is-form" }, top.element);
  if (!top.element.hasChildNodes()) {
    fill(element, h("p", { class: "is-form__help" }, "لا خصائص في هذا المخطط."));
  }
  return { element, getValue, setValue: top.set };
}

function fieldFor(schema: Schema, context: Context): Field {
  const types = typesOf(schema).filter((type) => type !== "null");
  const type = types.length === 1 ? types[0] : undefined;
  if (Array.isArray(schema.enum)) return choiceField(schema.enum, context.changed);
  if ("const" in schema) return choiceField([schema.const], context.changed);
  if (type === "boolean") return choiceField([true, false], context.changed);
  if (type === "string") return textField(context.changed);
  if (type === "integer" || type === "number")
    return numberField(context.changed, context.arabicDigits);
  if (type === "array" && isObject(schema.items) && !schema.prefixItems) {
    return arrayField(flatten(schema.items, context.root), context);
  }
  if (isObject(schema.properties)) return nestedField(schema, context);
  return jsonField(context.changed);
}

function objectField(schema: Schema, context: Context): Field {
  const properties = Object.entries(isObject(schema.properties) ? schema.properties : {});
  const required = listOf(schema.required);
  const element = h("div", { class: "is-form__fields" });
  const fields = new Map<string, Field>();
  for (const [name, given] of properties.slice(0, MAX_FIELDS)) {
    const inner = flatten(given, context.root);
    const path = context.path ? `${context.path}.${name}` : name;
    const field = fieldFor(inner, { ...context, path });
    fields.set(name, field);
    element.append(labelled(name, path, inner, required.includes(name), field.element));
  }
  if (properties.length > MAX_FIELDS) {
    element.append(h("p", { class: "is-form__help" }, `تظهر هنا أول ${MAX_FIELDS} خاصية فقط.`));
  }
  let others: [string, unknown][] = [];
  return {
    element,
    get() {
      const own = [...fields].map(([name, field]) => [name, field.get()]);
      return Object.fromEntries([...own.filter(([, value]) => value !== undefined), ...others]);
    },
    set(value) {
      const given = new Map(Object.entries(isObject(value) ? value : {}));
      for (const [name, field] of fields) field.set(given.get(name));
      others = [...given].filter(([name]) => !fields.has(name));
    },
  };
}

/** An inner object is built only when asked for, so a recursive schema makes a finite form. */
function nestedField(schema: Schema, context: Context): Field {
  const element = h("div", { class: "is-form__group", role: "group" });
  let inner: Field | undefined;
  const set = (value: unknown) => {
    const build = () =>
      isObject(value) ? objectField(schema, context) : jsonField(context.changed);
    inner = value === undefined ? undefined : build();
    inner?.set(value);
    if (!isObject(value)) inner?.element.setAttribute("aria-label", context.path);
    const toggle = () => {
      set(inner ? undefined : {});
      element.querySelector<HTMLElement>(".is-input, button")?.focus();
      context.changed();
    };
    fill(element, inner?.element, button(inner ? "احذف الكائن" : "املأ الكائن", toggle));
  };
  set(undefined);
  return { element, get: () => inner?.get(), set };
}

function arrayField(items: Schema, context: Context): Field {
  const rows = h("div", { class: "is-form__fields" });
  let fields: Field[] = [];
  let whole: Field | undefined; // For a value that is not a list of a drawable size.
  let given = false;

  const addRow = (value: unknown) => {
    const field = fieldFor(items, { ...context, path: `${context.path}[]` });
    field.set(value);
    field.element.setAttribute("aria-label", `عنصر في ${context.path}`);
    const remove = () => {
      fields = fields.filter((other) => other !== field);
      given = fields.length > 0;
      row.remove();
      add.focus();
      context.changed();
    };
    const label = `احذف عنصرًا من ${context.path}`;
    const removal = button("احذف", remove, { "aria-label": label });
    const row = h("div", { class: "is-form__item" }, field.element, removal);
    fields.push(field);
    rows.append(row);
    return row;
  };
  const set = (value: unknown) => {
    fields = [];
    given = value !== undefined;
    const drawable = !given || (Array.isArray(value) && value.length <= MAX_FIELDS);
    whole = drawable ? undefined : jsonField(context.changed);
    whole?.set(value);
    whole?.element.setAttribute("aria-label", context.path);
    fill(rows, whole?.element);
    if (drawable) for (const item of listOf(value)) addRow(item);
  };
  const add = button("أضف عنصرًا", () => {
    if (whole) set([]);
    given = true;
    const row = addRow(isObject(items.properties) ? {} : undefined);
    row.querySelector<HTMLElement>(".is-input, button")?.focus();
    context.changed();
  });
  const get = () => {
    if (whole) return whole.get();
    return given ? fields.map((one) => one.get()).filter((item) => item !== undefined) : undefined;
  };
  return { element: h("div", { class: "is-form__group", role: "group" }, rows, add), get, set };
}

function labelled(
  name: string,
  path: string,
  schema: Schema,
  required: boolean,
  control: HTMLElement,
): HTMLElement {
  const id = `is-form-${++lastId}`;
  const isGroup = control.getAttribute("role") === "group";
  const description = typeof schema.description === "string" ? schema.description : "";
  const limits = LIMITS.filter((key) => key in schema)
    .map((key) => `${key}: ${JSON.stringify(schema[key])}`)
    .join(", ");
  control.id = id;
  control.dataset.field = path;
  control.setAttribute("aria-labelledby", `${id}-label`);
  control.setAttribute("aria-describedby", `${id}-help`);
  const label = h(
    isGroup ? "div" : "label",
    { id: `${id}-label`, for: !isGroup && id, class: "is-form__label" },
    h("bdi", { class: "is-form__name" }, name),
    h("bdi", { class: "is-form__type" }, typesOf(schema).join(" | ")),
    required && h("span", { class: "is-chip", "data-tone": "warn" }, "مطلوبة"),
  );
  const help = h(
    "div",
    { id: `${id}-help`, class: "is-form__help" },
    description && h("div", { dir: "auto" }, richText(description)),
    limits && h("bdi", { dir: "ltr", class: "is-form__type" }, limits),
  );
  return h("div", { class: "is-form__field" }, label, control, help);
}
