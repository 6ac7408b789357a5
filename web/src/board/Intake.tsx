import { CircleCheck, FileText, Globe, X } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import type { Schema } from "../api/client";
import { useWrite } from "../api/queries";
import { useSession } from "../session/session";
import { Button } from "../ui/Button";
import { CaseLink } from "../ui/CaseLink";
import { FormDialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { Await } from "../ui/states";
import { toast } from "../ui/toasts";
import { count } from "../ui/words";
import { DropZone } from "./DropZone";
import { useProfiles } from "./FilterBar";
import styles from "./Intake.module.css";
import { RoleNeeded } from "../session/RoleNeeded";
import { isUrl, size, submit, type Source } from "./sources";
import { Terms } from "./Terms";

const LAST_PROFILE = "pergamum.profile";

interface Fate {
  sending?: boolean;
  share?: number;
  caseId?: string;
  error?: string;
}

interface Props {
  sources: Source[];
  hovering: boolean;
  onChange: (sources: Source[]) => void;
  onClose: () => void;
}

/** Opens a case for each source. One that fails does not stop the others. */
export function Intake({ sources, hovering, onChange, onClose }: Props) {
  const maySubmit = useSession().holds("source_submitter");
  const profiles = useProfiles();
  const [url, setUrl] = useState("");
  const [chosen, setChosen] = useState<Schema<"OpenCase">>();
  const [fates, setFates] = useState(new Map<Source, Fate>());
  const last = profiles.data?.find((one) => one.name === localStorage.getItem(LAST_PROFILE));
  const terms = chosen ?? { profile: last?.name ?? "regulatory-draft" };
  const all = [...new Set(isUrl(url.trim()) ? [...sources, url.trim()] : sources)];
  const waiting = all.filter((source) => !fates.get(source)?.caseId);
  const stopper = useRef<AbortController>(null);
  const listed = useRef(sources);
  useEffect(() => void (listed.current = sources), [sources]);
  useEffect(() => () => stopper.current?.abort(), []);

  const open = useWrite(async () => {
    const { signal } = (stopper.current = new AbortController());
    localStorage.setItem(LAST_PROFILE, terms.profile);
    onChange(all);
    setUrl("");
    let opened = 0;
    for (const source of waiting) {
      if (signal.aborted) return;
      const note = (fate: Fate) => setFates((before) => new Map(before).set(source, fate));
      const onProgress = (share: number) => note({ sending: true, share });
      note({ sending: true });
      try {
        note({ caseId: await submit(source, terms, { signal, onProgress }) });
        opened += 1;
      } catch (error) {
        note({ error: (error as Error).message });
      }
    }
    const more = listed.current.some((source) => !all.includes(source));
    if (opened < waiting.length || more || signal.aborted) return;
    toast(`Opened ${count(opened, "case")}.`);
    onClose();
  });

  return (
    <FormDialog
      title="Open a case"
      action={waiting.length > 1 ? `Open ${waiting.length} cases` : "Open the case"}
      disabled={!maySubmit || !waiting.length || terms.intended_purpose?.length === 0}
      busy={open.isPending}
      error={open.error}
      onSubmit={open.mutate}
      onClose={onClose}
    >
      {!maySubmit && (
        <RoleNeeded role="source_submitter">Opening a case takes a source submitter.</RoleNeeded>
      )}
      <DropZone multiple hovering={hovering} onChoose={(more) => onChange([...sources, ...more])} />
      {sources.length > 0 && (
        <ul className={styles.sources} aria-label="Sources">
          {sources.map((source, index) => (
            <SourceRow
              key={index}
              source={source}
              fate={fates.get(source) ?? {}}
              onRemove={
                open.isPending ? undefined : () => onChange(sources.filter((one) => one !== source))
              }
            />
          ))}
        </ul>
      )}
      <Field
        label="Or fetch a URL"
        hint={url.trim() && !isUrl(url.trim()) && "It must begin with https:// or http://."}
      >
        <input
          type="url"
          placeholder="https://"
          value={url}
          onChange={(event) => setUrl(event.target.value)}
        />
      </Field>
      <Await query={profiles} what="the profiles">
        {(loaded) => <Terms profiles={loaded} terms={terms} onChange={setChosen} />}
      </Await>
    </FormDialog>
  );
}

function SourceRow(props: { source: Source; fate: Fate; onRemove?: () => void }) {
  const { source, fate, onRemove } = props;
  const name = source instanceof File ? source.name : source;
  const Icon = fate.caseId ? CircleCheck : source instanceof File ? FileText : Globe;
  return (
    <li>
      <div className="row">
        <Icon data-tone={fate.caseId ? "green" : "grey"} />
        <span className="grow clipped" title={name}>
          {name}
        </span>
        {source instanceof File && <span className="muted small">{size(source.size)}</span>}
        {fate.caseId && <CaseLink id={fate.caseId} />}
        {onRemove && !fate.caseId && (
          <Button kind="quiet" small icon={X} label={`Remove ${name}`} onClick={onRemove} />
        )}
      </div>
      {fate.sending && (
        <progress className={styles.progress} aria-label={`Sending ${name}`} value={fate.share} />
      )}
      {fate.error && <p role="alert">{fate.error}</p>}
    </li>
  );
}
