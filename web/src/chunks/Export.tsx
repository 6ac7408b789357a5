import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { useState } from "react";
import { download, type Schema } from "../api/client";
import { useCase } from "../case/context";
import { Choices } from "../review/values/Choices";
import { Button } from "../ui/Button";
import { FormDialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { usePlans } from "./reads";
import { isInForce, purposeName, PURPOSES, type Purpose } from "./wording";

/** An admitted version as a file. */
export function Export() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={Download} onClick={() => setOpen(true)}>
        Export
      </Button>
      {open && <ExportDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function ExportDialog({ onClose }: { onClose: () => void }) {
  const { case_id, document_id } = useCase().case;
  const approved = (usePlans().data?.plans ?? []).filter(isInForce).map((one) => one.purpose);
  const [kind, setKind] = useState<Schema<"ExportKind">>("chunks");
  const [chosen, choose] = useState<Purpose>();
  const purpose = chosen ?? approved[0];
  const unreviewed = purpose !== undefined && !approved.includes(purpose);
  const save = useMutation({
    mutationFn: () => {
      const query = new URLSearchParams({ kind, case_id, unreviewed: `${unreviewed}` });
      if (purpose) query.set("purpose", purpose);
      const ending = { chunks: `${purpose ?? "chunks"}.jsonl`, mdx: "mdx", ast: "ast.json" }[kind];
      const path = `/pp/knowledge-documents/${document_id}/export?${query}`;
      return download(path, `${document_id}.${ending}`);
    },
    onSuccess: onClose,
  });
  const options = (purposes: Purpose[]) =>
    purposes.map((one) => (
      <option key={one} value={one}>
        {purposeName(one)}
      </option>
    ));
  return (
    <FormDialog
      title={`Export ${document_id}`}
      action="Export"
      busy={save.isPending}
      error={save.error}
      onSubmit={save.mutate}
      onClose={onClose}
    >
      <Choices
        legend="What"
        value={kind}
        options={[
          { value: "chunks", title: "Chunks", detail: "JSON Lines, each with its citation." },
          { value: "mdx", title: "MDX", detail: "The text, with its structure and provenance." },
          { value: "ast", title: "AST", detail: "Every node, with its address and its place." },
        ]}
        onChange={setKind}
      />
      {kind === "chunks" && purpose && (
        <Field
          label="Cut for"
          hint={
            unreviewed ? "ZARA cuts these now. Nobody has reviewed their boundaries." : undefined
          }
        >
          <select
            value={purpose}
            onChange={({ target }) => choose(PURPOSES.find((one) => one === target.value))}
          >
            <optgroup label="Approved">{options(approved)}</optgroup>
            <optgroup label="Not reviewed">
              {options(PURPOSES.filter((one) => !approved.includes(one)))}
            </optgroup>
          </select>
        </Field>
      )}
      <p className="small muted">
        It takes the right to create derivative datasets, and the audit trail notes it.
      </p>
    </FormDialog>
  );
}
