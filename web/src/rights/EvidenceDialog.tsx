import { useState } from "react";
import { api, type Schema } from "../api/client";
import { useWrite } from "../api/queries";
import { useCase } from "../case/context";
import { FormDialog } from "../ui/Dialog";
import { Field } from "../ui/Field";

type Protection = Schema<"Protection">;

const KEEPERS = "Rights curators and governance approvers";
export const PROTECTIONS: Record<Protection, { title: string; readers: string }> = {
  legal_advice: { title: "Legal advice", readers: `${KEEPERS} can read it, and nobody else.` },
  restricted: { title: "Restricted", readers: `${KEEPERS} can read it, and so can you.` },
  none: { title: "Not protected", readers: "Whoever may view the case can read it." },
};
const MOST_BYTES = 10 * 1024 ** 2;

async function encoded(file: File): Promise<Schema<"EvidenceFile">> {
  if (file.size > MOST_BYTES) throw new Error("The file is over the limit of 10 MiB.");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return { filename: file.name, base64 };
}

export function EvidenceDialog({ onClose }: { onClose: () => void }) {
  const { case_id } = useCase().case;
  const [title, setTitle] = useState("");
  const [text, setText] = useState("");
  const [file, setFile] = useState<File>();
  const [protection, setProtection] = useState<Protection>("legal_advice");
  const add = useWrite(
    async () =>
      api.POST("/pp/ingest-cases/{case_id}/rights-evidence", {
        params: { path: { case_id } },
        body: { protection, title, text: text.trim() || null, file: file && (await encoded(file)) },
      }),
    { onSuccess: onClose },
  );
  return (
    <FormDialog
      title="Add evidence"
      action="Add"
      busy={add.isPending}
      error={add.error}
      onSubmit={() => add.mutate()}
      onClose={onClose}
    >
      <Field label="Title">
        <input
          required
          maxLength={500}
          value={title}
          onChange={({ target }) => setTitle(target.value)}
        />
      </Field>
      <Field label="Protection" hint={PROTECTIONS[protection].readers}>
        <select
          value={protection}
          onChange={({ target }) => setProtection(target.value as Protection)}
        >
          {Object.entries(PROTECTIONS).map(([name, one]) => (
            <option key={name} value={name}>
              {one.title}
            </option>
          ))}
        </select>
      </Field>
      <Field label="Text">
        <textarea required={!file} value={text} onChange={({ target }) => setText(target.value)} />
      </Field>
      <Field label="File" hint="Up to 10 MiB.">
        <input type="file" onChange={({ target }) => setFile(target.files?.[0])} />
      </Field>
    </FormDialog>
  );
}
