import { useState } from "react";
import { useWrite } from "../api/queries";
import { isStale } from "../api/refusal";
import { useAuthority } from "../review/authority";
import { toast, toastError } from "../ui/toasts";
import type { Draft } from "./ChunkDialog";
import { demandOf } from "./next";
import { readChunks } from "./reads";
import { endOf, obstacle, type Chunk, type Deed, type Plan } from "./wording";
import { announceAcceptance, decide, isOnBoundary, standingAt } from "./writes";

/** Begins each deed on a chunk: a seal is sent at once, and the others open a dialog. */
export function useDeeds(plan: Plan) {
  const lack = useAuthority()(demandOf(plan));
  const [draft, setDraft] = useState<Draft | null>(null);
  const [commenting, setCommenting] = useState<Chunk | null>(null);

  const seal = useWrite(
    async (chunk: Chunk) => {
      try {
        announceAcceptance((await decide(plan, "approve", { chunk }, { rationale: "" })).plan);
      } catch (error) {
        if (!isStale(error)) throw error;
        const theirs = await standingAt(plan, { chunk });
        const [now] = theirs;
        const agrees = now?.state === "approved" && now.content_digest === chunk.content_digest;
        if (!agrees) setDraft({ plan, action: "approve", subject: { chunk }, theirs });
      }
    },
    { onError: toastError },
  );

  /** Whether it was begun. */
  function begin(deed: Deed, chunk: Chunk): boolean {
    const lacking = deed !== "comment" && lack && `${lack.reason}.`;
    const refusal = obstacle(deed, chunk, plan) ?? lacking;
    if (refusal) toast(refusal, "amber");
    else if (deed === "comment") setCommenting(chunk);
    else if (deed === "approve") {
      if (chunk.state !== "approved") seal.mutate(chunk);
    } else if (!isOnBoundary(deed)) setDraft({ plan, action: deed, subject: { chunk } });
    else
      readChunks(plan, "all", { ...endOf(chunk), count: 1 }).then(
        ({ chunks: [next] }) => setDraft({ plan, action: deed, subject: { chunk, next } }),
        toastError,
      );
    return !refusal;
  }

  function close() {
    setDraft(null);
    setCommenting(null);
  }

  return { begin, draft, commenting, close, lack };
}
