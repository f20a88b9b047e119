/** What labkit.casebench takes and gives. */

import type { Refusal } from "../workbench/types";

export type Answer<Value> = (Value & { error: null }) | Refusal;

/** As in a case file, except that a field of JSON may be the text that was typed. */
export type Case = Record<string, unknown>;

export interface Tool {
  name: string;
  description?: string;
  parameters?: unknown;
}

export interface Draft {
  tools: Tool[];
  cases: Case[];
  today?: unknown;
  system?: unknown;
}

export interface Review {
  /** By the case's number, from 1. */
  problems: Record<number, string>;
  notes: string[];
  ready: number;
  requests: number;
  /** The requests that would complete the last run, or 0 if it cannot go on. */
  left: number;
  is_current: boolean;
}

export interface Attempt {
  verdict: string;
  reason: string;
  calls: { tool: string; arguments: unknown }[];
  expected: string | null;
  got: string | null;
}

export interface Run {
  model: string;
  results: { number: number; attempts: Attempt[] }[];
  stopped: string | null;
}

export interface Plan {
  run: Run;
  /** The numbers of the cases to ask, in order. */
  jobs: number[];
  /** This many failures in a row end the run. */
  patience: number;
}

export interface Result extends Attempt {
  number: number;
  request: string;
  kind: string;
  unstable: boolean;
}

export interface Score {
  right: number;
  total: number;
  percent: number;
  interval: [number, number];
}

export interface Summary extends Omit<Score, "total"> {
  model: string;
  cases: number;
  scored: number;
  repeats: number;
  unstable: number;
  wrong_calls: number;
  missed_calls: number;
  failed: number;
  pending: number;
  complete: boolean;
  stopped: string | null;
  notes: string[];
  by_kind: Record<string, Score>;
  misses: Result[];
  failures: Result[];
  matrix: { names: (string | null)[]; counts: number[][]; hidden: number };
  comparison: { fixed: Result[]; broke: Result[]; is_noise: boolean; summary: string } | null;
  /** Each verdict in Arabic. */
  titles: Record<string, string>;
}

export interface Editing {
  draft(): Draft;
  /** The draft was changed in place. */
  typed(): void;
  reshape(next: Draft, message: string): void;
}
