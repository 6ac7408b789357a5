import { useState } from "react";
import { useWrite } from "../api/queries";
import { isStale } from "../api/refusal";
import { Collision } from "../ui/Collision";
import { Dialog, DialogBody, FormDialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { Refused } from "../ui/Notice";
import { number } from "../ui/words";
import { StateBadge } from "./ChunkCard";
import { ChunkText } from "./ChunkText";
import { Decisions } from "./Decisions";
import { changesNothing, described, firstTerms, TermFields } from "./TermFields";
import { DEEDS, endOf, isAt, isBefore, startOf, traits } from "./wording";
import type { Action, Chunk, Cut, Plan } from "./wording";
import { decide, isOnBoundary, standingAt, type Subject } from "./writes";

export interface Draft {
  plan: Plan;
  action: Action;
  subject: Subject;
  /** What someone else has made of the subject meanwhile. */
  theirs?: Chunk[];
}

interface Props {
  draft: Draft;
  onDone: (chunks: Chunk[]) => void;
  onClose: () => void;
}

/** The same edit on the chunks as they are now, if their boundaries still allow it. */
function rebased({ action, subject }: Draft, [chunk, next]: Chunk[], cut?: Cut) {
  if (!chunk || !isAt(startOf(chunk), startOf(subject.chunk))) return undefined;
  const reaches = (one: Chunk) => !cut || isBefore(cut, endOf(one));
  if (isOnBoundary(action)) return next && reaches(next) ? { chunk, next } : undefined;
  const fits = action === "split" ? reaches(chunk) : isAt(endOf(chunk), endOf(subject.chunk));
  return fits ? { chunk } : undefined;
}

export function ChunkDialog({ draft, onDone, onClose }: Props) {
  const { plan, action, subject } = draft;
  const [terms, setTerms] = useState(() => firstTerms(action, subject, plan));
  const [theirs, setTheirs] = useState(draft.theirs);
  const write = useWrite(
    (seen: Subject) =>
      decide(plan, action, seen, terms).catch(async (error: unknown) => {
        if (isStale(error)) setTheirs(await standingAt(plan, subject));
        throw error;
      }),
    { onSuccess: ({ chunks }) => onDone(chunks) },
  );
  const { verb } = DEEDS[action];
  const sequence = number(subject.chunk.sequence);
  const title = isOnBoundary(action)
    ? `${verb}: chunks ${sequence} and ${number(subject.chunk.sequence + 1)}`
    : `${verb}: chunk ${sequence}`;
  const error = isStale(write.error) ? null : write.error;

  if (theirs) {
    const now = rebased(draft, theirs, terms.cut);
    const latest = theirs
      .flatMap((one) => one.decisions.slice(-1))
      .sort((one, other) => other.recorded_at.localeCompare(one.recorded_at))[0];
    return (
      <Dialog title={title} size="wide" onClose={onClose}>
        <DialogBody>
          <Collision
            rival={latest?.actor}
            theirs={
              <div className="stack">
                <Decisions made={latest ? [latest] : []} />
                {theirs.map((one) => (
                  <Standing key={one.sequence} chunk={one} />
                ))}
              </div>
            }
            mine={
              <div className="stack">
                <strong>{described(action, subject, terms)}</strong>
                {terms.rationale && <p>{terms.rationale}</p>}
                <ChunkText chunk={subject.chunk} folded />
                {!now && (
                  <p className="muted">The boundaries have moved, so this no longer fits.</p>
                )}
              </div>
            }
            busy={write.isPending}
            onKeepTheirs={onClose}
            onUseMine={now && (() => write.mutate(now))}
          />
          <Refused error={error} />
        </DialogBody>
      </Dialog>
    );
  }
  return (
    <FormDialog
      title={title}
      size={action === "split" || isOnBoundary(action) ? "wide" : "narrow"}
      action={verb}
      danger={action === "reject"}
      disabled={changesNothing(action, subject, terms)}
      busy={write.isPending}
      error={error}
      onSubmit={() => write.mutate(subject)}
      onClose={onClose}
    >
      <TermFields {...draft} terms={terms} onChange={(more) => setTerms({ ...terms, ...more })} />
      <Field label="Reason" hint="Kept with your name and the chunk as it was.">
        <textarea
          required
          maxLength={20_000}
          value={terms.rationale}
          onChange={({ target }) => setTerms({ ...terms, rationale: target.value })}
        />
      </Field>
    </FormDialog>
  );
}

function Standing({ chunk }: { chunk: Chunk }) {
  return (
    <div>
      <p className="row wrap small muted">
        <StateBadge chunk={chunk} />
        Chunk {number(chunk.sequence)} · {traits(chunk).join(" · ")}
      </p>
      <ChunkText chunk={chunk} folded />
    </div>
  );
}
