import { X } from "lucide-react";
import { useDeferredValue, useState } from "react";
import { api } from "../api/client";
import { Button } from "../ui/Button";
import { Field, options } from "../ui/Field";
import { AssertionEditor, bound, Lines } from "./AssertionEditor";
import styles from "./knowledge.module.css";
import { Listed } from "./Listed";
import { Side } from "./MeaningValue";
import { usePages } from "./reads";
import { KINDS, provisionName } from "./shapes";
import type { Meaning, Meanings, Member, Node, Provision } from "./shapes";

type Change = (part: object) => void;

export function MeaningEditor({ change, ...one }: Meaning & { change: Change }) {
  const kind = (
    <Field label="Kind">
      <select {...bound<{ kind: string }>(one.value, "kind", change)}>
        {options(KINDS[one.field])}
      </select>
    </Field>
  );
  switch (one.field) {
    case "assertion":
      return <AssertionEditor value={one.value} change={change} />;
    case "entity":
      return (
        <>
          <Field label="Name">
            <input required maxLength={500} {...bound(one.value, "name", change)} />
          </Field>
          {kind}
          <Lines
            label="Other names"
            lines={one.value.aliases}
            onChange={(aliases) => change({ aliases })}
          />
          {one.value.kind === "instrument" && (
            <Field label="Identifier" hint="Such as celex:32016R0679 or esrs:e1.">
              <input maxLength={500} {...bound(one.value, "identifier", change)} />
            </Field>
          )}
        </>
      );
    case "relationship":
      return (
        <>
          <Field label="From" hint="An entity’s name. Left empty, it is the provision itself.">
            <input maxLength={500} {...bound(one.value, "source", change)} />
          </Field>
          {kind}
          <Field
            label="To"
            hint="An entity’s name, an address such as art_6__para_1, or an act’s identifier."
          >
            <input required maxLength={500} {...bound(one.value, "target", change)} />
          </Field>
        </>
      );
    case "mapping":
      return (
        <>
          {kind}
          {one.value.target && <Side provision={one.value.target} />}
          <Picker type="provision" onPick={(node) => change({ target: provisionOf(node) })} />
        </>
      );
    case "conflict_set":
      return (
        <>
          {kind}
          <Members value={one.value} change={change} />
        </>
      );
  }
}

function provisionOf({ position, case_id, fragment_id, address, publication_status }: Node) {
  return { position: position ?? 0, case_id, fragment_id, address, publication_status };
}

function Members({ value, change }: { value: Meanings["conflict_set"]; change: Change }) {
  const { members, prevailing } = value;
  const [own, ...others] = members;
  const statuses = members.map((member) => member.publication_status);
  const isBarred = ({ publication_status: status }: Provision) =>
    status === "draft"
      ? statuses.some((other) => other === null || other === "final")
      : status === null && statuses.includes("final");
  const set = (changed: Member[]) => change({ members: changed, prevailing: null });
  return (
    <>
      {own && (
        <Field label="This document’s assertion is a">
          <select
            value={own.kind}
            onChange={({ target }) =>
              change({ members: [{ ...own, kind: target.value }, ...others] })
            }
          >
            {options(KINDS.assertion)}
          </select>
        </Field>
      )}
      {members.map((member, at) => (
        <Side key={at} provision={member}>
          {at > 0 && (
            <Button
              small
              kind="quiet"
              icon={X}
              label={`Remove ${provisionName(member)}`}
              onClick={() => set(members.filter((other) => other !== member))}
            />
          )}
        </Side>
      ))}
      <Picker
        type="assertion"
        onPick={(node) => set([...members, { ...provisionOf(node), kind: node.kind } as Member])}
      />
      <Field
        label="What prevails"
        hint="Only a final text can prevail over a final one, and a draft only over a draft."
      >
        <select
          value={prevailing ?? ""}
          onChange={({ target }) =>
            change({ prevailing: target.value ? Number(target.value) : null })
          }
        >
          <option value="">None: all stand</option>
          {members.map((member, at) => (
            <option key={at} value={at} disabled={isBarred(member)}>
              {member.case_id ? "" : "This document, "}
              {provisionName(member)}
            </option>
          ))}
        </select>
      </Field>
    </>
  );
}

interface PickerProps {
  type: "provision" | "assertion";
  onPick: (node: Node) => void;
}

function Picker({ type, onPick }: PickerProps) {
  const [typed, setTyped] = useState("");
  const q = useDeferredValue(typed.trim());
  const pick = (node: Node) => {
    setTyped("");
    onPick(node);
  };
  return (
    <>
      <Field label={`Find an admitted ${type}`}>
        <input
          type="search"
          placeholder="Some of its words"
          maxLength={500}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </Field>
      {q.length > 2 && <Found q={q} type={type} onPick={pick} />}
    </>
  );
}

function Found({ q, type, onPick }: PickerProps & { q: string }) {
  const query = usePages(["pick", type, q], (window) =>
    api.GET("/pp/graph/nodes", { params: { query: { type, q, ...window } } }),
  );
  return (
    <Listed
      query={query}
      what={`${type}s`}
      empty="None has these words."
      className={styles.choices}
    >
      {(node) => (
        <button type="button" onClick={() => onPick(node)}>
          <span className="row small muted">
            <span className="clipped">
              {[node.citation, node.title].filter(Boolean).join(" · ")}
            </span>
          </span>
          <span className={styles.excerpt}>{node.text}</span>
        </button>
      )}
    </Listed>
  );
}
