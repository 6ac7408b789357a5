import createClient from "openapi-fetch";
import { credentials } from "../session/credentials";
import { Refusal } from "./refusal";
import type { components, paths } from "./schema";

export type Schema<Name extends keyof components["schemas"]> = components["schemas"][Name];

export const UNREACHABLE = "The server cannot be reached. Check your connection, then try again.";

/** The headers that say who is calling. */
export function authorisation(): Record<string, string> {
  const { token, actingAs } = credentials.getState();
  return { Authorization: `Bearer ${token}`, ...(actingAs && { "Pergamum-As": actingAs }) };
}

/** `crypto.randomUUID` is missing from a page that is served over plain HTTP. */
export const idempotencyKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** `fetch` as the signed-in actor. It throws a Refusal for anything but a success. */
export async function send(request: Request): Promise<Response> {
  for (const [name, value] of Object.entries(authorisation())) request.headers.set(name, value);
  if (request.method === "POST") request.headers.set("Idempotency-Key", idempotencyKey());
  const response = await fetch(request).catch((error: unknown) => {
    throw request.signal.aborted ? error : new Error(UNREACHABLE);
  });
  if (response.ok) return response;
  const refusal = await Refusal.of(response);
  if (refusal.status === 401) credentials.refuse(refusal.message);
  throw refusal;
}

export const api = createClient<paths>({ fetch: send });

/** The body of a call through `api`. */
export async function reply<Body>(call: Promise<{ data?: Body }>): Promise<Body> {
  return (await call).data as Body;
}

/** For the `headers` of a write: the version that the person was looking at. */
export const ifMatch = (version: number) => ({ "If-Match": `"${version}"` });

/** Every item of a list, page after page. */
export async function everyItem<Item>(
  page: (cursor?: string) => Promise<{ data?: { items: Item[]; next_cursor?: string | null } }>,
): Promise<Item[]> {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const found = await reply(page(cursor));
    items.push(...found.items);
    cursor = found.next_cursor ?? undefined;
  } while (cursor);
  return items;
}

/** Saves what a route serves. A plain link would not carry the token. */
export async function download(path: string, filename: string): Promise<void> {
  const bytes = await (await send(new Request(path))).arrayBuffer();
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
