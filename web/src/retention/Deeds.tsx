import { useState, type ReactNode } from "react";
import { api } from "../api/client";
import { useWrite } from "../api/queries";
import { useSession } from "../session/session";
import { Button } from "../ui/Button";
import { FormDialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { Notice } from "../ui/Notice";
import { actorName } from "../ui/words";
import type { Hold, PurgeRequest } from "./reads";

interface Props {
  /** On the button that opens the dialog, and on the one that confirms. */
  action: string;
  title: string;
  danger?: boolean;
  optional?: boolean;
  write: (reason: string) => Promise<unknown>;
  children: ReactNode;
}

function Deed(props: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button small onClick={() => setOpen(true)}>
        {props.action}
      </Button>
      {open && <Reasoned {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function Reasoned({ write, optional, children, ...dialog }: Props & { onClose: () => void }) {
  const [reason, setReason] = useState("");
  const sent = useWrite(() => write(reason.trim()), { onSuccess: dialog.onClose });
  return (
    <FormDialog
      {...dialog}
      disabled={!optional && !reason.trim()}
      busy={sent.isPending}
      error={sent.error}
      onSubmit={sent.mutate}
    >
      <Notice tone={dialog.danger ? "amber" : "blue"}>{children}</Notice>
      <Field label={optional ? "Reason (optional)" : "Reason"} hint="It is kept for ever.">
        <textarea rows={3} value={reason} onChange={(event) => setReason(event.target.value)} />
      </Field>
    </FormDialog>
  );
}

/** Without a case, on the whole scope. */
export function PlaceHold({ caseId: case_id }: { caseId?: string }) {
  const { may, me } = useSession();
  if (!may("hold")) return null;
  const write = (reason: string) =>
    case_id
      ? api.POST("/pp/ingest-cases/{case_id}/legal-holds", {
          params: { path: { case_id } },
          body: { reason },
        })
      : api.POST("/pp/legal-holds", { body: { reason } });
  return (
    <Deed
      action={case_id ? "Place a hold" : "Hold every case"}
      title={`Legal hold on ${case_id ?? me.scope}`}
      write={write}
    >
      Until the hold is released, {case_id ? "this source is not purged" : "no source is purged"} on
      any ground. Work goes on as before.
    </Deed>
  );
}

export function ReleaseHold({ hold: { hold_id, case_id } }: { hold: Hold }) {
  if (!useSession().may("hold")) return null;
  const write = (reason: string) =>
    api.POST("/pp/legal-holds/{hold_id}/release", {
      params: { path: { hold_id } },
      body: { reason },
    });
  return (
    <Deed action="Release" title={`Release ${hold_id}`} danger write={write}>
      It holds {case_id ?? "every case"}. What fell due under it is purged at once, unless another
      hold covers it.
    </Deed>
  );
}

export function AskToPurge({ caseId: case_id }: { caseId: string }) {
  if (!useSession().may("retain")) return null;
  const write = (reason: string) =>
    api.POST("/pp/ingest-cases/{case_id}/purge-requests", {
      params: { path: { case_id } },
      body: { reason },
    });
  return (
    <Deed action="Request a purge" title={`Purge ${case_id}`} write={write}>
      Nothing is deleted until a Knowledge governance approver other than you approves.
    </Deed>
  );
}

export function DecidePurge({ request }: { request: PurgeRequest }) {
  const { may, holds, me } = useSession();
  const params = { path: { request_id: request.request_id } };
  return (
    <>
      {(may("hold") || may("retain")) && (
        <Deed
          action="Decline"
          title={`Keep ${request.case_id}`}
          write={(reason) =>
            api.POST("/pp/purge-requests/{request_id}/decline", { params, body: { reason } })
          }
        >
          The source stays, and {actorName(request.requested_by)} can ask again.
        </Deed>
      )}{" "}
      {holds("knowledge_governance_approver") && me.name !== request.requested_by && (
        <Deed
          action="Approve and purge"
          title={`Purge ${request.case_id} for good`}
          danger
          optional
          write={(reason) =>
            api.POST("/pp/purge-requests/{request_id}/approve", {
              params,
              body: { reason: reason || null },
            })
          }
        >
          The file and all that was read from it are deleted, and cannot be brought back. An open
          case is withdrawn. Decisions and digests stay.
        </Deed>
      )}
    </>
  );
}
