import { navigate } from "wouter/use-browser-location";
import { idempotencyKey, UNREACHABLE, type Schema } from "../api/client";
import { Refusal } from "../api/refusal";
import { credentials } from "./credentials";

const OFFERED = "pergamum.offered";
const RETURN = "pergamum.return";
const SCOPE = "pergamum.scope";

/** So that whoever comes back finds their own organisation's sign-in page. */
export const rememberScope = (scope: string): void => localStorage.setItem(SCOPE, scope);
export const lastScope = (): string | null => localStorage.getItem(SCOPE);

export const signInPath = (scope: string) => `/sign-in/${encodeURIComponent(scope)}`;
const isAtSignIn = () => location.pathname.startsWith("/sign-in/");

/** A call that needs no session, and whose refusal therefore ends none. */
export async function ask<Reply>(path: string, body?: object, token?: string): Promise<Reply> {
  const headers = {
    "Content-Type": "application/json",
    "Idempotency-Key": idempotencyKey(),
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  const write = body && { method: "POST", headers, body: JSON.stringify(body) };
  const response = await fetch(`/pp${path}`, write).catch(() => {
    throw new Error(UNREACHABLE);
  });
  if (!response.ok) throw await Refusal.of(response);
  return response.json();
}

async function enter(opening: Promise<Schema<"TokenView">>, destination = "/"): Promise<void> {
  credentials.enter();
  try {
    const { token } = await opening;
    if (isAtSignIn()) navigate(destination, { replace: true });
    credentials.signIn(token ?? "");
  } catch (error) {
    credentials.turnAway((error as Error).message);
  }
}

/** The token itself is not kept: it is traded for a session. */
export const signInWithToken = (token: string) => enter(ask("/session", {}, token));

export async function goToProvider(scope: string): Promise<void> {
  const started = await ask<Schema<"SignInStarted">>(`${signInPath(scope)}/start`, {});
  if (!isAtSignIn()) sessionStorage.setItem(RETURN, location.pathname + location.search);
  location.assign(started.authorization_url);
}

/** Takes a link's token, or a provider's answer, out of the address and signs in with it. */
export async function signInFromAddress(): Promise<void> {
  const { pathname, search, hash } = location;
  const { code, state, iss, error } = Object.fromEntries(new URLSearchParams(search));
  if (isAtSignIn() && (code || error)) {
    history.replaceState(null, "", pathname);
    if (!code) return credentials.getState().token ? undefined : credentials.turnAway(why(error));
    const destination = sessionStorage.getItem(RETURN) ?? "/";
    sessionStorage.removeItem(RETURN);
    return enter(ask(`${pathname}/finish`, { code, state, iss }), destination);
  }
  // A link has its token in the fragment, which no server or log sees.
  const token = new URLSearchParams(hash.slice(1)).get("token") ?? sessionStorage.getItem(OFFERED);
  if (!token) return;
  history.replaceState(null, "", pathname + search);
  sessionStorage.setItem(OFFERED, token); // outlives a reload in the middle of the trade
  await signInWithToken(token);
  if (!leaving) sessionStorage.removeItem(OFFERED);
}

// A browser may fail the requests of a page that it is leaving.
let leaving = false;
addEventListener("beforeunload", () => (leaving = credentials.getState().entering ?? false));

/** Anyone can write an address, so only an error's code is repeated from it. */
const why = (error = "") =>
  error === "access_denied"
    ? "The provider did not let you in."
    : `The provider could not sign you in (${/^[a-z_]{1,40}$/.test(error) ? error : "unknown"}).`;

export async function signOut(): Promise<void> {
  const { token } = credentials.getState();
  credentials.signOut();
  await ask("/session/end", {}, token ?? undefined).catch(() => undefined);
}
