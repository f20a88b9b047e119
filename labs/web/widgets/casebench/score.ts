/** A run's score, whole and by kind, each with its interval. */

import { h } from "../../ui/dom";
import { note } from "../../ui/note";
import { muted, outOf, stack } from "../workbench/pieces";
import { tile } from "../workbench/score";
import type { Score, Summary } from "./types";

const INTERVAL =
  "الشريط مجال الثقة 95%: حيث تقع الدقة غالبًا على طلبات أخرى تشبه حالاتك. يضيق كلما زادت الحالات.";

export function modelName(model: string): HTMLElement {
  return model === "simulated" ? h("span", {}, "النموذج المحاكى") : h("bdi", {}, model);
}

function range([low, high]: Score["interval"]): HTMLElement {
  return h("bdi", { dir: "ltr" }, `${Math.floor(low)}–${Math.ceil(high)}%`);
}

export function scoreView(summary: Summary): HTMLElement {
  const { model, right, scored, failed, pending, repeats, stopped } = summary;
  const outside = [failed && `تعذّر طلبها: ${failed}`, pending && `لم تُسأل: ${pending}`];
  const scoreTile = () =>
    tile(
      model === "simulated" ? "accuracy" : "real-accuracy",
      h("span", {}, "دقة ", modelName(model)),
      { right, total: scored },
      muted("مجال الثقة ", range(summary.interval)),
      muted(`استدعاءات خاطئة: ${summary.wrong_calls}. استدعاءات فائتة: ${summary.missed_calls}.`),
      repeats > 1 &&
        muted(`المحاولات لكل حالة: ${repeats}. حالات تصيب مرة وتخطئ مرة: ${summary.unstable}.`),
    );
  const counted =
    failed + pending > 0 && `حالات خارج الدرجة، ${outside.filter(Boolean).join("، و")}.`;
  const unfinished = [stopped ?? "لم يكتمل القياس.", counted].filter(Boolean).join(" ");
  return stack(
    scored ? scoreTile() : muted("لم يصل أي جواب، فلا درجة."),
    !summary.complete && note("warn", unfinished),
    ...summary.notes.map((one) => muted(one)),
  );
}

export function kindsView({ by_kind }: Summary): HTMLElement {
  const line = ([kind, score]: [string, Score]) => {
    const [low, high] = score.interval;
    const style = `--low:${low}%;--high:${high}%;--at:${score.percent}%`;
    return h(
      "div",
      { class: "is-casebench__kind", "data-role": "kind" },
      h("strong", { dir: "auto" }, kind),
      h("span", {}, outOf(score)),
      h("span", { class: "is-casebench__interval", style }),
      muted(range(score.interval)),
    );
  };
  const weakestFirst = Object.entries(by_kind).sort(([, a], [, b]) => a.percent - b.percent);
  return stack(muted(INTERVAL), ...weakestFirst.map(line));
}
