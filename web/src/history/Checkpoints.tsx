import { useMutation, useQuery } from "@tanstack/react-query";
import { Download, PenLine, ShieldCheck } from "lucide-react";
import { useState } from "react";
import { Section, Table } from "../administration/Section";
import { api, download, everyItem, reply, type Schema } from "../api/client";
import { useWrite } from "../api/queries";
import { Button } from "../ui/Button";
import { Field } from "../ui/Field";
import { Notice, Refused } from "../ui/Notice";
import { Await, Empty } from "../ui/states";
import { toastError } from "../ui/toasts";
import { actorName, count, moment, number, shortDigest } from "../ui/words";
import styles from "./history.module.css";

const MOST_FAULTS = 50;
const save = (id: string) => download(`/pp/audit-checkpoints/${id}`, `${id}.json`);

export function Checkpoints() {
  const signed = useQuery({
    queryKey: ["board", "checkpoints"],
    queryFn: () =>
      everyItem((cursor) => api.GET("/pp/audit-checkpoints", { params: { query: { cursor } } })),
  });
  const sign = useWrite(
    async () => save((await reply(api.POST("/pp/audit-checkpoints"))).checkpoint_id),
    { onError: toastError },
  );
  return (
    <>
      <Section
        title="Checkpoints"
        lead="A checkpoint signs where every audit chain ends. Kept elsewhere, it shows if anyone later rewrites the trail or cuts it short, even the database’s owner."
        action={
          <Button kind="primary" icon={PenLine} busy={sign.isPending} onClick={() => sign.mutate()}>
            Sign a checkpoint
          </Button>
        }
      >
        <Await query={signed} what="the checkpoints">
          {(all) =>
            all.length ? (
              <Table columns={["Checkpoint", "Signed", "Covers", "Key", ""]}>
                {all.toReversed().map((one) => (
                  <Row key={one.checkpoint_id} {...one} />
                ))}
              </Table>
            ) : (
              <Empty icon={ShieldCheck} title="No checkpoint yet">
                Sign one, and keep the file away from this installation.
              </Empty>
            )
          }
        </Await>
      </Section>
      <Verify />
    </>
  );
}

function Row(one: Schema<"CheckpointView">) {
  return (
    <tr>
      <td>{one.checkpoint_id}</td>
      <td>
        {moment(one.made_at)}, by {actorName(one.made_by)}
      </td>
      <td>
        {count(one.entries, "entry", "entries")} of {count(one.chains, "chain")}
      </td>
      <td>
        <code title={one.key_id}>{shortDigest(one.key_id)}</code>
      </td>
      <td>
        <Button
          kind="quiet"
          small
          icon={Download}
          label={`Download ${one.checkpoint_id}`}
          onClick={() => void save(one.checkpoint_id).catch(toastError)}
        />
      </td>
    </tr>
  );
}

async function verified(file?: File) {
  if (!file) return reply(api.GET("/pp/verification"));
  let checkpoint: Schema<"Checkpoint">;
  try {
    checkpoint = JSON.parse(await file.text()) as Schema<"Checkpoint">;
  } catch {
    throw new Error(`${file.name} is no checkpoint: it is not JSON.`);
  }
  return reply(api.POST("/pp/verification", { body: { checkpoint } }));
}

function Verify() {
  const [file, setFile] = useState<File>();
  const verify = useMutation({ mutationFn: () => verified(file) });
  const { checked = {}, faults = [] } = verify.data ?? {};
  const held = checked.checkpointed_chains;
  return (
    <Section
      title="Verification"
      lead="Checks every digest, receipt and audit chain of this scope."
    >
      <div className={styles.verify}>
        <Field label="A checkpoint that you kept (optional)">
          <input
            type="file"
            accept=".json,application/json"
            onChange={({ target }) => {
              setFile(target.files?.[0]);
              verify.reset();
            }}
          />
        </Field>
        <Button icon={ShieldCheck} busy={verify.isPending} onClick={() => verify.mutate()}>
          Verify
        </Button>
      </div>
      <div role="status">
        <Refused error={verify.error} />
        {verify.data?.ok && (
          <Notice tone="green">
            All hold: {count(checked.audit_entries ?? 0, "audit entry", "audit entries")} and{" "}
            {count(checked.blobs ?? 0, "blob")}
            {held ? `, with ${count(held, "chain")} as the checkpoint signed` : ""}.
          </Notice>
        )}
        {faults.length > 0 && (
          <Notice tone="red">
            <strong>Verification failed.</strong>
            {faults.slice(0, MOST_FAULTS).map((fault, index) => (
              <p key={index}>{fault}</p>
            ))}
            {faults.length > MOST_FAULTS && <p>And {number(faults.length - MOST_FAULTS)} more.</p>}
          </Notice>
        )}
      </div>
    </Section>
  );
}
