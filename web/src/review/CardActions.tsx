import { Ellipsis, Fingerprint, MessageSquare } from "lucide-react";
import { useCase } from "../case/context";
import { useComments } from "../comments/useComments";
import { Button } from "../ui/Button";
import { Menu } from "../ui/Menu";
import { useAuthority } from "./authority";
import styles from "./card.module.css";
import { useDeeds } from "./deeds";
import { useDesk } from "./desk";
import { barredFrom, isEditable, isInForce, isOpen, type Action, type Proposal } from "./model";
import { ACTIONS } from "./wording";

const RARER: Action[] = ["escalate", "defer", "request_evidence", "request_reprocessing"];

export function CardActions({ proposal, current }: { proposal: Proposal; current: boolean }) {
  const [bench, desk, deeds, lacks] = [useCase(), useDesk(), useDeeds(), useAuthority()];
  const remarks = useComments().data?.filter((one) => one.about === proposal.proposal_id).length;
  const open = isOpen(bench, proposal);
  const lackFor = (action: Action) =>
    lacks({ roles: [proposal.required_role], barred: barredFrom(bench, proposal, action) });
  const offered = {
    accept: !isInForce(proposal),
    modify: isEditable(proposal),
    reject: proposal.status !== "rejected",
  };
  const usual = (["accept", "modify", "reject"] as const).filter(
    (action) => open && offered[action] && !lackFor(action),
  );
  const addEvidence = () => desk.open({ name: "evidence", proposal });
  const rarer = RARER.map((action) => ({
    label: ACTIONS[action].verb,
    keys: ACTIONS[action].keys,
    disabled: !!lackFor(action),
    run: () => deeds.act(proposal, action),
  }));
  return (
    <footer className={styles.actions}>
      {open && proposal.status === "evidence_requested" && (
        <Button small onClick={addEvidence}>
          Add evidence
        </Button>
      )}
      {usual.map((action) => (
        <Button
          key={action}
          small
          keys={current ? ACTIONS[action].keys : undefined}
          onClick={() => deeds.act(proposal, action)}
        >
          {ACTIONS[action].verb}
        </Button>
      ))}
      {open && (
        <Menu
          items={[
            ...rarer,
            { label: "Add evidence", keys: "Shift+v", apart: true, run: addEvidence },
          ]}
        >
          <Button small icon={Ellipsis} label="More actions" />
        </Menu>
      )}
      <span className="grow muted small">{open && lackFor("accept")?.reason}</span>
      <Button
        kind="quiet"
        small
        icon={MessageSquare}
        label={remarks ? `Comments (${remarks})` : "Comment"}
        onClick={() => desk.open({ name: "comment", proposal })}
      >
        {remarks || undefined}
      </Button>
      <Button
        kind="quiet"
        small
        icon={Fingerprint}
        label="Provenance"
        onClick={() => desk.open({ name: "provenance", proposal })}
      />
    </footer>
  );
}
