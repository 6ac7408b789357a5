import { CircleCheck, ListTree } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import type { Schema } from "../api/client";
import { useFocus } from "../case/focus";
import { Item, Rows, stepped } from "../representation/Rows";
import { Badge } from "../ui/Badge";
import { Notice } from "../ui/Notice";
import { Empty } from "../ui/states";
import { count, words } from "../ui/words";
import styles from "./change.module.css";
import { AffectedView, Reasons } from "./values";
import { SEVERITIES } from "./wording";

type Found = Schema<"ImpactView">;
type Affected = Schema<"AffectedObjectView">;
type Group = { part: "module" | "component"; registry: string; name: string };

export function Impact({ found, changes }: { found: Found; changes: Schema<"Change">[] }) {
  const [focus, setFocus] = useFocus();
  const [group, setGroup] = useState<Group>();
  const [chosen, setChosen] = useState<string>();
  const objects = found.objects.filter(
    (one) => !group || (one.registry === group.registry && one[group.part] === group.name),
  );
  const at = objects.findIndex((one) =>
    focus?.proposalId ? one.proposal_id === focus.proposalId : keyOf(one) === chosen,
  );
  const index = at < 0 ? undefined : at;
  function choose(one?: Affected) {
    if (!one) return;
    const position = changes[one.touches?.[0]?.change ?? -1]?.new?.position;
    setChosen(keyOf(one));
    setFocus({ origin: "representation", position, proposalId: one.proposal_id ?? undefined });
  }
  const near = found.unresolved.filter((one) => one.near_a_change);
  const stale = found.stale.map(
    ({ entry_id: id, cited, now }) => `${id} cites ${cited}, ${now ? `now ${now}` : "removed"}`,
  );
  return (
    <>
      {[found.modules, found.components, near, stale].some((list) => list.length) && (
        <div className={styles.summary} tabIndex={0} role="group" aria-label="Summary">
          <Groups part="module" groups={found.modules} current={group} onChange={setGroup} />
          <Groups part="component" groups={found.components} current={group} onChange={setGroup} />
          {stale.length > 0 && (
            <Notice tone="amber">Out of date since an earlier version: {stale.join("; ")}.</Notice>
          )}
          {near.length > 0 && (
            <Notice tone="amber">
              The earlier version lacks these points, and the provision around them has changed:{" "}
              {near.map((one) => `${one.cited} (${one.entry_id})`).join(", ")}.
            </Notice>
          )}
        </div>
      )}
      {objects.length ? (
        <Rows
          label="Affected objects"
          count={objects.length}
          estimate={() => 110}
          reveal={index === undefined ? undefined : { index, cause: focus }}
          onStep={(by) => choose(objects[stepped(index, by, objects.length)])}
        >
          {(row) => {
            const one = objects[row] as Affected;
            const isDecided = ["accepted", "modified", "rejected"].includes(one.status ?? "");
            return (
              <Item current={row === index} proposed={!isDecided} onChoose={() => choose(one)}>
                <AffectedView value={one} />
                {one.status === "rejected" ? <Badge>Rejected</Badge> : <Reasons value={one} />}
              </Item>
            );
          }}
        </Rows>
      ) : (
        <Nothing {...found} />
      )}
    </>
  );
}

const keyOf = (one: Affected) => `${one.registry}/${one.entry_id}`;

interface GroupsProps {
  part: Group["part"];
  groups: Schema<"AffectedGroup">[];
  current?: Group;
  onChange: (group?: Group) => void;
}

function Groups({ part, groups, current, onChange }: GroupsProps) {
  if (!groups.length) return null;
  return (
    <div className={styles.groups} role="group" aria-label={`${words(part)}s`}>
      <span className="overline">{part}s</span>
      <div>
        {groups.map(({ registry, name, severity, objects }) => {
          const isOn =
            current?.part === part && current.name === name && current.registry === registry;
          return (
            <button
              key={`${registry}/${name}`}
              data-tone={SEVERITIES[severity]}
              aria-pressed={isOn}
              title={`${count(objects, "object")}, ${severity} severity`}
              onClick={() => onChange(isOn ? undefined : { part, registry, name })}
            >
              {name} <b>{objects}</b>
            </button>
          );
        })}
      </div>
    </div>
  );
}

function Nothing({ registries }: Found) {
  const citing = registries.reduce((sum, one) => sum + one.citing, 0);
  return citing ? (
    <Empty icon={CircleCheck} title="Nothing that is cited has changed">
      {count(citing, "entry", "entries")} checked.
    </Empty>
  ) : (
    <Empty icon={ListTree} title="No registry cites this document">
      <Link href="/registries">Load a registry</Link> of your Modules, requirements and controls, or
      bind one of its sources to this document.
    </Empty>
  );
}
