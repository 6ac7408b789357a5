import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Section } from "../administration/Section";
import { api, ifMatch, reply, type Schema } from "../api/client";
import { useWrite } from "../api/queries";
import { Button } from "../ui/Button";
import { Notice, Refused } from "../ui/Notice";
import { Await } from "../ui/states";
import { toast } from "../ui/toasts";
import { KINDS, type Kind } from "./kinds";
import styles from "./notifications.module.css";

export function MailPreferences() {
  const saved = useQuery({
    queryKey: ["board", "mail-preferences"],
    queryFn: () => reply(api.GET("/pp/me/mail-preferences")),
  });
  return (
    <Section
      title="Notifications"
      lead="Every notification comes to the bell. Choose which also come by mail. A mail holds a case's id and a link, and nothing from the source."
    >
      <Await query={saved} what="your choices">
        {(now) => <Choices key={now.muted.join()} saved={now} />}
      </Await>
    </Section>
  );
}

function Choices({ saved }: { saved: Schema<"MailPreferences"> }) {
  const [muted, setMuted] = useState(saved.muted);
  const save = useWrite(
    () => api.POST("/pp/me/mail-preferences", { body: { muted }, headers: ifMatch(saved.version) }),
    { onSuccess: () => toast("Your choices are saved.") },
  );
  const choose = (kind: Kind, mailed: boolean) =>
    setMuted(mailed ? muted.filter((one) => one !== kind) : [...muted, kind]);
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate();
      }}
    >
      {!saved.mail_is_set_up ? (
        <Notice tone="amber">No mail is sent: this installation has no mail server.</Notice>
      ) : (
        !saved.email && (
          <Notice tone="amber">You get no mail until an administrator sets your address.</Notice>
        )
      )}
      <fieldset className={styles.choices}>
        <legend>Mail {saved.email ?? "me"} when</legend>
        {(Object.keys(KINDS) as Kind[]).map((kind) => (
          <label key={kind} className="row">
            <input
              type="checkbox"
              checked={!muted.includes(kind)}
              onChange={(event) => choose(kind, event.target.checked)}
            />
            {KINDS[kind].label}
          </label>
        ))}
      </fieldset>
      <Refused error={save.error} />
      <div>
        <Button type="submit" kind="primary" busy={save.isPending}>
          Save
        </Button>
      </div>
    </form>
  );
}
