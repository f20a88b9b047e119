/** Whose work this is: a name that they may give, and an id that tells their files from others'. */

import * as disk from "./disk";
import { FORMAT_VERSION, isObject } from "./record";

export interface Learner {
  id: string;
  /** Empty when none was given. */
  name: string;
}

/** An id is `borrowed` when it came with an imported file, which may have been a friend's. */
export type OwnLearner = Learner & { borrowed?: boolean };

export const LONGEST_NAME = 80;

let unsaved: OwnLearner | null = null;

/** One line, without the marks that would reorder the text around it. */
export function cleanName(name: string): string {
  const plain = name.replace(/\p{Bidi_Control}|\p{Cs}/gu, "").replace(/[\s\p{Cc}]+/gu, " ");
  return [...plain.trim().normalize()].slice(0, LONGEST_NAME).join("");
}

export function readLearner(value: unknown): Learner | null {
  if (!isObject(value) || typeof value.id !== "string" || !/^[\w-]{1,64}$/.test(value.id)) {
    return null;
  }
  return { id: value.id, name: typeof value.name === "string" ? cleanName(value.name) : "" };
}

/** `crypto.randomUUID` needs a secure context, which a classroom's server is not. */
export function randomId(): string {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return [...words].map((word) => word.toString(16).padStart(8, "0")).join("");
}

export function currentLearner(): OwnLearner {
  if (unsaved) return unsaved;
  const value = disk.parse(disk.read("own", "learner"));
  const learner = readLearner(value);
  if (!learner) return putLearner({ id: randomId(), name: "" });
  return { ...learner, borrowed: Object(value).borrowed };
}

export function putLearner(learner: OwnLearner): OwnLearner {
  const text = JSON.stringify({ version: FORMAT_VERSION, ...learner });
  unsaved = disk.writeMakingRoom("own", "learner", text) === "saved" ? null : learner;
  return learner;
}

/** A borrowed id is given back, so that a renamed copy never replaces its owner's file. */
export function rename(typed: string): void {
  const { id, name: before, borrowed } = currentLearner();
  const name = cleanName(typed);
  if (name !== before) putLearner({ id: borrowed ? randomId() : id, name });
}
