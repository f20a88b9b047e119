/** What each kind of question provides. An answer is a list of the options' places in the markup. */

import { h } from "../../ui/dom";
import { icon } from "../../ui/icons";

export interface Answering {
  right: number[];
  read(): number[];
  /** Draws an answer with its explanations, and returns what is wrong with it, or null. */
  show(answer: number[]): string | null;
}

export function explain(option: HTMLElement, isRight: boolean, verdict?: string): void {
  const why = option.querySelector<HTMLElement>('[data-part="why"]');
  if (!why?.hidden) return;
  const words = verdict ?? (isRight ? "صحيح." : "غير صحيح.");
  why.hidden = false;
  why.prepend(h("strong", {}, icon(isRight ? "check" : "cross"), ` ${words}`));
  option.dataset.tone = isRight ? "good" : "bad";
}

export function unexplain(option: HTMLElement): void {
  const why = option.querySelector<HTMLElement>('[data-part="why"]');
  if (!why || why.hidden) return;
  why.hidden = true;
  why.firstElementChild?.remove();
  delete option.dataset.tone;
}
