import { createStore } from "zustand/vanilla";

interface Credentials {
  token: string | null;
  /** In the demo tenant, the actor that this tab plays. */
  actingAs: string | null;
  /** Why the last token stopped working. */
  refusal?: string;
}

const TOKEN = "pergamum.token";
const ACTOR = "pergamum.actor";

const store = createStore<Credentials>(() => ({
  token: localStorage.getItem(TOKEN),
  actingAs: sessionStorage.getItem(ACTOR),
}));

function keep(storage: Storage, key: string, value: string | null) {
  if (value) storage.setItem(key, value);
  else storage.removeItem(key);
}

store.subscribe(({ token, actingAs }) => {
  keep(localStorage, TOKEN, token);
  keep(sessionStorage, ACTOR, actingAs);
});

export const credentials = {
  ...store,
  signIn: (token: string) => store.setState({ token, actingAs: null }, true),
  signOut: () => store.setState({ token: null, actingAs: null }, true),
  refuse: (refusal: string) => store.setState({ token: null, actingAs: null, refusal }, true),
  actAs: (actingAs: string) => store.setState({ actingAs }),
};

// Signing out of one tab signs out of all.
addEventListener("storage", ({ key, newValue }) => {
  if (key === TOKEN) store.setState({ token: newValue, actingAs: null }, true);
});

/** A sign-in link has its token in the fragment, which no server or log sees. */
export function signInFromLink(): void {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return;
  history.replaceState(null, "", location.pathname + location.search);
  credentials.signIn(token);
}
