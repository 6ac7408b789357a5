import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { createContext, use, useEffect, type ReactNode } from "react";
import { Redirect, useRoute } from "wouter";
import { useStore } from "zustand";
import { api, reply, type Schema } from "../api/client";
import { queries, refresh } from "../api/queries";
import { useAppearance } from "../shell/appearance";
import { Await } from "../ui/states";
import { credentials } from "./credentials";
import { rememberScope } from "./entry";
import { SignIn } from "./SignIn";

type Me = Schema<"CallerView">;
export type Privilege = Me["privileges"][number];
const MeContext = createContext<Me | null>(null);

credentials.subscribe((now, before) => {
  if (now.token !== before.token) queries.clear();
  else if (now.actingAs !== before.actingAs) void refresh();
});

/** After a change to one's own Roles, or to the theme. */
export const refreshMe = () => queries.invalidateQueries({ queryKey: ["fixed", "me"] });

export function SignedIn({ children }: { children: ReactNode }) {
  const token = useStore(credentials, (state) => state.token);
  return token ? <Identified key={token}>{children}</Identified> : <SignIn />;
}

function Identified({ children }: { children: ReactNode }) {
  const me = useQuery({
    queryKey: ["fixed", "me", useStore(credentials, (state) => state.actingAs)],
    queryFn: () => reply(api.GET("/pp/me")),
    placeholderData: keepPreviousData,
  });
  const asked = useRoute("/sign-in/:scope")[1]?.scope.toLowerCase();
  return (
    <Await query={me} what="your account">
      {(actor) => {
        if (!asked) return <Inside me={actor}>{children}</Inside>;
        return asked === actor.scope ? <Redirect to="/" replace /> : <SignIn />;
      }}
    </Await>
  );
}

function Inside({ me, children }: { me: Me; children: ReactNode }) {
  useAppearance(me.appearance);
  useEffect(() => rememberScope(me.scope), [me.scope]);
  return <MeContext value={me}>{children}</MeContext>;
}

export function useMe(): Me {
  const me = use(MeContext);
  if (!me) throw new Error("useMe needs SignedIn above it.");
  return me;
}

/** The name under which to keep a draft, so that the next person at this tab does not get it. */
export function useDraftKey(subject: string): string {
  const { scope, name } = useMe();
  return `${scope} ${name} ${subject}`;
}

export function useSession() {
  const me = useMe();
  return {
    me,
    holds: (role: Schema<"Role">) => me.roles.includes(role),
    may: (privilege: Privilege) => me.privileges.includes(privilege),
    /** In the demo tenant, the actor to switch to for a Role, the most specialised first. */
    standIn: (role: Schema<"Role">, except: readonly string[] = []) =>
      me.stand_ins
        .filter((actor) => actor.roles.includes(role) && !except.includes(actor.name))
        .sort((one, other) => one.roles.length - other.roles.length)[0]?.name,
    actAs: credentials.actAs,
  };
}
