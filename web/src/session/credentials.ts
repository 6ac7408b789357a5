import { createStore } from "zustand/vanilla";

interface Credentials {
  /** A session's. It expires, and is worth nothing without a cookie that no script can read. */
  token: string | null;
  /** A session is being opened. */
  entering?: boolean;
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
  enter: () => store.setState({ token: null, actingAs: null, entering: true }, true),
  turnAway: (refusal: string) => store.setState({ token: null, actingAs: null, refusal }, true),
  /** A request that was under way as its session ended is no news. */
  refuse: (refusal: string): void => {
    if (store.getState().token) credentials.turnAway(refusal);
  },
  actAs: (actingAs: string) => store.setState({ actingAs }),
};

// Signing out of one tab signs out of all.
addEventListener("storage", ({ key, newValue }) => {
  if (key === TOKEN) store.setState({ token: newValue, actingAs: null }, true);
});
