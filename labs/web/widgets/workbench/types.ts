/** What labkit.workbench takes and gives. */

import type { Score } from "../../trace/types";

export interface Tool {
  /** Whose requests it answers: its own key, then those of the tools merged into it. */
  keys: string[];
  name: string;
  description: string;
}

export interface OwnRequest {
  text: string;
  /** null when the request needs no tool. */
  key: string | null;
}

export interface Bench {
  tools: Tool[];
  own: OwnRequest[];
  /** Whether the shipped requests count too. */
  shipped: boolean;
}

export interface Tally {
  right: number;
  total: number;
}

export interface Totals extends Tally {
  /** Of the requests that need no tool. */
  idle: Tally;
  /** The accuracy with one tool offered, with two, and so on. */
  curve: number[];
}

/** Tools are given by their place, and null is no tool. */
export interface Row {
  text: string;
  variety: string;
  expected: number | null;
  got: number | null;
  right: boolean;
  scores?: Score[];
  why?: string;
}

export interface Measurement {
  error: null;
  names: string[];
  warnings: string[][];
  rows: Row[];
  matrix: number[][];
  threshold: number;
  now: Totals;
  start: Totals;
}

export interface Refusal {
  error: string;
}

export interface RealAnswer {
  called: string[];
  right: boolean;
}
