/** A model-tool loop as labkit describes it. */

export interface TraceView {
  id: string;
  model: string;
  simulated: boolean;
  tools: string[];
  stop: string | null;
  steps: Step[];
  /** Only where an SDK spoke to the simulated provider. */
  exchanges?: Exchange[];
  /** How many were sent, which may be more than are listed. */
  requests?: number;
}

/** One HTTP request and its reply, as texts with the keys masked. */
export interface Exchange {
  number: number;
  line: string;
  status: string;
  ok: boolean;
  explanation: string | null;
  headers: string;
  body: string;
  reply_headers: string;
  reply: string;
  events: string;
  event_count: number;
}

export interface Step {
  kind:
    | "system"
    | "request"
    | "model"
    | "call"
    | "validation"
    | "tool"
    | "observation"
    | "pending"
    | "answer"
    | "agent"
    | "handoff"
    | "plan"
    | "trim"
    | "stop";
  title: string;
  text: string;
  /** Whether the text is JSON or code, and so left to right. */
  code: boolean;
  ok: boolean | null;
  message: object | null;
  choices: Choice[];
  /** Estimated tokens so far. */
  context: number;
  call_id: string | null;
  /** How many agents it is inside. A trace saved by an earlier release has none. */
  depth?: number;
  /** A plan's steps, or the messages that were trimmed. */
  items?: Item[];
}

export interface Item {
  state:
    | "waiting"
    | "running"
    | "done"
    | "answered"
    | "failed"
    | "skipped"
    | "unseen"
    | "dropped"
    | "rewritten"
    | "added";
  label: string;
  text: string;
}

export interface Choice {
  request: string;
  threshold: number;
  scores: Score[];
}

export interface Score {
  name: string;
  score: number;
  words: [word: string, contribution: number][];
}

export type Decide = (callId: string, approved: boolean) => void;
