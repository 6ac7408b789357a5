import { useState } from "react";
import type { Schema } from "../api/client";
import { useFocus } from "../case/focus";
import { useFollowed, useHandOver } from "../representation/following";
import { Item, Rows, stepped } from "../representation/Rows";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import diff from "../ui/WordDiff.module.css";
import { capitalised, count, words } from "../ui/words";
import styles from "./change.module.css";
import { KINDS } from "./wording";

type Change = Schema<"Change">;
const NAMED = 6;

interface Props {
  changes: Change[];
  /** The provision of each change, as it is cited. */
  provisions: string[];
  /** The ids of what each change affects. */
  affects: Map<Change, string[]>;
}

export function Redline({ changes: all, provisions, affects }: Props) {
  const [, setFocus] = useFocus();
  const { focus, marked, holds } = useFollowed();
  const worded = all.filter((change) => !change.cosmetic);
  const [unfolded, setUnfolded] = useState(!worded.length);
  const changes = unfolded ? all : worded;
  const folded = all.length - worded.length;
  // What was removed has no place in this version, and so cannot be the focus.
  const [removed, setRemoved] = useState<{ index: number; focus: typeof focus }>();
  const found = changes.findIndex((change) => change.new && holds(change.new.position));
  const index = removed?.focus === focus ? removed.index : found < 0 ? undefined : found;
  useHandOver(marked && found < 0);
  function choose(at: number) {
    const position = changes[at]?.new?.position;
    if (position === undefined) setRemoved({ index: at, focus });
    else setFocus({ origin: "representation", position });
  }
  return (
    <>
      <Rows
        label="Changes"
        count={changes.length}
        estimate={() => 120}
        reveal={index === undefined ? undefined : { index, cause: focus }}
        onStep={(by) => choose(stepped(index, by, changes.length))}
      >
        {(at) => {
          const change = changes[at] as Change;
          return (
            <Item current={at === index} onChoose={() => choose(at)}>
              <Changed
                change={change}
                name={provisions[all.indexOf(change)] ?? ""}
                affects={affects.get(change) ?? []}
              />
            </Item>
          );
        }}
      </Rows>
      {folded > 0 && worded.length > 0 && (
        <div className={styles.foot}>
          <span className="grow muted small">
            {count(folded, "change")} of punctuation, case or spacing only
          </span>
          <Button small onClick={() => setUnfolded(!unfolded)}>
            {unfolded ? "Hide" : "Show"}
          </Button>
        </div>
      )}
    </>
  );
}

function Changed({ change, name, affects }: { change: Change; name: string; affects: string[] }) {
  const { kind, signals = [], cosmetic } = change;
  const more = affects.length - NAMED;
  return (
    <>
      <div className="row small">
        <strong className="grow">{capitalised(name)}</strong>
        {cosmetic ? <Badge>Punctuation</Badge> : <Badge tone={KINDS[kind]}>{words(kind)}</Badge>}
      </div>
      {signals.length > 0 && (
        <ul className={styles.signals} aria-label="Signals">
          {signals.map((signal, index) => (
            <li key={index}>
              <strong>{words(signal.kind)}</strong> {signal.old || "none"} → {signal.new || "none"}
            </li>
          ))}
        </ul>
      )}
      <p className={`source-text ${diff.diff}`} dir="auto">
        {runsOf(change).map(({ fate, text }, index) => {
          if (fate === "kept") return text;
          return fate === "deleted" ? <del key={index}>{text}</del> : <ins key={index}>{text}</ins>;
        })}
      </p>
      {affects.length > 0 && (
        <p className="muted small">
          Affects {affects.slice(0, NAMED).join(", ")}
          {more > 0 && ` and ${more} more`}
        </p>
      )}
    </>
  );
}

function runsOf({ redline, old, new: now }: Change): Schema<"Run">[] {
  if (redline?.length) return redline;
  const fate = old && now ? "kept" : now ? "inserted" : "deleted";
  return [{ fate, text: (now ?? old)?.text ?? "" }];
}
