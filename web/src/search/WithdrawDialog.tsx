import { useState } from "react";
import { api, ifMatch, type Schema } from "../api/client";
import { useWrite } from "../api/queries";
import { PurgeWarning } from "../rights/PurgeWarning";
import { useSheet } from "../rights/terms";
import { FormDialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { Notice } from "../ui/Notice";
import { inSentence, words } from "../ui/words";
import styles from "./search.module.css";

interface Props {
  rights: Schema<"Withdrawals">;
  onClose: () => void;
}

export function WithdrawDialog({ rights: { case_id, version, granted }, onClose }: Props) {
  const [chosen, setChosen] = useState<string[]>([]);
  const [rationale, setRationale] = useState("");
  const withdraw = useWrite(
    () =>
      api.POST("/pp/ingest-cases/{case_id}/rights-withdrawals", {
        params: { path: { case_id } },
        headers: ifMatch(version),
        body: { rights: chosen, rationale },
      }),
    { onSuccess: onClose },
  );
  const ending = (useSheet().data?.operations ?? [])
    .filter(({ needs, offered }) => offered && needs.every((name) => granted.includes(name)))
    .filter(({ needs }) => needs.some((name) => chosen.includes(name)))
    .map(({ title }) => title.replace(/^\w+/, inSentence));
  const toggle = (name: string, on: boolean) =>
    setChosen(on ? [...chosen, name] : chosen.filter((one) => one !== name));
  return (
    <FormDialog
      title="Withdraw rights"
      action="Withdraw"
      danger
      disabled={!chosen.length}
      busy={withdraw.isPending}
      error={withdraw.error}
      onSubmit={() => withdraw.mutate()}
      onClose={onClose}
    >
      <fieldset aria-label="The rights to withdraw">
        <div className={styles.rights}>
          {granted.map((name) => (
            <label key={name} className="row">
              <input
                type="checkbox"
                checked={chosen.includes(name)}
                onChange={({ target }) => toggle(name, target.checked)}
              />
              {words(name)}
            </label>
          ))}
        </div>
      </fieldset>
      <Field label="Reason">
        <textarea
          required
          value={rationale}
          onChange={({ target }) => setRationale(target.value)}
        />
      </Field>
      <Notice tone="amber">
        {ending.length > 0 && `This ends at once: ${ending.join("; ")}. `}A right comes back only by
        a renewal that two people approve.
      </Notice>
      {chosen.includes("storage") && <PurgeWarning />}
    </FormDialog>
  );
}
