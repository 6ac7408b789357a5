import { useState, type ReactNode } from "react";
import type { Schema } from "../api/client";
import { useSession } from "../session/session";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { actorName, moment, words } from "../ui/words";
import { ReasonDialog } from "./ReasonDialog";
import styles from "./rights.module.css";
import { useRightsAuthority } from "./standing";

type Deed = Exclude<Schema<"SigningDeed">, "request">;

const TONES = { pending: "amber", approved: "green", rejected: "red", revoked: "grey" } as const;
const DONE = { request: "Asked for", approve: "Approved", reject: "Rejected", revoke: "Revoked" };

interface Props {
  id: string;
  title: string;
  item: { state: Schema<"ApprovalState">; deeds: Schema<"DeedView">[] };
  /** What follows from revoking it. Left out where it cannot be revoked. */
  revoking?: string;
  mayApprove?: boolean;
  decide: (deed: Deed, reason: string) => Promise<unknown>;
  children: ReactNode;
}

/** What one person asks for and another approves. */
export function Countersigned(props: Props) {
  const { id, title, item, revoking, mayApprove = true, decide, children } = props;
  const [deed, setDeed] = useState<Deed>();
  const [{ me }, isAuthority] = [useSession(), useRightsAuthority()];
  const pending = item.state === "pending";
  const canApprove = isAuthority && mayApprove && item.deeds[0]?.actor !== me.name;
  return (
    <article className={styles.card} aria-label={id}>
      <header className="row wrap">
        <h3>{title}</h3>
        <span className="muted small">{id}</span>
        <Badge tone={TONES[item.state]} proposed={pending}>
          {words(item.state)}
        </Badge>
        <span className="grow" />
        {pending && !canApprove && <span className="muted small">Awaits a second person</span>}
        {pending && isAuthority && (
          <Button small onClick={() => setDeed("reject")}>
            Reject
          </Button>
        )}
        {pending && canApprove && (
          <Button small kind="primary" onClick={() => setDeed("approve")}>
            Approve
          </Button>
        )}
        {item.state === "approved" && revoking && isAuthority && (
          <Button small onClick={() => setDeed("revoke")}>
            Revoke
          </Button>
        )}
      </header>
      {children}
      <ol className="muted small">
        {item.deeds.map((one) => (
          <li key={one.deed}>
            {DONE[one.deed]} by {actorName(one.actor)}, {moment(one.recorded_at)}
            {one.reason && `: ${one.reason}`}
          </li>
        ))}
      </ol>
      {deed && (
        <ReasonDialog
          title={`${words(deed)} ${id}`}
          action={words(deed)}
          danger={deed !== "approve"}
          write={(reason) => decide(deed, reason)}
          onClose={() => setDeed(undefined)}
        >
          {deed === "revoke" ? <p>{revoking}</p> : children}
        </ReasonDialog>
      )}
    </article>
  );
}
