import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, ifMatch, reply, type Schema } from "../api/client";
import { useWrite } from "../api/queries";
import { FormDialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { Await } from "../ui/states";
import styles from "./retention.module.css";
import { Schedule } from "./Schedule";

export const ENDINGS = {
  rejected_days: "Rejected",
  withdrawn_days: "Withdrawn",
  quarantined_days: "Quarantined",
  superseded_days: "Superseded",
  admitted_days: "Admitted",
} as const;
export type Ending = keyof typeof ENDINGS;
type Policy = Schema<"PolicyView">;

const NAMES = [...(Object.keys(ENDINGS) as Ending[]), "grace_days"] as const;

export function PolicyForm({ policy, onClose }: { policy: Policy; onClose: () => void }) {
  const [version] = useState(policy.version);
  const [typed, setTyped] = useState(() => NAMES.map((name) => `${policy[name] ?? ""}`));
  const periods = Object.fromEntries(
    NAMES.flatMap((name, at) => (typed[at] ? [[name, Number(typed[at])]] : [])),
  ) as Schema<"Periods">;
  const preview = useQuery({
    queryKey: ["board", "retention preview", periods],
    queryFn: () => reply(api.GET("/pp/retention-policy/preview", { params: { query: periods } })),
    gcTime: 0,
  });
  const save = useWrite(
    () => api.POST("/pp/retention-policy", { headers: ifMatch(version), body: periods }),
    { onSuccess: onClose },
  );
  return (
    <FormDialog
      title="Change the retention policy"
      size="wide"
      action="Set the policy"
      danger={Boolean(preview.data?.total)}
      disabled={!preview.data}
      busy={save.isPending}
      error={save.error}
      onSubmit={save.mutate}
      onClose={onClose}
    >
      <p className="muted">Days from a case’s end to its purge. An empty field keeps for ever.</p>
      <div className={styles.periods}>
        {NAMES.map((name, at) => (
          <Field
            key={name}
            label={name === "grace_days" ? "Right of storage ended" : ENDINGS[name]}
          >
            <input
              type="number"
              min={0}
              max={36500}
              required={name === "grace_days"}
              placeholder={name === "grace_days" ? "" : "For ever"}
              value={typed[at]}
              onChange={(event) => setTyped(typed.with(at, event.target.value))}
            />
          </Field>
        ))}
      </div>
      <section className={styles.preview} aria-label="What it would purge">
        <h3>What it would purge</h3>
        <Await query={preview} what="the preview">
          {(schedule) => <Schedule schedule={schedule} />}
        </Await>
      </section>
    </FormDialog>
  );
}
