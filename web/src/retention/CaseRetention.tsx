import { Archive, Gavel, Timer, Trash2 } from "lucide-react";
import { useState } from "react";
import type { Schema } from "../api/client";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Dialog, DialogBody } from "../ui/Dialog";
import { Await } from "../ui/states";
import { actorName, day, moment } from "../ui/words";
import { Copies } from "./Copies";
import { AskToPurge, DecidePurge, PlaceHold, ReleaseHold } from "./Deeds";
import { GROUNDS, useRetention } from "./reads";
import styles from "./retention.module.css";

type Retention = Schema<"CaseRetention">;

/** For a case's header. */
export function CaseRetention() {
  const [retention, [open, setOpen]] = [useRetention(), useState(false)];
  if (retention.data?.tombstone) return <Badge icon={Trash2}>Purged</Badge>;
  return (
    <>
      {retention.data && <Standing {...retention.data} />}
      <Button kind="quiet" small icon={Archive} label="Retention" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title="Retention" onClose={() => setOpen(false)}>
          <DialogBody>
            <Await query={retention} what="its retention">
              {(found) => <Parts {...found} />}
            </Await>
          </DialogBody>
        </Dialog>
      )}
    </>
  );
}

function Standing({ holds, request, due }: Retention) {
  if (holds.length)
    return (
      <Badge tone="purple" icon={Gavel}>
        Legal hold
      </Badge>
    );
  if (!request && !due) return null;
  const urgent = request || due?.ground === "rights_lapsed";
  return (
    <Badge tone={urgent ? "amber" : "grey"} icon={Timer}>
      {request ? "Purge requested" : due && `Kept until ${day(due.due_at)}`}
    </Badge>
  );
}

function Parts({ case_id, holds, request, due, copies }: Retention) {
  return (
    <>
      <section className={styles.part}>
        <header>
          <h3>Legal holds</h3>
          <PlaceHold caseId={case_id} />
        </header>
        {!holds.length && <p className="muted">No hold covers this case.</p>}
        {holds.map((hold) => (
          <div className={styles.entry} key={hold.hold_id}>
            <div className="grow">
              {hold.reason && <p className={styles.reason}>{hold.reason}</p>}
              <p className="muted small">
                {hold.hold_id} on {hold.case_id ?? "every case"} · {actorName(hold.placed_by)} ·{" "}
                {day(hold.placed_at)}
              </p>
            </div>
            <ReleaseHold hold={hold} />
          </div>
        ))}
      </section>
      <section className={styles.part}>
        <header>
          <h3>Purge</h3>
          {!request && !holds.length && <AskToPurge caseId={case_id} />}
        </header>
        <p className="muted">
          {due
            ? `${GROUNDS[due.ground]}: due on ${moment(due.due_at)}${due.held ? ", but held" : ""}.`
            : "No date is set for it."}
        </p>
        <Copies copies={copies} />
        {request && (
          <div className={styles.entry}>
            <div className="grow">
              {request.reason && <p className={styles.reason}>{request.reason}</p>}
              <p className="muted small">
                Requested by {actorName(request.requested_by)} · {day(request.requested_at)}
              </p>
            </div>
            <DecidePurge request={request} />
          </div>
        )}
      </section>
    </>
  );
}
