import { useState } from "react";
import { useStore } from "zustand";
import seal from "../shell/seal.svg";
import { Button } from "../ui/Button";
import { Field } from "../ui/Field";
import { Notice } from "../ui/Notice";
import { credentials } from "./credentials";
import styles from "./SignIn.module.css";

export function SignIn() {
  const refusal = useStore(credentials, (state) => state.refusal);
  const [token, setToken] = useState("");
  return (
    <main className={styles.page}>
      <form
        className={styles.card}
        onSubmit={(event) => {
          event.preventDefault();
          credentials.signIn(token);
        }}
      >
        <img src={seal} alt="" width={36} height={36} />
        <h1>Sign in to Pergamum</h1>
        {refusal && <Notice tone="red">{refusal}</Notice>}
        <Field label="Access token" hint="Your administrator issues it.">
          <input
            type="password"
            required
            autoFocus
            autoComplete="current-password"
            pattern="pp_[\w\-]+"
            title="A token begins with pp_"
            value={token}
            onChange={(event) => setToken(event.target.value.trim())}
          />
        </Field>
        <Button type="submit" kind="primary">
          Sign in
        </Button>
        <p className="muted small">
          To try it out, run <code>pergamum demo</code> and open the link that it prints.
        </p>
      </form>
    </main>
  );
}
