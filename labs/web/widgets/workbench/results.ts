/** All that is drawn from a measurement: the tiles, the four tabs and the real model's column. */

import { fill, h } from "../../ui/dom";
import { createTabs } from "../../ui/tabs";
import { curvePanel } from "./curve";
import { matrixPanel } from "./matrix";
import { missesPanel } from "./misses";
import { muted } from "./pieces";
import { realPanel } from "./real";
import { requestsPanel } from "./requests";
import { simulatedTile } from "./score";
import type { Bench, Measurement } from "./types";

const TABS = { misses: "الأخطاء", matrix: "المصفوفة", curve: "المنحنى", requests: "الطلبات" };

interface Handlers {
  bench(): Bench;
  reshape(next: Bench, message: string): void;
}

export function resultsView(root: HTMLElement, handlers: Handlers, signal: AbortSignal) {
  let measured: Measurement | null = null;
  let isFresh = false;
  const simulated = h("div", { role: "status" });
  const beside = h("div");
  const tiles = h("div", { class: "is-workbench__tiles" }, simulated, beside);
  const body = h("div", { class: "is-workbench__panel" });
  const real = realPanel(
    {
      bench: handlers.bench,
      rows: () => (isFresh && measured ? measured.rows : []),
      started: () => tabs.open("requests"),
      changed: drawReal,
    },
    signal,
  );
  const requests = requestsPanel({ ...handlers, realAnswers: real.answers });
  const panels = { misses: missesPanel(), matrix: matrixPanel(), curve: curvePanel(), requests };
  const tabs = createTabs(root.dataset.lab ?? "workbench", TABS, body, (name) => {
    const panel = panels[name];
    if (measured) panel.show(measured);
    else requests.show(null);
    const element = measured || panel === requests ? panel.element : muted("لا قياس بعد.");
    // Putting it back would take the focus from a learner who is typing in it.
    if (element.parentNode !== body) fill(body, element);
  });

  function drawReal(): void {
    fill(beside, measured && real.tile(measured.rows));
    if (requests.element.isConnected) requests.show(measured);
  }

  const first = root.dataset.view ?? "";
  tabs.open(first in TABS ? (first as keyof typeof TABS) : "misses");
  real.draw();
  return {
    tiles,
    real: real.element,
    tabs: h("div", { class: "is-workbench__tabs" }, tabs.bar, body),
    /** An edit has been made, and is still to be measured. */
    expire(): void {
      isFresh = false;
      root.toggleAttribute("data-stale", true);
      real.draw();
    },
    show(next: Measurement | null): void {
      measured = next;
      isFresh = true;
      root.toggleAttribute("data-stale", false);
      fill(simulated, measured && simulatedTile(measured));
      fill(beside, measured && real.tile(measured.rows));
      tabs.open();
      real.draw();
    },
  };
}
