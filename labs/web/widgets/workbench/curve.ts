/** Accuracy against the number of tools offered. */

import { fill, h } from "../../ui/dom";
import { muted, percent, stack } from "./pieces";
import type { Measurement } from "./types";

const BOX = { left: 42, right: 308, top: 12, bottom: 150 };
const ABOUT =
  "يُعرض مع كل طلب أداته الصحيحة وبعض الأدوات الأخرى. " +
  "كل نقطة متوسط الدقة على جميع المجموعات الممكنة بذلك العدد.";

function svg(tag: string, attributes: object, ...children: (Node | string)[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

function plot(now: number[], start: number[], counts: number[]): SVGElement {
  const most = Math.max(now.length, start.length, 2);
  const lowest = Math.min(...now, ...start);
  const step = lowest < 0.5 ? 20 : 10;
  const floor = Math.min(step * Math.floor((100 * lowest) / step), 100 - step);
  const x = (count: number) => BOX.left + ((count - 1) / (most - 1)) * (BOX.right - BOX.left);
  const y = (share: number) =>
    BOX.bottom - ((100 * share - floor) / (100 - floor)) * (BOX.bottom - BOX.top);
  const line = (curve: number[], name: string) =>
    svg("polyline", {
      points: curve.map((share, index) => `${x(index + 1)},${y(share)}`).join(" "),
      "data-line": name,
    });
  const levels = Array.from({ length: (100 - floor) / step + 1 }, (_, n) => 1 - (n * step) / 100);
  const summary = `الدقة ${percent(now[0] ?? 0)} مع أداة واحدة، و${percent(now.at(-1) ?? 0)} مع الأدوات كلها.`;
  return svg(
    "svg",
    { class: "is-workbench__plot", viewBox: "0 0 320 188", role: "img", "aria-label": summary },
    ...levels.flatMap((level) => [
      svg("path", { d: `M${BOX.left} ${y(level)}H${BOX.right}` }),
      svg("text", { x: BOX.left - 22, y: y(level) + 4 }, percent(level)),
    ]),
    ...[...new Set([...counts, most])].map((count) =>
      svg("text", { x: x(count), y: BOX.bottom + 16 }, String(count)),
    ),
    svg("text", { x: (BOX.left + BOX.right) / 2, y: 183 }, "عدد الأدوات المعروضة"),
    line(start, "start"),
    line(now, "now"),
    ...now.map((share, index) => svg("circle", { cx: x(index + 1), cy: y(share), r: 2.5 })),
  );
}

function figures(curve: number[], counts: number[]): HTMLElement {
  const line = (title: string, cells: string[]) =>
    h("tr", {}, h("th", { scope: "row" }, title), ...cells.map((text) => h("td", {}, text)));
  const shares = counts.map((count) => percent(curve[count - 1] ?? 0));
  return h(
    "table",
    { class: "is-workbench__figures", "data-role": "curve" },
    h("tbody", {}, line("الأدوات", counts.map(String)), line("الدقة", shares)),
  );
}

export function curvePanel() {
  const element = stack();
  return {
    element,
    show({ now, start }: Measurement): void {
      const total = now.curve.length;
      const marks = [0, 0.25, 0.5, 0.75, 1].map((part) => Math.max(1, Math.round(part * total)));
      const counts = [...new Set(marks)];
      const hasMoved = now.curve.join() !== start.curve.join();
      fill(
        element,
        muted(ABOUT, hasMoved && " الخط المتصل أدواتك الآن، والمتقطع أدوات البداية."),
        plot(now.curve, hasMoved ? start.curve : [], counts),
        figures(now.curve, counts),
      );
    },
  };
}
