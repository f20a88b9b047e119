/** The tools, one at a time in a form, and what every case is told. */

import { button, fill, h } from "../../ui/dom";
import { field, row, stack } from "../workbench/pieces";
import { LIMITS, renameIn } from "./draft";
import { boundField, disclosure } from "./fields";
import type { Editing, Tool } from "./types";

export function toolsPanel({ draft, typed, reshape }: Editing) {
  let place = 0;
  const chosen = h("select", { class: "is-input is-casebench__code", "data-role": "tool" });
  const choosing = field("الأداة", chosen);
  const add = button("أضف أداة", addTool, { "data-action": "add-tool" });
  const [form, shared] = [stack(), stack()];

  function addTool(): void {
    const { tools } = draft();
    let number = 1;
    while (tools.some(({ name }) => name === `my_tool_${number}`)) number++;
    const parameters = { type: "object", properties: {} };
    const made = { name: `my_tool_${number}`, description: "", parameters };
    place = tools.length;
    reshape({ ...draft(), tools: [...tools, made] }, "أُضيفت أداة. سمّها وصِفها.");
    form.querySelector("input")?.focus();
  }

  function remove(gone: Tool): void {
    const tools = draft().tools.filter((tool) => tool !== gone);
    reshape({ ...draft(), tools }, "حُذفت الأداة، وبقيت حالاتها لتعدّلها أو تحذفها.");
    add.focus({ preventScroll: true });
  }

  function nameField(tool: Tool): HTMLElement {
    const input = h("input", {
      class: "is-input",
      dir: "ltr",
      autocapitalize: "off",
      spellcheck: "false",
      "data-field": "name",
    });
    // A name that is empty or another tool's is passed through, and must not take the cases.
    const isFree = (name: string) =>
      name && draft().tools.every((other) => other === tool || other.name !== name);
    let followed = isFree(tool.name) ? tool.name : null;
    input.value = tool.name;
    input.addEventListener("input", () => {
      tool.name = input.value.trim();
      const isUsed = draft().cases.some((one) => one.tool === tool.name);
      if (isFree(tool.name) && !isUsed) {
        if (followed) renameIn(draft().cases, followed, tool.name);
        followed = tool.name;
      }
      chosen.selectedOptions[0]?.replaceChildren(tool.name || "؟");
      typed();
    });
    return field("الاسم", input);
  }

  function drawForm(): void {
    const tool = draft().tools[place];
    fill(
      form,
      ...(tool
        ? [
            nameField(tool),
            boundField("الوصف", tool, "description", typed),
            boundField("مخطط الوسائط", tool, "parameters", typed, { isCode: true, indent: 2 }),
            row(button("احذف هذه الأداة", () => remove(tool), { "data-action": "remove-tool" })),
          ]
        : []),
    );
  }

  function draw(): void {
    const { tools } = draft();
    place = Math.max(0, Math.min(place, tools.length - 1));
    fill(chosen, ...tools.map(({ name }) => h("option", {}, name || "؟")));
    chosen.selectedIndex = place;
    choosing.hidden = !tools.length;
    add.disabled = tools.length >= LIMITS.tools;
    drawForm();
    const day = { isCode: true, isLine: true, hint: "2026-12-26" };
    fill(
      shared,
      boundField("تاريخ اليوم، ومنه يُحسب «غدًا»", draft(), "today", typed, day),
      boundField("رسالة النظام", draft(), "system", typed),
    );
  }

  chosen.addEventListener("change", () => {
    place = chosen.selectedIndex;
    drawForm();
  });

  const settings = disclosure("تاريخ اليوم ورسالة النظام", false, shared);
  return { element: stack(row(choosing, add), form, settings), draw };
}
