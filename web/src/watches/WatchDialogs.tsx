import { useState } from "react";
import { api, ifMatch, type Schema } from "../api/client";
import { useWrite } from "../api/queries";
import { FormDialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { toast } from "../ui/toasts";

export type Watch = Schema<"WatchView">;

const [HOUR, DAY] = [3600, 86_400];
const UNITS = { week: 7 * DAY, day: DAY, hour: HOUR, minute: 60 };

/** 7200 gives "Every 2 hours". */
export function interval(seconds: number): string {
  const [unit, size] = Object.entries(UNITS).find(([, one]) => seconds % one === 0) ?? [
    "second",
    1,
  ];
  return seconds === size ? `Every ${unit}` : `Every ${seconds / size} ${unit}s`;
}

const addressed = ({ watch_id, version }: Watch) => ({
  params: { path: { watch_id } },
  headers: ifMatch(version),
});

export function WatchForm({ watch, onClose }: { watch?: Watch; onClose: () => void }) {
  const [caseId, setCaseId] = useState("");
  const [url, setUrl] = useState("");
  const current = watch?.every_seconds ?? DAY;
  const [every_seconds, setEvery] = useState(current);
  const choices = new Set([HOUR, 6 * HOUR, DAY, 7 * DAY, 30 * DAY, current]);
  const save = useWrite(
    () =>
      watch
        ? api.POST("/pp/watches/{watch_id}", { ...addressed(watch), body: { every_seconds } })
        : api.POST("/pp/watches", {
            body: { case_id: caseId.trim(), url: url.trim() || undefined, every_seconds },
          }),
    {
      onSuccess: () => {
        toast(watch ? "The watch is yours now." : "The source is watched.");
        onClose();
      },
    },
  );
  return (
    <FormDialog
      title={watch ? `Change ${watch.watch_id}` : "Watch a source"}
      action={watch ? "Save" : "Watch"}
      busy={save.isPending}
      error={save.error}
      onSubmit={() => save.mutate()}
      onClose={onClose}
    >
      {!watch && (
        <>
          <Field label="Case" hint="The case that holds the source's current version.">
            <input
              required
              placeholder="PP-IC-000001"
              value={caseId}
              onChange={(event) => setCaseId(event.target.value)}
            />
          </Field>
          <Field label="URL" hint="Leave it empty to watch the URL that the case was opened with.">
            <input type="url" value={url} onChange={(event) => setUrl(event.target.value)} />
          </Field>
        </>
      )}
      <Field label="Check" hint="Successor cases are submitted in your name.">
        <select value={every_seconds} onChange={(event) => setEvery(Number(event.target.value))}>
          {[...choices].map((seconds) => (
            <option key={seconds} value={seconds}>
              {interval(seconds)}
            </option>
          ))}
        </select>
      </Field>
    </FormDialog>
  );
}

export function RemoveWatch({ watch, onClose }: { watch: Watch; onClose: () => void }) {
  const remove = useWrite(() => api.POST("/pp/watches/{watch_id}/remove", addressed(watch)), {
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={`Remove ${watch.watch_id}`}
      action="Remove"
      danger
      busy={remove.isPending}
      error={remove.error}
      onSubmit={() => remove.mutate()}
      onClose={onClose}
    >
      <p>The URL is no longer checked. The cases that this watch opened stay.</p>
    </FormDialog>
  );
}
