import { Stamp } from "lucide-react";
import type { Schema } from "../api/client";
import { useCase } from "../case/context";
import { useAuthority } from "../review/authority";
import { Button } from "../ui/Button";
import { Await } from "../ui/states";
import { count, number } from "../ui/words";
import { demandOf, useShowChunks, useWholeAction } from "./next";
import { usePlan } from "./reads";
import { Tally } from "./Tally";
import { amount, EXCEPTIONS, LOW_RISK, purposeName, type Plan } from "./wording";

/** A chunk plan on its proposal's card. */
export function ChunkPlanSummary({ proposal }: { proposal: Schema<"ProposalView"> }) {
  const hasPlan = Boolean(useCase().case.chunk_plan_id);
  const stands = hasPlan && !["expired", "superseded"].includes(proposal.status);
  const plan = usePlan(proposal.proposal_id, stands);
  if (!stands) return <p className="muted">An earlier chunk plan, which no longer stands.</p>;
  return (
    <Await query={plan} what="the chunk plan">
      {(found) => <Summary plan={found} />}
    </Await>
  );
}

function Summary({ plan }: { plan: Plan }) {
  const [show, whole] = [useShowChunks(), useWholeAction(plan)];
  const lack = useAuthority()(demandOf(plan));
  const exceptions = amount(plan, ...EXCEPTIONS);
  return (
    <div className="stack" onClick={(event) => event.stopPropagation()}>
      <p>
        <strong>{count(plan.total, "chunk")}</strong>{" "}
        <span className="muted">
          · {purposeName(plan.purpose)}
          {plan.searched && ", searched"} · up to {number(plan.max_tokens)}{" "}
          {plan.counted_by ? "tokens" : "estimated tokens"}
        </span>
      </p>
      <Tally plan={plan} onChoose={(state) => show(plan, state)} />
      <div className="row wrap">
        <Button small onClick={() => show(plan, exceptions ? "exceptions" : "all")}>
          {exceptions ? `Review ${count(exceptions, "exception")}` : "Show the chunks"}
        </Button>
        {whole && amount(plan, ...LOW_RISK) > 0 && !lack && (
          <Button small icon={Stamp} busy={whole.busy} onClick={whole.run}>
            {whole.label}
          </Button>
        )}
      </div>
    </div>
  );
}
