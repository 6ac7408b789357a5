import { useQuery } from "@tanstack/react-query";
import { ChevronDown, ChevronUp } from "lucide-react";
import { useMemo, useRef, useState } from "react";
import { api, reply, type Schema } from "../../api/client";
import { useShortcuts } from "../../keys/shortcuts";
import { Badge, type Tone } from "../../ui/Badge";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { count, day, number, words } from "../../ui/words";
import { useSource, type Source } from "../queries";
import styles from "./compare.module.css";
import { Side } from "./Side";
import { useTogether } from "./useTogether";

type Change = Schema<"Change">;
type Which = "old" | "new";

const NONE: Change[] = [];
const FIRST = { index: 0 };
const TONES: Record<Change["kind"], Tone> = {
  added: "green",
  removed: "red",
  modified: "amber",
  moved: "blue",
  renumbered: "blue",
};

const nameOf = ({
  number,
  publication_status,
  publication_date,
  filename,
}: Schema<"SourceVersion">) =>
  [
    `Version ${number}`,
    publication_status && words(publication_status),
    publication_date?.length === 10 ? day(publication_date) : publication_date,
    filename,
  ]
    .filter(Boolean)
    .join(" · ");

export function Compare({ source, onClose }: { source: Source; onClose: () => void }) {
  const versions = source.other_versions;
  const isEarlier = (one: Schema<"SourceVersion">) => one.number < (source.number ?? Infinity);
  const [chosen, choose] = useState(source.compared_with ?? versions.find(isEarlier)?.case_id);
  const other = versions.find((one) => one.case_id === chosen) ?? versions.at(-1);
  if (!other) return null;
  const own = (
    <>
      <strong className="clipped">
        {source.number ? `Version ${source.number}` : "Proposed version"} ·{" "}
        {source.capture.filename}
      </strong>
      <Badge>This case</Badge>
    </>
  );
  const theirs = (
    <select
      aria-label="Other version"
      value={other.case_id}
      onChange={({ target }) => choose(target.value)}
    >
      {versions.map((one) => (
        <option key={one.case_id} value={one.case_id}>
          {nameOf(one)}
        </option>
      ))}
    </select>
  );
  const [earlier, later] = isEarlier(other) ? [other, source] : [source, other];
  return (
    <Dialog title="Compare versions" size="full" onClose={onClose}>
      <div className={styles.heads}>
        <div>{isEarlier(other) ? theirs : own}</div>
        <div>{isEarlier(other) ? own : theirs}</div>
      </div>
      <Pair key={other.case_id} earlier={earlier.case_id} later={later.case_id} />
    </Dialog>
  );
}

function Pair({ earlier, later }: { earlier: string; later: string }) {
  const scope = useRef<HTMLDivElement>(null);
  const [linked, setLinked] = useState(true);
  const [stepped, setAt] = useState<{ index: number }>();
  const together = useTogether(linked);
  const isCompared = useSource(later).data?.compared_with === earlier;
  const comparison = useQuery({
    queryKey: ["case", later, "comparison"],
    queryFn: () =>
      reply(
        api.GET("/pp/ingest-cases/{case_id}/comparison", { params: { path: { case_id: later } } }),
      ),
    enabled: isCompared,
  });
  const changes = (isCompared && comparison.data?.changes) || NONE;
  const at = stepped ?? (changes.length ? FIRST : undefined);
  const changed = useMemo(
    () => ({ old: kindsOn("old", changes), new: kindsOn("new", changes) }),
    [changes],
  );
  const targets = useMemo(
    () => at && { old: nearest("old", changes, at.index), new: nearest("new", changes, at.index) },
    [changes, at],
  );

  function step(by: 1 | -1) {
    together.release();
    if (changes.length) setAt({ index: ((at?.index ?? 0) + by + changes.length) % changes.length });
  }
  useShortcuts(
    "Compare versions",
    [
      { keys: "j", label: "Next change", run: () => step(1) },
      { keys: "k", label: "Previous change", run: () => step(-1) },
    ],
    scope,
  );

  const change = at && changes[at.index];
  const uncompared = "Changes are marked once a version has been compared with the one before it.";
  const summary = comparison.data
    ? count(changes.length, "change")
    : (comparison.error?.message ?? "Loading the changes…");
  return (
    <div ref={scope} className={styles.pair}>
      <div className={styles.sides} {...together.props}>
        <div>
          <Side
            caseId={earlier}
            label="Earlier version"
            changed={changed.old}
            target={targets?.old}
          />
        </div>
        <div>
          <Side caseId={later} label="Later version" changed={changed.new} target={targets?.new} />
        </div>
      </div>
      <div className={styles.bar}>
        {changes.length > 0 && (
          <>
            <Button icon={ChevronUp} label="Previous change" onClick={() => step(-1)} />
            <Button icon={ChevronDown} label="Next change" onClick={() => step(1)} />
          </>
        )}
        <output className="row grow">
          {change ? (
            <>
              <span className="muted">
                {number(at.index + 1)} of {number(changes.length)}
              </span>
              <Badge tone={TONES[change.kind]}>{words(change.kind)}</Badge>
              <span className="clipped">{describe(change)}</span>
            </>
          ) : (
            <span className="muted">{isCompared ? summary : uncompared}</span>
          )}
        </output>
        <label className="row">
          <input
            type="checkbox"
            data-autofocus
            checked={linked}
            onChange={() => setLinked(!linked)}
          />
          Scroll together
        </label>
      </div>
    </div>
  );
}

const kindsOn = (side: Which, changes: Change[]) =>
  new Map(
    changes.flatMap((change) =>
      change[side] ? [[change[side].position, change.kind] as const] : [],
    ),
  );

/** What was added has no place in the earlier version, which shows the change before it instead. */
function nearest(side: Which, changes: Change[], index: number) {
  const found = changes.findLast((change, at) => at <= index && change[side])?.[side];
  return found ? { position: found.position } : undefined;
}

function describe({ old, new: now }: Change): string {
  const labels = [...new Set([old, now].map((side) => side?.labels.join(" ")).filter(Boolean))];
  return [labels.join(" → "), (now ?? old)?.text].filter(Boolean).join(" ");
}
