import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { download, type Schema } from "../api/client";
import { useCase } from "../case/context";
import { Choices } from "../review/values/Choices";
import { FormDialog } from "../ui/Dialog";

export function ExportDialog({ reassess, onClose }: { reassess: boolean; onClose: () => void }) {
  const { case_id } = useCase().case;
  const [format, setFormat] = useState<Schema<"ReportFormat">>("html");
  const [text, setText] = useState(true);
  const query = new URLSearchParams({ format, text: `${text}`, reassess: `${reassess}` });
  const save = useMutation({
    mutationFn: () =>
      download(
        `/pp/ingest-cases/${case_id}/change-report?${query}`,
        `${case_id}-changes.${format}`,
      ),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title="Export the redline and the impact list"
      action="Export"
      busy={save.isPending}
      error={save.error}
      onSubmit={save.mutate}
      onClose={onClose}
    >
      <Choices
        legend="Format"
        value={format}
        options={[
          { value: "html", title: "HTML", detail: "One page, to read, send or print." },
          { value: "xlsx", title: "XLSX", detail: "A workbook, to sort and filter." },
        ]}
        onChange={setFormat}
      />
      <label className="row">
        <input type="checkbox" checked={text} onChange={({ target }) => setText(target.checked)} />
        With the source’s words, which takes the right to export both versions
      </label>
    </FormDialog>
  );
}
