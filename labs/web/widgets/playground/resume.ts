/** Some steps of the tour act on what an earlier one left, which a reload would forget. */

import { loadView, saveView } from "../../storage/view";
import { firstFrame, firstState } from "./catalog";
import type { Frame, Reply, State } from "./types";

export interface Scene {
  state: State;
  frame: Frame;
  /** The tour's steps that put the present payload on the card. */
  payloadFrom: string[];
}

/** A step, and the one that it builds on. */
const BUILDS_ON: Record<string, string> = { validate: "break", strict: "extra", mcp: "call" };
const FORMAT = "scene-1";

export const firstScene: Scene = { state: firstState, frame: firstFrame, payloadFrom: [] };

export function sceneAfter(scene: Scene, { state, frames, steps }: Reply): Scene {
  const setsPayload = state.text !== scene.state.text || steps.some(isPayloadStep);
  const payloadFrom = setsPayload ? steps : scene.payloadFrom;
  return { state, frame: frames.at(-1) ?? scene.frame, payloadFrom };
}

const isPayloadStep = (step: string) => step === "break" || step === "extra";

/** The step to repeat first, when the scene lacks what this one needs. */
export function missingFor(step: string, { state, payloadFrom }: Scene): string | undefined {
  const needed = BUILDS_ON[step];
  const isThere = needed === "call" ? state.call : needed && payloadFrom.includes(needed);
  return isThere ? undefined : needed;
}

export function saveScene(id: string, scene: Scene): void {
  // The conversation is not on the screen after a reload.
  saveView<Scene>(id, FORMAT, { ...scene, state: { ...scene.state, history: [] } });
}

export function resumeScene(id: string, step: string | undefined): Scene {
  return step && step in BUILDS_ON ? { ...firstScene, ...loadView<Scene>(id, FORMAT) } : firstScene;
}
