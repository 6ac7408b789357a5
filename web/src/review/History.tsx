import { useState } from "react";
import type { Schema } from "../api/client";
import { useCase } from "../case/context";
import { HistoryTools } from "../history/HistoryTools";
import { Replays } from "../history/Replays";
import { Badge } from "../ui/Badge";
import { actorName, count, moment, plain, words } from "../ui/words";
import cards from "./card.module.css";
import { isClosed } from "./model";
import { More, Pile } from "./Pile";
import { ProposalCard } from "./ProposalCard";
import { useProposals } from "./queries";
import { Receipts } from "./Receipts";

export function History() {
  const { stages, reworks, closures } = useCase().case;
  return (
    <div>
      <HistoryTools />
      <Replays />
      {stages
        .filter((one) => one.status)
        .map((stage) => (
          <Stage key={stage.name} stage={stage} />
        ))}
      <Pile title="Returns" count={reworks.length}>
        {reworks.map((one, index) => (
          <div key={index}>
            <strong>
              {words(one.from_stage)} to {words(one.to_stage)}
            </strong>
            , by {actorName(one.actor)}
            <p className={cards.said}>{one.reason}</p>
            <p className="muted small">
              {moment(one.recorded_at)} · {count(one.expired_approvals.length, "approval")} and{" "}
              {count(one.expired_receipts.length, "receipt")} expired
            </p>
          </div>
        ))}
      </Pile>
      <Pile title="Stops" count={closures.length}>
        {closures.map((one, index) => (
          <div key={index}>
            <strong>{words(one.status)}</strong> by {actorName(one.actor)}{" "}
            <span className="muted small">{moment(one.recorded_at)}</span>
            <p className={cards.said}>{one.actor === "Worker" ? plain(one.reason) : one.reason}</p>
          </div>
        ))}
      </Pile>
    </div>
  );
}

function Stage({ stage: { name, status, approvals = [] } }: { stage: Schema<"StageView"> }) {
  const closed = isClosed(useCase());
  const [open, setOpen] = useState(false);
  const proposals = useProposals({ stage: name }, open);
  const badge =
    status === "approved" ? (
      <Badge tone="green">Approved</Badge>
    ) : (
      <Badge>{closed ? "Stopped" : "Open"}</Badge>
    );
  return (
    <Pile title={words(name)} open={open} onToggle={setOpen} aside={badge}>
      {approvals.map(({ approval_id, actor, recorded_at }) => (
        <p key={approval_id}>
          Approved by {actor.startsWith("PP-") ? "the automation policy" : actorName(actor)}{" "}
          <span className="muted small">{moment(recorded_at)}</span>
        </p>
      ))}
      {proposals.items.map((one) => (
        <ProposalCard key={one.proposal_id} proposal={one} brief />
      ))}
      <More of={proposals} />
      <Receipts stage={name} />
    </Pile>
  );
}
