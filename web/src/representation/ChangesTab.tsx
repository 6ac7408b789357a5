import { useQuery } from "@tanstack/react-query";
import { CircleCheck } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { api, type Schema } from "../api/client";
import { useCase } from "../case/context";
import { useFocus } from "../case/focus";
import { Badge, type Tone } from "../ui/Badge";
import { Await, Empty } from "../ui/states";
import { WordDiff } from "../ui/WordDiff";
import { count, words } from "../ui/words";
import { useFollowed, useHandOver } from "./following";
import { unlessMissing, useAstKey } from "./reads";
import { Item, Rows, stepped } from "./Rows";
import { NotYet, useStageOf } from "./stages";

type Change = Schema<"Change">;
const TONES: Record<Schema<"ChangeKind">, Tone> = {
  added: "green",
  removed: "red",
  modified: "amber",
  moved: "blue",
  renumbered: "purple",
};

export function ChangesTab() {
  const { path, key } = useAstKey();
  const isReached = Boolean(useStageOf("compare_versions")?.status);
  const comparison = useQuery({
    queryKey: [...key, "comparison", useCase().case.case_status],
    queryFn: async () =>
      isReached
        ? unlessMissing(api.GET("/pp/ingest-cases/{case_id}/comparison", { params: { path } }))
        : null,
  });
  return (
    <Await query={comparison} what="the changes">
      {(found) =>
        found ? <Changes {...found} /> : <NotYet what="changes" step="compare_versions" />
      }
    </Await>
  );
}

function Changes({ baseline_case_id: earlier, changes, disposition }: Schema<"ComparisonView">) {
  const [, setFocus] = useFocus();
  const { focus, marked, holds } = useFollowed();
  // What was removed has no place in this version, and so cannot be the focus.
  const [removed, setRemoved] = useState<{ index: number; focus: typeof focus }>();
  const found = changes.findIndex((change) => change.new && holds(change.new.position));
  const index = removed?.focus === focus ? removed.index : found < 0 ? undefined : found;
  useHandOver(marked && found < 0);
  if (!earlier)
    return <Empty title="Nothing to compare with">No earlier version has been admitted.</Empty>;
  const baseline = <Link href={`/cases/${earlier}`}>{earlier}</Link>;
  if (!changes.length) {
    return (
      <Empty icon={CircleCheck} title="No provision has changed">
        Compared with {baseline}.
      </Empty>
    );
  }
  function choose(at: number) {
    const position = changes[at]?.new?.position;
    if (position === undefined) setRemoved({ index: at, focus });
    else setFocus({ origin: "representation", position });
  }
  return (
    <>
      <div className="toolbar small">
        <span className="grow muted">
          {count(changes.length, "change")} since {baseline}
        </span>
        {disposition && <Badge title="The Change Decision">{words(disposition)}</Badge>}
      </div>
      <Rows
        label="Changes"
        count={changes.length}
        estimate={() => 120}
        reveal={index === undefined ? undefined : { index, cause: focus }}
        onStep={(by) => choose(stepped(index, by, changes.length))}
      >
        {(at) => (
          <Item current={at === index} onChoose={() => choose(at)}>
            <Changed {...(changes[at] as Change)} />
          </Item>
        )}
      </Rows>
    </>
  );
}

function Changed({ kind, old, new: now }: Change) {
  const labels = new Set([old, now].map((side) => side?.labels.join(" ")).filter(Boolean));
  return (
    <>
      <div className="row small">
        <strong className="grow">{[...labels].join(" → ")}</strong>
        <Badge tone={TONES[kind]}>{words(kind)}</Badge>
      </div>
      <p className="source-text" dir="auto">
        <WordDiff before={old?.text ?? ""} after={now?.text ?? ""} />
      </p>
    </>
  );
}
