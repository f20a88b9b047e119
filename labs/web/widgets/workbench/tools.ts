/** The list of tools, and the form that edits one of them. */

import { button, fill, h } from "../../ui/dom";
import { note } from "../../ui/note";
import { LIMITS, unusedKeys, withMerged, withoutTool, withTool } from "./bench";
import { field, QUIET, row, setOptions, stack, toolName } from "./pieces";
import type { Bench, Measurement } from "./types";

interface Handlers {
  bench(): Bench;
  /** A name or a description was changed in place. */
  typed(): void;
  reshape(next: Bench, message: string): void;
}

export function toolsPanel({ bench, typed, reshape }: Handlers) {
  let place = 0;
  let measured: Measurement | null = null;
  const current = () => bench().tools[place];
  const list = h("div", { class: "is-workbench__tools", role: "group", "aria-label": "الأدوات" });
  const plain = { class: "is-input", autocapitalize: "off", spellcheck: "false" };
  const name = h("input", { ...plain, dir: "ltr", "data-role": "name" });
  const description = h("textarea", { ...plain, dir: "auto", rows: 3, "data-role": "description" });
  const warnings = h("div", { class: "is-workbench__stack", "data-role": "warnings" });
  const form = stack(field("الاسم", name), field("الوصف", description), warnings);

  const added = h("select", { class: "is-input", "data-role": "added" });
  const target = h("select", { class: "is-input", "data-role": "merge-target" });
  const add = button("أضف", addTool, { "data-action": "add-tool" });
  const adding = row(field("أداة أخرى", added), add);
  const merging = row(
    field("ادمج هذه الأداة في", target),
    button("ادمج", merge, { "data-action": "merge" }),
  );
  const remove = button("احذف هذه الأداة", removeTool, { "data-action": "remove-tool" });
  const shaping = stack(adding, merging, row(remove));
  shaping.hidden = true;
  const toggle = button("أضف أداة، أو ادمج، أو احذف", () => setShaping(Boolean(shaping.hidden)), {
    ...QUIET,
    "aria-expanded": "false",
    "data-action": "shape",
  });

  function setShaping(open: boolean): void {
    shaping.hidden = !open;
    toggle.setAttribute("aria-expanded", String(open));
  }

  function addTool(): void {
    place = bench().tools.length;
    const message = added.value ? "أُضيفت الأداة، ومعها طلباتها." : "أُضيفت أداة. سمّها وصِفها.";
    reshape(withTool(bench(), added.value || null), message);
    name.focus();
  }

  function merge(): void {
    const [gone, kept] = [current(), bench().tools.find(({ keys }) => keys[0] === target.value)];
    if (!gone || !kept) return;
    place = withoutTool(bench(), gone).tools.indexOf(kept);
    const message = "دُمجت الأداتان وطلباتهما. أعد كتابة الوصف ليصف أداة واحدة.";
    reshape(withMerged(bench(), gone, kept), message);
    description.focus();
  }

  function removeTool(): void {
    const gone = current();
    if (gone) reshape(withoutTool(bench(), gone), "حُذفت الأداة، وخرجت طلباتها من القياس.");
    toggle.focus();
  }

  function choose(index: number): void {
    place = index;
    draw();
  }

  /** Updates the buttons in place, so that none loses the keyboard's focus. */
  function drawList(): void {
    const { tools } = bench();
    if (list.children.length !== tools.length) {
      const chip = { class: "is-button is-workbench__tool", "data-action": "choose-tool" };
      fill(list, ...tools.map((_, index) => button("", () => choose(index), chip)));
    }
    [...list.children].forEach((chip, index) => {
      const counts = measured?.matrix[index] ?? [];
      const total = counts.reduce((sum, count) => sum + count, 0);
      const tally = h("bdi", { class: "is-chip", dir: "ltr" }, `${counts[index]}/${total}`);
      chip.setAttribute("aria-pressed", String(index === place));
      fill(chip, toolName(tools[index]?.name.trim() || "؟"), total > 0 && tally);
    });
    fill(warnings, ...(measured?.warnings[place] ?? []).map((text) => note("warn", text)));
  }

  function draw(): void {
    const { tools } = bench();
    place = Math.max(0, Math.min(place, tools.length - 1));
    const tool = current();
    const others = tools.filter((other) => other !== tool);
    name.value = tool?.name ?? "";
    description.value = tool?.description ?? "";
    form.hidden = !tool;
    remove.hidden = !tool;
    merging.hidden = !others.length;
    add.disabled = tools.length >= LIMITS.tools;
    add.textContent = add.disabled ? `الحد ${LIMITS.tools} أداة` : "أضف";
    const ready = unusedKeys(bench()).map((key): [string, string] => [key, key]);
    setOptions(added, [["", "أداة فارغة أكتبها بنفسي"], ...ready]);
    setOptions(
      target,
      others.map(({ keys, name }) => [keys[0] ?? "", name]),
    );
    if (!tool) setShaping(true);
    drawList();
  }

  form.addEventListener("input", () => {
    const tool = current();
    if (!tool) return;
    Object.assign(tool, { name: name.value, description: description.value });
    drawList();
    typed();
  });

  return {
    element: stack(list, form, row(toggle), shaping),
    draw,
    /** null while the figures are of another list of tools. */
    show(next: Measurement | null): void {
      measured = next;
      drawList();
    },
  };
}
