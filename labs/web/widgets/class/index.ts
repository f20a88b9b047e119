/** The class page: pupils' files side by side. It never writes the teacher's own progress. */

import { loadView, saveView } from "../../storage/view";
import { confirming } from "../../ui/confirm";
import { download, fill, h } from "../../ui/dom";
import { iconButton } from "../../ui/icons";
import { note } from "../../ui/note";
import { requireOutline } from "../../ui/outline";
import { useStyles } from "../../ui/styles";
import { createTabs } from "../../ui/tabs";
import styles from "./class.lazy.css";
import { classCsv } from "./csv";
import { showPupil } from "./detail";
import { gridView } from "./grid";
import { intakeView } from "./intake";
import { obstaclesView } from "./obstacles";
import { byName, type Pupil } from "./pupils";
import { regradingView } from "./regrading";
import { openRoster, type Roster } from "./roster";
import { type Scope, scopesOf } from "./scope";

const REDRAW_MILLISECONDS = 700;
const TABS = { grid: "الجدول", obstacles: "أين يتعثرون" };
const UNSAVED = "تعذّر حفظ الفصل في هذا المتصفح، فسيزول حين تغادر الصفحة. صدّر الجدول قبل ذلك.";
const EMPTY = "ستُحذف ملفات الطلاب ونتائج فحصها من هذا المتصفح. الملفات التي على جهازك تبقى.";

export function mount(root: HTMLElement, signal: AbortSignal): void {
  const notices = h("div", { class: "is-stack" });
  const opening = openRoster(() => fill(notices, note("warn", UNSAVED)));
  const outline = h("div");
  const chooser = h("select", { class: "is-input", "data-role": "scope" });
  const body = h("div");
  const grid = gridView(openPupil);
  let roster: Roster | undefined;
  let scopes: Scope[] = [];
  let redrawing = 0;

  const pupils = () => [...(roster?.pupils.values() ?? [])].sort(byName);
  const scope = () => scopes[chooser.selectedIndex] as Scope;
  const loading = Promise.all([opening, requireOutline(outline)]).then(([opened, modules]) => {
    roster = opened;
    scopes = scopesOf(modules);
    const { title } = loadView<Scope>("class", "");
    fill(
      chooser,
      ...scopes.map((one) => h("option", { selected: one.title === title }, one.title)),
    );
    return opened;
  });
  const intake = intakeView(loading, (busy) => (busy ? setState("loading") : draw()));
  const ready = async () => {
    await intake.settled();
    return { roster: await loading, pupils: pupils(), exercises: scope().exercises };
  };
  const regrading = regradingView({ ready, onChange: drawSoon }, signal);
  const tabs = createTabs("class", TABS, body, (name) => {
    if (name === "obstacles") return fill(body, obstaclesView(pupils(), scope().exercises));
    if (!grid.element.isConnected) fill(body, grid.element);
    grid.draw(pupils(), scope());
  });

  function setState(state: string): void {
    root.dataset.state = state;
  }

  function draw(): void {
    clearTimeout(redrawing);
    redrawing = 0;
    panel.hidden = !roster?.pupils.size;
    tabs.open();
    if (!intake.isBusy()) setState("done");
  }

  function drawSoon(): void {
    if (!regrading.isRunning()) draw();
    else redrawing ||= window.setTimeout(draw, REDRAW_MILLISECONDS);
  }

  function openPupil(pupil: Pupil, opened?: string): void {
    showPupil(root, pupil, scope(), { opened, remove: () => roster?.remove(pupil).then(draw) });
  }

  async function exportCsv(): Promise<void> {
    await intake.settled();
    const name = `istidaa-class-${new Date().toLocaleDateString("sv")}.csv`;
    download(name, classCsv(pupils(), scope()), "text/csv;charset=utf-8");
  }

  const emptying = confirming(
    "أفرغ الفصل",
    "empty-class",
    () => EMPTY,
    async () => {
      regrading.halt();
      await roster?.empty();
      fill(intake.messages);
      fill(regrading.status);
      draw();
    },
  );
  const panel = h(
    "div",
    { class: "is-card is-panel is-stack", hidden: true },
    h(
      "div",
      { class: "is-row is-row--fields" },
      h("label", { class: "is-field" }, "ما يُعرض ويُفحص ويُصدَّر", chooser),
      ...regrading.buttons,
      iconButton("download", "صدّر CSV", exportCsv, { "data-action": "export-csv" }),
    ),
    regrading.status,
    tabs.bar,
    body,
    emptying,
  );
  chooser.addEventListener("change", () => {
    saveView<Scope>("class", "", { title: scope().title });
    draw();
  });
  useStyles(styles, signal);
  intake.acceptDrops(signal);
  setState("loading");
  fill(
    root,
    h("div", { class: "is-stack" }, intake.element, outline, notices, intake.messages),
    panel,
  );
  void loading.then(draw);
}
