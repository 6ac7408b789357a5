import { agentName, making } from "../agents/wording";
import { Dialog, DialogBody } from "../ui/Dialog";
import { Facts } from "../ui/Field";
import { actorName, moment, words } from "../ui/words";
import { Decisions } from "./Decisions";
import type { Proposal } from "./model";
import { Quote } from "./Quotes";
import { Receipts } from "./Receipts";
import { titleOf } from "./wording";

const METHODS = {
  rule: "Set by a rule, and not measured against truth",
  model: "Reported by a model",
  calibrated: "Calibrated against known answers",
  person: "Stated by its author",
};

export function Provenance({ proposal, onClose }: { proposal: Proposal; onClose: () => void }) {
  const { confidence, provenance, proposed_digest, value_digest } = proposal;
  return (
    <Dialog title={`Provenance: ${titleOf(proposal)}`} size="wide" onClose={onClose}>
      <DialogBody>
        <div className="stack" tabIndex={0}>
          <Facts
            rows={{
              Proposal: `${proposal.proposal_id}, version ${proposal.version}`,
              "Made by": `${actorName(proposal.generated_by)}, ${moment(proposal.recorded_at)}`,
              Confidence: `${Math.round(confidence.score * 100)}%. ${METHODS[confidence.method ?? "rule"]}.`,
              Agent: proposal.agent && agentName(proposal.agent),
              ...making(proposal),
              Target: words(proposal.target_object_type),
              Module: <code>{provenance.module}</code>,
              Component: <code>{provenance.component}</code>,
              "Proposed value": <code>{proposed_digest}</code>,
              "Current value": value_digest !== proposed_digest && <code>{value_digest}</code>,
              Evidence: <code>{proposal.evidence_digest}</code>,
            }}
          />
          {proposal.evidence.map((one) => (
            <Quote key={one.evidence_id} proposal={proposal} evidence={one} />
          ))}
          <Decisions proposal={proposal} all />
          <h3 className="overline">Receipts of {words(proposal.stage)}</h3>
          <Receipts stage={proposal.stage} />
        </div>
      </DialogBody>
    </Dialog>
  );
}
