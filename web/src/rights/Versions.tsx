import { Layers } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import { api, ifMatch, reply, type Schema } from "../api/client";
import { useCase } from "../case/context";
import { useSession } from "../session/session";
import { CaseStatusBadge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { CaseLink } from "../ui/CaseLink";
import { Dialog, DialogBody } from "../ui/Dialog";
import { Facts, Field } from "../ui/Field";
import { Notice } from "../ui/Notice";
import { Await } from "../ui/states";
import { actorName, moment, words } from "../ui/words";
import { ReasonDialog } from "./ReasonDialog";
import styles from "./rights.module.css";
import { useRightsAuthority, useVersions } from "./standing";

export function Versions() {
  const [open, setOpen] = useState(false);
  if (!useCase().case.admission_id) return null;
  return (
    <>
      <Button kind="quiet" small icon={Layers} onClick={() => setOpen(true)}>
        Versions
      </Button>
      {open && <VersionsDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function VersionsDialog({ onClose }: { onClose: () => void }) {
  const [{ case: own }, { may }, isAuthority] = [useCase(), useSession(), useRightsAuthority()];
  const [deed, setDeed] = useState<"correct" | "withdraw">();
  const close = () => setDeed(undefined);
  return (
    <Dialog title={`Versions of ${own.document_id}`} size="wide" onClose={onClose}>
      <DialogBody>
        <Await query={useVersions()} what="the versions">
          {(document) => (
            <>
              {document.versions.toReversed().map((one) => (
                <Version key={one.case_id} one={one} isOwn={one.case_id === own.case_id} />
              ))}
              <div className="row">
                {own.case_status === "admitted" && may("propose") && (
                  <Button onClick={() => setDeed("correct")}>Correct this version</Button>
                )}
                {own.case_status !== "withdrawn" && isAuthority && (
                  <Button onClick={() => setDeed("withdraw")}>Withdraw</Button>
                )}
              </div>
              {deed === "correct" && <Correct document={document} onClose={close} />}
              {deed === "withdraw" && <Withdraw document={document} onClose={close} />}
            </>
          )}
        </Await>
      </DialogBody>
    </Dialog>
  );
}

function Version({ one, isOwn }: { one: Schema<"VersionView">; isOwn: boolean }) {
  const told = (why: Schema<"ReasonView"> | null) =>
    why && `${actorName(why.actor)}, ${moment(why.recorded_at)}: ${why.reason}`;
  return (
    <article className={styles.card} aria-label={one.case_id}>
      <header className="row">
        <h3>
          {one.document_version
            ? `Version ${one.document_version}`
            : one.corrects
              ? "Correction"
              : "Successor"}
        </h3>
        {isOwn ? <span className="muted">This case</span> : <CaseLink id={one.case_id} />}
        <span className="grow" />
        <CaseStatusBadge status={one.case_status} />
      </header>
      <Facts
        rows={{
          Status: one.publication_status && words(one.publication_status),
          Admitted: one.admitted_at && moment(one.admitted_at),
          Corrects: one.corrects && <CaseLink id={one.corrects} />,
          Correction: told(one.correction),
          "Superseded by": one.superseded_by && <CaseLink id={one.superseded_by} />,
          Withdrawn: told(one.withdrawal),
        }}
      />
    </article>
  );
}

interface DeedProps {
  document: Schema<"DocumentVersions">;
  onClose: () => void;
}

function Correct({ document: { document_id }, onClose }: DeedProps) {
  const [{ case_id, version }, [, navigate]] = [useCase().case, useLocation()];
  async function correct(reason: string) {
    const opened = await reply(
      api.POST("/pp/knowledge-documents/{document_id}/corrections", {
        params: { path: { document_id } },
        headers: ifMatch(version),
        body: { case_id, reason },
      }),
    );
    navigate(`/cases/${opened.case_id}`);
  }
  return (
    <ReasonDialog
      title="Correct this version"
      action="Open a correction"
      write={correct}
      onClose={onClose}
    >
      <p>
        A new case opens on the same source, and each curator is offered the earlier decisions. This
        version stays in use until that case is admitted.
      </p>
    </ReasonDialog>
  );
}

function Withdraw({ document, onClose }: DeedProps) {
  const own = useCase().case;
  const [whole, setWhole] = useState(false);
  return (
    <ReasonDialog
      title="Withdraw admitted knowledge"
      action="Withdraw"
      danger
      onClose={onClose}
      write={(reason) =>
        api.POST("/pp/knowledge-documents/{document_id}/withdraw", {
          params: { path: { document_id: document.document_id } },
          headers: ifMatch(whole ? document.version : own.version),
          body: { case_id: whole ? null : own.case_id, reason },
        })
      }
    >
      <Notice tone="amber">
        It leaves search, the graph, export and agents’ reach at once, and for good. Its history
        stays, and no earlier version comes back into use.
      </Notice>
      <Field label="Extent">
        <select onChange={({ target }) => setWhole(target.value === "whole")}>
          <option value="own">This version</option>
          <option value="whole">Every admitted version of {document.document_id}</option>
        </select>
      </Field>
    </ReasonDialog>
  );
}
