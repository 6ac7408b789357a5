import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useLocation, useRoute } from "wouter";
import { useStore } from "zustand";
import type { Schema } from "../api/client";
import { useAppearance } from "../shell/appearance";
import { Logo } from "../shell/Logo";
import { Button } from "../ui/Button";
import { Field } from "../ui/Field";
import { Notice } from "../ui/Notice";
import { Loading } from "../ui/states";
import { credentials } from "./credentials";
import { ask, goToProvider, lastScope, signInPath, signInWithToken } from "./entry";
import styles from "./SignIn.module.css";

export function SignIn() {
  const { refusal, entering } = useStore(credentials);
  const named = useRoute("/sign-in/:scope")[1]?.scope.toLowerCase();
  const scope = named ?? lastScope() ?? "";
  const page = useQuery({
    queryKey: ["fixed", "sign-in", scope],
    queryFn: () => ask<Schema<"SignInPage">>(signInPath(scope)),
    enabled: Boolean(scope) && !entering,
    retry: false,
  });
  const leave = useMutation({ mutationFn: () => goToProvider(scope) });
  const { appearance, provider } = page.data ?? {};
  useAppearance(appearance);
  if (entering || page.isLoading) return <Loading what="your account" />;
  const problem = leave.error?.message ?? refusal ?? page.error?.message;
  return (
    <main className={styles.page}>
      <div className={styles.card}>
        <Logo appearance={appearance} height={36} />
        <h1>Sign in to {appearance?.name ?? "Pergamum"}</h1>
        {problem && <Notice tone="red">{problem}</Notice>}
        {provider ? (
          <>
            <Button kind="primary" autoFocus busy={leave.isPending} onClick={() => leave.mutate()}>
              Continue with {provider}
            </Button>
            <details>
              <summary>Use an access token</summary>
              <TokenForm />
            </details>
          </>
        ) : (
          <>
            {named && page.data && <p className="muted">{named} has no single sign-on.</p>}
            <TokenForm first />
          </>
        )}
        <details key={scope}>
          <summary>{provider ? `Not with ${scope}?` : "Use single sign-on"}</summary>
          <ScopeForm />
        </details>
        {!scope && (
          <p className="muted small">
            To try it out, run <code>pergamum demo</code> and open the link that it prints.
          </p>
        )}
      </div>
    </main>
  );
}

function TokenForm({ first }: { first?: boolean }) {
  const [token, setToken] = useState("");
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void signInWithToken(token);
      }}
    >
      <Field label="Access token" hint="Your administrator issues it.">
        <input
          type="password"
          required
          autoFocus={first}
          autoComplete="current-password"
          pattern="pp_[\w\-]+"
          title="A token begins with pp_"
          value={token}
          onChange={(event) => setToken(event.target.value.trim())}
        />
      </Field>
      <Button type="submit" kind={first ? "primary" : "plain"}>
        Sign in
      </Button>
    </form>
  );
}

function ScopeForm() {
  const [, navigate] = useLocation();
  const [scope, setScope] = useState("");
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        navigate(signInPath(scope));
      }}
    >
      <Field label="Your organisation's short name">
        <input
          required
          pattern="[a-z0-9][a-z0-9._@\-]*"
          title="Letters, digits, dots and hyphens"
          value={scope}
          onChange={(event) => setScope(event.target.value.trim().toLowerCase())}
        />
      </Field>
      <Button type="submit">Next</Button>
    </form>
  );
}
