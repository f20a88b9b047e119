/** What labkit.inspector takes and returns. */

import type { PythonError } from "../../ui/error";

export const REVISIONS = ["2026-07-28", "2025-11-25"] as const;
export type Revision = (typeof REVISIONS)[number];

export interface Entry {
  kind: "tool" | "resource" | "template" | "prompt";
  name: string;
  description: string;
  schema: unknown;
}

export type Action =
  | { do: "connect" }
  | { do: "use"; kind: Entry["kind"]; name: string; arguments: string }
  | { do: "answer"; choice: "accept" | "decline" | "cancel"; arguments: string }
  | { do: "send"; text: string; fresh: boolean };

export interface Message {
  sender: "client" | "server";
  label: string;
  id: string | null;
  tone: string;
  summary: string;
  handshake: boolean;
  text: string;
  cut: boolean;
  fields: [path: string, meaning: string][];
  /** Over HTTP: the first line and the headers, and what each header means. */
  head?: string;
  headers?: [name: string, meaning: string][];
  /** False for what is HTTP alone, such as a 401. */
  is_rpc?: boolean;
}

export interface Question {
  message: string;
  schema: unknown;
}

/** Streamed while an action runs, beside the runtime's own events. */
export type WireEvent =
  { type: "message"; message: Message } | { type: "caption"; text: string } | { type: "restart" };

export interface Turn {
  error: PythonError | null;
  output: string;
  connected: boolean;
  /** Present when the server was started. */
  catalog: Entry[] | null;
  /** What would fail at home. Said when the server starts. */
  pitfalls: string[];
  left_out: number;
  question: Question | null;
  outcome: { tone: "good" | "warn" | "bad"; message: string; text: string } | null;
}

export interface ServerFile {
  text: string | null;
  notes: string[];
  error: string | null;
}
