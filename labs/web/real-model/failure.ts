/** A real model's failure, as labkit.real_model describes it. */

export interface ModelFailure {
  cause: string;
  message: string;
  /** The browser gave no reason. If `url` answers, the cause is CORS and this is the message. */
  probe: { url: string; message: string } | null;
}

const PROBE_MS = 5000;

/** The Arabic text to show. The probe carries no key, and its reply cannot be read. */
export async function explainFailure({ message, probe }: ModelFailure): Promise<string> {
  if (!probe) return message;
  const asking = fetch(probe.url, {
    method: "HEAD",
    mode: "no-cors",
    cache: "no-store",
    credentials: "omit",
    signal: AbortSignal.timeout(PROBE_MS),
  });
  return asking.then(
    () => probe.message,
    () => message,
  );
}
