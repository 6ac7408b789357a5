import { useQuery } from "@tanstack/react-query";
import { Pencil } from "lucide-react";
import { useState } from "react";
import type { Schema } from "../../api/client";
import { useCase } from "../../case/context";
import { useFocus } from "../../case/focus";
import { Badge } from "../../ui/Badge";
import { Empty } from "../../ui/states";
import { WordDiff } from "../../ui/WordDiff";
import { actorName, count, moment, words } from "../../ui/words";
import { useAstKey } from "../reads";
import { Item, Rows, stepped } from "../Rows";
import { readEdits } from "./drafts";

type Edit = Schema<"EditView">;
type State = Schema<"NodeState"> | null;

const DONE: Record<Schema<"EditKind">, string> = {
  correct: "Corrected",
  retype: "Retyped",
  reparent: "Moved",
  split: "Split",
  join: "Joined",
  pick: "Picked a candidate",
};
const SHOWN = 4;

export function useEdits() {
  const { case_id } = useCase().case;
  return useQuery({ queryKey: [...useAstKey().key, "edits"], queryFn: () => readEdits(case_id) });
}

/** The latest first. */
export function EditList({ edits }: { edits: Edit[] }) {
  const [, setFocus] = useFocus();
  const [chosen, setChosen] = useState<number>();
  const listed = edits.toReversed();
  if (!edits.length) {
    return (
      <Empty icon={Pencil} title="Nobody has edited the structure">
        Each edit is listed here with its reason, and what stood there before.
      </Empty>
    );
  }
  function choose(index: number) {
    const { revision, edit } = listed[index] as Edit;
    setChosen(index);
    const [nodeId, address] = [revision?.node_ids[0], edit.node?.address ?? undefined];
    setFocus({ origin: "representation", nodeId, address });
  }
  return (
    <Rows
      label="Edits"
      count={listed.length}
      estimate={() => 130}
      reveal={chosen === undefined ? undefined : { index: chosen, cause: chosen }}
      onStep={(by) => choose(stepped(chosen, by, listed.length))}
    >
      {(index) => (
        <Item current={index === chosen} onChoose={() => choose(index)}>
          <Made {...(listed[index] as Edit)} />
        </Item>
      )}
    </Rows>
  );
}

function Made({ edit, revision, actor, rationale, recorded_at, ast_version }: Edit) {
  const more = (revision?.node_ids.length ?? 0) - SHOWN;
  return (
    <>
      <div className="row">
        <strong className="grow">{DONE[edit.operation]}</strong>
        {!revision && <Badge tone="amber">Did not fit the new reading</Badge>}
        <span className="muted small">Version {ast_version}</span>
      </div>
      {revision?.changes.slice(0, SHOWN).map((one) => (
        <Changed key={one.node_id} {...one} />
      ))}
      {more > 0 && <span className="muted small">And {count(more, "more node")}.</span>}
      {!revision &&
        edit.replacements?.slice(0, SHOWN).map((one, index) => (
          <p key={index} className="source-text">
            <WordDiff before={one.old} after={one.new} />
          </p>
        ))}
      <div className="small">
        <p>{rationale}</p>
        <p className="muted">
          {actorName(actor)}, <time dateTime={recorded_at}>{moment(recorded_at)}</time>
        </p>
      </div>
    </>
  );
}

function Changed({ before, after }: Schema<"NodeChange">) {
  const line = (state: State) => [state?.label, state?.text].filter(Boolean).join(" ");
  const facts = (state: NonNullable<State>) => ({
    Type: words(state.node_type),
    Class: words(state.content_class),
    Label: state.label ?? "none",
    Parent: state.parent || "the document",
  });
  const [old, now] = before && after ? [facts(before), facts(after)] : [];
  return (
    <div>
      <p className="source-text">
        <WordDiff before={line(before)} after={line(after)} />
      </p>
      {Object.entries(old ?? {}).map(([name, was]) => {
        const is = now?.[name as keyof typeof now];
        return (
          is !== was && (
            <p key={name} className="small">
              <span className="muted">{name}:</span> <del>{was}</del> → {is}
            </p>
          )
        );
      })}
    </div>
  );
}
