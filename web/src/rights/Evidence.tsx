import { useMutation, useQuery } from "@tanstack/react-query";
import { Download, FileLock, Lock } from "lucide-react";
import { useState } from "react";
import { api, download, everyItem, reply, type Schema } from "../api/client";
import { useCase } from "../case/context";
import { useSession } from "../session/session";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Refused } from "../ui/Notice";
import { Await, Empty } from "../ui/states";
import { actorName, moment } from "../ui/words";
import { EvidenceDialog, PROTECTIONS } from "./EvidenceDialog";
import styles from "./rights.module.css";

export function Evidence() {
  const [{ case_id }, { may }] = [useCase().case, useSession()];
  const [adding, setAdding] = useState(false);
  const evidence = useQuery({
    queryKey: ["case", case_id, "rights-evidence"],
    queryFn: () =>
      everyItem((cursor) =>
        api.GET("/pp/ingest-cases/{case_id}/rights-evidence", {
          params: { path: { case_id }, query: { cursor } },
        }),
      ),
  });
  const add = may("propose") && (
    <Button kind="primary" onClick={() => setAdding(true)}>
      Add evidence
    </Button>
  );
  return (
    <>
      <Await query={evidence} what="the evidence">
        {(pieces) =>
          pieces.length === 0 ? (
            <Empty icon={FileLock} title="No licence, letter or advice is kept" action={add}>
              Put legal advice here, and not in a comment or a reason, which every reviewer can
              read.
            </Empty>
          ) : (
            <>
              {add && <div>{add}</div>}
              {pieces.map((piece) => (
                <Piece key={piece.evidence_id} piece={piece} />
              ))}
            </>
          )
        }
      </Await>
      {adding && <EvidenceDialog onClose={() => setAdding(false)} />}
    </>
  );
}

function Piece({ piece }: { piece: Schema<"RightsEvidenceView"> }) {
  const [open, setOpen] = useState(false);
  const { case_id } = useCase().case;
  const guarded = piece.protection !== "none";
  return (
    <article className={styles.card} aria-label={piece.evidence_id}>
      <header className="row wrap">
        <h3>{piece.evidence_id}</h3>
        <Badge tone={guarded ? "purple" : "grey"} icon={guarded ? Lock : undefined}>
          {PROTECTIONS[piece.protection].title}
        </Badge>
        <span className="muted small grow">
          {actorName(piece.added_by)}, {moment(piece.recorded_at)}
          {piece.case_id !== case_id && `, in ${piece.case_id}`}
        </span>
        {piece.readable ? (
          <Button small aria-expanded={open} onClick={() => setOpen(!open)}>
            {open ? "Hide" : "Read"}
          </Button>
        ) : (
          <span className="muted small">You may not read it</span>
        )}
      </header>
      {open && piece.readable && <Content evidence_id={piece.evidence_id} />}
    </article>
  );
}

/** Each reading is audited, so it is fetched only when asked for, and is not kept. */
function Content({ evidence_id }: { evidence_id: string }) {
  const opened = useQuery({
    queryKey: ["fixed", "rights-evidence", evidence_id],
    gcTime: 0,
    queryFn: () =>
      reply(api.GET("/pp/rights-evidence/{evidence_id}", { params: { path: { evidence_id } } })),
  });
  const save = useMutation({
    mutationFn: (name: string) => download(`/pp/rights-evidence/${evidence_id}/file`, name),
  });
  return (
    <Await query={opened} what="this evidence">
      {({ content: { title, text, filename } }) => (
        <>
          <strong>{title}</strong>
          {text && <p className={styles.written}>{text}</p>}
          {filename && (
            <div>
              <Button small icon={Download} onClick={() => save.mutate(filename)}>
                {filename}
              </Button>
            </div>
          )}
          <Refused error={save.error} />
        </>
      )}
    </Await>
  );
}
