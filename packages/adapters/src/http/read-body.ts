import { isRecord, messageOf, nestsTooDeeply, quoteInexact } from "@gerbil/core/internal";
import { HttpError, invalid } from "./http-error.ts";

export type Body = Record<string, unknown>;

/** A request's JSON object, without its null fields, which mean the same as absent ones. */
export async function readBody(request: Request, maxBytes: number): Promise<Body> {
  const tooLarge = (): HttpError =>
    new HttpError(413, "body_too_large", `The body is over the limit of ${maxBytes} bytes. Send less.`);
  if (Number(request.headers.get("content-length")) > maxBytes) throw tooLarge();
  const reader = request.body?.getReader();
  const decoder = new TextDecoder();
  let [text, size] = ["", 0];
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    size += part.value.byteLength;
    // The rest is left to the server: cancelling it can close the socket before the answer is sent.
    if (size > maxBytes) throw tooLarge();
    text += decoder.decode(part.value, { stream: true });
  }
  let body: unknown;
  try {
    body = JSON.parse(quoteInexact(text + decoder.decode()));
  } catch (error) {
    throw new HttpError(400, "invalid_json", `The body is not JSON: ${messageOf(error)}`);
  }
  if (!isRecord(body)) throw new HttpError(400, "invalid_json", "The body must be a JSON object.");
  const deep = Object.keys(body).find((field) => nestsTooDeeply(body[field]));
  if (deep !== undefined) throw invalid(deep.slice(0, 80), "is nested more than 256 levels deep");
  return Object.fromEntries(Object.entries(body).filter(([, value]) => value !== null));
}

export function field(holder: unknown, name: string): unknown {
  return isRecord(holder) ? (holder[name] ?? undefined) : undefined;
}

export function flag(holder: unknown, name: string): boolean | undefined {
  const value = field(holder, name);
  if (value === undefined || typeof value === "boolean") return value;
  throw invalid(name, "must be true or false");
}
