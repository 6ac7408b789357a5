import { useState } from "react";
import { api, ifMatch, reply } from "../../api/client";
import { useWrite } from "../../api/queries";
import { isStale } from "../../api/refusal";
import { Collision } from "../../ui/Collision";
import { FormDialog } from "../../ui/Dialog";
import { Field } from "../../ui/Field";
import { toast } from "../../ui/toasts";
import { WordDiff } from "../../ui/WordDiff";
import { count, words } from "../../ui/words";
import styles from "../pane.module.css";
import { isSettled, pickOf, READINGS, type Dispute, type Proposal, type Reading } from "./disputes";

export type Pick = Dispute & { reading: Reading };

/** Returns the proposal as someone else left it, if they decided it first. */
async function pick(seen: Proposal, reading: Reading, reason: string): Promise<Proposal | null> {
  const params = { path: { proposal_id: seen.proposal_id } };
  const sent = { params, headers: ifMatch(seen.version) };
  try {
    if (reading === pickOf(seen)) {
      const body = { rationale: reason.trim() || null };
      await api.POST("/pp/proposals/{proposal_id}/accept", { ...sent, body });
    } else {
      const body = { value: { recommended: reading }, rationale: reason };
      await api.POST("/pp/proposals/{proposal_id}/modify", { ...sent, body });
    }
    return null;
  } catch (error) {
    if (!isStale(error)) throw error;
  }
  const now = await reply(api.GET("/pp/proposals/{proposal_id}", { params }));
  if (isSettled(now) && pickOf(now) === reading) return null;
  const isAsSeen = now.status === seen.status && pickOf(now) === pickOf(seen);
  return isAsSeen ? pick(now, reading, reason) : now;
}

export function PickDialog({ conflict, proposal, reading, onClose }: Pick & { onClose(): void }) {
  const [reason, setReason] = useState("");
  const write = useWrite((seen: Proposal) => pick(seen, reading, reason), {
    onSuccess: (theirs) => {
      if (theirs) return;
      toast("The conflict is settled.");
      onClose();
    },
  });
  const theirs = write.data;
  const { candidates, places = [] } = conflict;
  const quoted = (name: Reading) => (
    <>
      <p className="muted small">{READINGS[name]}</p>
      <p className="source-text">
        <WordDiff before={candidates.layout ?? ""} after={candidates[name] ?? ""} />
      </p>
    </>
  );
  const needsReason = reading !== pickOf(theirs ?? proposal);
  return (
    <FormDialog
      title="Use this reading"
      action="Use this reading"
      disabled={Boolean(theirs)}
      busy={write.isPending}
      error={write.error}
      onSubmit={() => write.mutate(proposal)}
      onClose={onClose}
    >
      {theirs ? (
        <Collision
          rival={theirs.decisions.at(-1)?.actor}
          theirs={isSettled(theirs) ? quoted(pickOf(theirs)) : words(theirs.status)}
          mine={quoted(reading)}
          onKeepTheirs={onClose}
          onUseMine={needsReason && !reason.trim() ? undefined : () => write.mutate(theirs)}
        />
      ) : (
        <div className={styles.quoted}>{quoted(reading)}</div>
      )}
      <Field
        label={needsReason ? "Reason" : "Reason (optional)"}
        hint={`This settles ${count(places.length, "place")}. Another pick takes it back.`}
      >
        <textarea
          required={needsReason}
          value={reason}
          onChange={(event) => setReason(event.target.value)}
        />
      </Field>
    </FormDialog>
  );
}
