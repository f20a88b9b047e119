/** The playground: a tour and a stage beside a console. labkit.playground makes the decisions. */

import { currentModel, modelBar, onModelChange, openModelSettings } from "../../real-model";
import { button, fill, h } from "../../ui/dom";
import { icon } from "../../ui/icons";
import { useStyles } from "../../ui/styles";
import { completions, requests } from "./catalog";
import { createLog, offersView } from "./log";
import { createPrompt } from "./prompt";
import { createQueue } from "./queue";
import { firstScene, resumeScene, saveScene, sceneAfter } from "./resume";
import css from "./short.lazy.css";
import { createStage } from "./stage";
import { createTour } from "./tour";
import type { Frame } from "./types";

const SHORTCUTS: [label: string, line: string][] = [
  ["استدعِ", "/call"],
  ["تحقّق", "/validate"],
  ["المخطط", "/schema"],
  ["أمثلة", "/example"],
  ["MCP", "/mcp"],
  ["إعادة", "/reset"],
  ["الأوامر", "/help"],
];

export function mount(root: HTMLElement, signal: AbortSignal): void {
  const id = root.dataset.lab ?? "playground";
  let scene = firstScene;
  useStyles(css, signal);

  function send(line: string): void {
    prompt.remember(line);
    queue.add(line);
  }

  const prompt = createPrompt(id, send, (typed) => completions(typed, scene.state));
  const stage = createStage(send, () => prompt.edit(`/args ${scene.state.text}`), signal);
  const tour = createTour(id, send, () => scene, signal);
  const log = createLog(send);
  const strict = button("صارم", () => send(`/strict ${scene.state.strict ? "off" : "on"}`), {
    role: "switch",
    "aria-checked": "false",
    title: "التحقق الصارم",
  });
  const shortcuts = SHORTCUTS.map(([label, line]) =>
    button(label, () => send(line), { title: line }),
  );
  shortcuts.splice(4, 0, strict);
  const chooser = button("", openModelSettings, {
    "aria-label": "النموذج",
    "data-action": "model-settings",
    "aria-haspopup": "dialog",
    title: "اختر النموذج الذي يجيب",
  });
  fill(chooser, icon("model"), h("span", {}, "النموذج"));
  const queue = createQueue(
    root,
    {
      state: () => scene.state,
      onReply(line, reply) {
        scene = sceneAfter(scene, reply);
        saveScene(id, scene);
        show(reply.frames, reply.steps);
        log.add(line, reply.blocks);
      },
      onFailure: (line, text) => log.add(line, [{ type: "text", text, tone: "warn" }]),
    },
    signal,
  );

  function show(frames: Frame[], steps: string[]): void {
    strict.setAttribute("aria-checked", String(scene.state.strict));
    stage.play(frames);
    tour.notice(steps);
  }

  scene = resumeScene(id, tour.element.dataset.step);
  if (scene !== firstScene) show([scene.frame], []);
  fill(
    root,
    tour.element,
    stage.element,
    h(
      "section",
      { class: "is-console", "aria-label": "الأوامر" },
      h(
        "div",
        { class: "is-console__screen" },
        log.element,
        welcome(send, signal),
        enlarger(),
        queue.element,
      ),
      h("div", { class: "is-console__shortcuts" }, ...shortcuts, chooser),
      prompt.element,
      modelBar(signal, "", () => chooser.focus()),
    ),
  );
}

/** On a phone the log shares the screen with the stage, which is too little for a long entry. */
function enlarger(): HTMLButtonElement {
  const toggle = button("كبّر", () => {
    const enlarged = toggle.toggleAttribute("data-enlarged");
    toggle.textContent = enlarged ? "صغّر" : "كبّر";
    toggle.closest(".is-console")?.scrollIntoView({ block: "end" });
  });
  toggle.classList.add("is-console__enlarge");
  return toggle;
}

function welcome(send: (line: string) => void, signal: AbortSignal): HTMLElement {
  const offers = requests.map((line) => ({ line, about: "" }));
  const invitation = h("div");
  const invite = () =>
    fill(
      invitation,
      `اتبع الجولة، أو اطلب شيئًا من النموذج ${currentModel() ? "الحقيقي" : "المحاكى"}:`,
    );
  invite();
  onModelChange(invite, signal);
  return h("div", { class: "is-console__welcome" }, invitation, offersView(offers, send));
}
