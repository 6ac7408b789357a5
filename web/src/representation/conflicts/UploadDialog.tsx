import { useState } from "react";
import { api, ifMatch, reply, send } from "../../api/client";
import { useWrite } from "../../api/queries";
import { useCase } from "../../case/context";
import { FormDialog } from "../../ui/Dialog";
import { Field } from "../../ui/Field";
import { Notice } from "../../ui/Notice";
import { toast } from "../../ui/toasts";
import { words } from "../../ui/words";
import styles from "../edits/edits.module.css";
import { useObstacle, useStageOf } from "../stages";

const ORIGIN = { provider: "Provider", region: "Region", tool: "Tool", tool_version: "Version" };

/** Before the extraction stage, anyone who can see the case may upload. */
export function useUploadObstacle(): string | null {
  const [obstacle, stage, { gate }] = [useObstacle(), useStageOf("build_ast"), useCase()];
  return gate && !stage?.status ? null : obstacle;
}

export function UploadDialog({ onClose }: { onClose: () => void }) {
  const { case_id } = useCase().case;
  const stage = useStageOf("build_ast");
  const [file, setFile] = useState<File>();
  const [origin, setOrigin] = useState<Record<string, string>>({});
  const upload = useWrite(
    async (chosen: File) => {
      // An upload overwrites nobody's value, so it goes to the case as it is now.
      const params = { path: { case_id } };
      const { version } = await reply(api.GET("/pp/ingest-cases/{case_id}", { params }));
      const query = new URLSearchParams(Object.entries(origin).filter(([, text]) => text.trim()));
      const body = new FormData();
      body.set("file", chosen);
      const url = `/pp/ingest-cases/${case_id}/candidates?${query}`;
      await send(new Request(url, { method: "POST", body, headers: ifMatch(version) }));
    },
    {
      onSuccess: () => {
        toast("The candidate is uploaded.");
        onClose();
      },
    },
  );
  return (
    <FormDialog
      title="Upload a candidate"
      action="Upload"
      busy={upload.isPending}
      error={upload.error}
      onSubmit={() => file && upload.mutate(file)}
      onClose={onClose}
    >
      <Field label="File" hint="A third party’s Markdown or Docling JSON of this source.">
        <input
          type="file"
          required
          accept=".md,.markdown,.mdx,.txt,.json"
          onChange={(event) => setFile(event.target.files?.[0])}
        />
      </Field>
      <div className={styles.pair}>
        {Object.entries(ORIGIN).map(([name, label]) => (
          <Field key={name} label={label}>
            <input
              placeholder="Optional"
              maxLength={500}
              value={origin[name] ?? ""}
              onChange={(event) => setOrigin({ ...origin, [name]: event.target.value })}
            />
          </Field>
        ))}
      </div>
      <Notice>
        {stage?.isCurrent
          ? "The stage runs again, to compare the structure with it. Edits are kept."
          : `It is kept unread until ${words(stage?.name ?? "extraction")}.`}
      </Notice>
    </FormDialog>
  );
}
