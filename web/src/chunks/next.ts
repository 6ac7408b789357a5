import { create } from "zustand";
import type { Schema } from "../api/client";
import { useFocus } from "../case/focus";
import type { Demand } from "../review/authority";
import type { Next } from "../review/next";
import { toastError } from "../ui/toasts";
import { count, number } from "../ui/words";
import { readChunks, setView, usePlan, type Filter } from "./reads";
import { amount, EXCEPTIONS, isInForce, LOW_RISK, startOf, type Chunk, type Plan } from "./wording";
import { useAcceptance, useBulkApproval } from "./writes";

export const placeOf = (chunk: Chunk) => ({
  chunk: chunk.sequence,
  position: chunk.first,
  last: chunk.last,
  page: chunk.pdf_page ?? undefined,
});

export const demandOf = (plan: Plan): Demand => ({
  roles: [plan.required_role],
  barred: plan.barred ? [plan.barred] : [],
});

interface AtHand {
  proposalId: string;
  sequence: number;
  seal: () => void;
}

/** The chunk that needs review and is current in the Chunks tab, while there is one. */
export const useAtHand = create<{ chunk?: AtHand }>(() => ({}));

/** Opens the Chunks tab on the first chunk that the filter lets through. */
export function useShowChunks() {
  const [, setFocus] = useFocus();
  return (plan: Plan, filter: Filter) =>
    void readChunks(plan, filter, { count: 1 }).then(({ chunks: [first] }) => {
      const isFirst = plan.searched && plan.offers[0]?.proposal_id === plan.proposal_id;
      setView(plan.case_id, {
        filter,
        offer: isFirst ? undefined : plan.proposal_id,
        chosen: first && startOf(first),
      });
      setFocus({ origin: "review", chunk: 1, ...(first && placeOf(first)) });
    }, toastError);
}

/** The one action on the whole plan that is open now. */
export function useWholeAction(plan?: Plan) {
  const [bulk, acceptance] = [useBulkApproval(), useAcceptance()];
  if (!plan?.is_open || isInForce(plan)) return undefined;
  const [lowRisk, busy] = [amount(plan, ...LOW_RISK), bulk.isPending || acceptance.isPending];
  const offer = (label: string, write: (plan: Plan) => void) => ({
    label,
    busy,
    run: () => void (busy || write(plan)),
  });
  if (lowRisk) return offer(`Approve ${count(lowRisk, "low-risk chunk")}`, bulk.mutate);
  return amount(plan, ...EXCEPTIONS) ? undefined : offer("Accept the plan", acceptance.mutate);
}

/** The next step on a chunk plan's proposal. Null for any other, and while the plan loads. */
export function useChunkNext(proposal?: Schema<"ProposalView">): Next | null {
  const isPlan = proposal?.field === "chunk_plan";
  const plan = usePlan(proposal?.proposal_id, isPlan).data;
  const [show, whole] = [useShowChunks(), useWholeAction(plan)];
  const { chunk } = useAtHand();
  if (!isPlan || plan?.proposal_id !== proposal.proposal_id) return null;
  const [exceptions, lowRisk] = [amount(plan, ...EXCEPTIONS), amount(plan, ...LOW_RISK)];
  const unseen = amount(plan, "not_evaluated");
  if (exceptions)
    return {
      headline: `${count(exceptions, "chunk")} to review`,
      detail: lowRisk ? `Then ${number(lowRisk)} low-risk, in one go.` : undefined,
      button:
        chunk?.proposalId === plan.proposal_id
          ? { label: `Seal chunk ${number(chunk.sequence)}`, run: chunk.seal }
          : { label: "Review the exceptions", run: () => show(plan, "exceptions") },
      demand: demandOf(plan),
    };
  if (!whole) return null;
  return {
    headline: "No chunk needs review",
    detail: unseen ? `${count(unseen, "chunk")} not evaluated yet.` : undefined,
    button: whole,
    demand: demandOf(plan),
  };
}
