/** A row for each module, with what is left to download of it. */

import { button, fill, h } from "../../ui/dom";
import { icon } from "../../ui/icons";
import { downloadCourse, type ModuleProgress, type Progress, stopDownload } from "./download";

const SMALLEST_SHOWN = 1e5;

export const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);

export function moduleRows(): { element: HTMLElement; draw(progress: Progress): void } {
  const list = h("ul", { class: "is-offline__modules" });
  const element = h(
    "div",
    { hidden: true },
    h("h2", {}, "أو نزّل وحدة وحدة"),
    h("p", {}, "تشترك الوحدات في بايثون وملفات الموقع، فتصغر أحجام البقية بعد أول وحدة تنزّلها."),
    list,
  );
  const rows = new Map<string, ReturnType<typeof row>>();
  return {
    element,
    draw(progress) {
      element.hidden = !progress.modules.length;
      for (const module of progress.modules) {
        const draw = rows.get(module.id) ?? row(module, list);
        rows.set(module.id, draw);
        draw(module, progress);
      }
    },
  };
}

function row({ id, title }: ModuleProgress, list: HTMLElement) {
  let isLoading = false;
  const size = h("span", { class: "is-offline__size" });
  const action = button("", () => (isLoading ? stopDownload() : void downloadCourse(id)), {
    "data-action": "download-module",
  });
  const item = list.appendChild(h("li", { "data-module": id }, h("span", {}, title), size, action));

  return ({ missing }: ModuleProgress, { state, module, stored, total }: Progress) => {
    const isMine = module === id;
    isLoading = isMine && state === "loading";
    item.dataset.state = action.dataset.state = !missing ? "done" : isMine ? state : "idle";
    const left = megabytes(Math.max(isLoading ? total - stored : missing, SMALLEST_SHOWN));
    size.textContent = missing ? `${isLoading ? "بقي " : ""}${left} ميغابايت` : "";
    const label = !missing ? "محفوظة" : isLoading ? "أوقف" : "نزّل";
    if (action.textContent !== label) fill(action, !missing && icon("check"), label);
    action.setAttribute("aria-label", `${label}: ${title}`);
    // Not `disabled`, which would drop the keyboard's focus.
    action.setAttribute("aria-disabled", `${!missing || (state === "loading" && !isMine)}`);
  };
}
