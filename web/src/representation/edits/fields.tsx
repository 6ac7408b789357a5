import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, reply, type Schema } from "../../api/client";
import { CLASSES } from "../../chunks/wording";
import { Field, options } from "../../ui/Field";
import { Await } from "../../ui/states";
import { WordDiff } from "../../ui/WordDiff";
import { capitalised, words } from "../../ui/words";
import pane from "../pane.module.css";
import { lineOf, useAstKey, type Node } from "../reads";
import { GoTo, type Destination } from "../structure/GoTo";
import { isInGrid, joined, type Draft, type Terms } from "./drafts";
import styles from "./edits.module.css";

export interface FieldsProps {
  draft: Draft;
  terms: Terms;
  set: (terms: Terms) => void;
}

// prettier-ignore
const TYPES: Schema<"NodeType">[] = [
  "heading", "article", "recital", "paragraph", "numbered_paragraph", "subparagraph", "definition",
  "application_requirement", "list", "list_item", "formula", "note", "footnote", "appendix",
  "figure", "image", "legal_citation", "cross_reference", "cover", "preamble",
];

function Quoted({ node }: { node: Node }) {
  return (
    <div className={`source-text ${pane.quoted}`}>
      <span className={pane.clamped}>{lineOf(node) || words(node.node_type)}</span>
    </div>
  );
}

export function Correct({ draft: { node }, terms, set }: FieldsProps) {
  const before = node.content.text ?? "";
  const text = terms.text ?? before;
  return (
    <>
      <Field label="Text" hint="The words alone, without the label.">
        <textarea
          className="source-text"
          dir="auto"
          value={text}
          onChange={(event) => set({ text: event.target.value.replace(/[\r\n]+/g, " ") })}
        />
      </Field>
      {text !== before && (
        <div className={`source-text ${pane.quoted}`}>
          <WordDiff before={before} after={text} />
        </div>
      )}
    </>
  );
}

function TypeAndLabel({ draft: { node, operation }, terms, set }: FieldsProps) {
  const isNew = operation === "split";
  const label = isNew ? "" : (node.identifier.source_label ?? "");
  const type = isNew ? "" : node.node_type;
  const changed = <Value,>(value: Value, was: string) => (value === was ? undefined : value);
  return (
    <div className={styles.pair}>
      <Field label={isNew ? "Type of the second part" : "Type"}>
        <select
          value={terms.node_type ?? type}
          disabled={isInGrid(node)}
          onChange={(event) =>
            set({ node_type: changed(event.target.value as Schema<"NodeType">, type) })
          }
        >
          {isNew && <option value="">Automatic</option>}
          {options(isNew ? TYPES : [...new Set([...TYPES, node.node_type])])}
        </select>
      </Field>
      <Field label="Label" hint="As printed, such as 23. or (a)">
        <input
          maxLength={100}
          value={terms.label ?? label}
          onChange={(event) => set({ label: changed(event.target.value, label) })}
        />
      </Field>
    </div>
  );
}

export function Retype(props: FieldsProps) {
  const { draft, terms, set } = props;
  return (
    <>
      <Quoted node={draft.node} />
      <TypeAndLabel {...props} />
      <Field label="Class">
        <select
          value={terms.content_class ?? draft.node.semantic_role}
          onChange={(event) => set({ content_class: event.target.value as Schema<"ContentClass"> })}
        >
          {options(CLASSES)}
        </select>
      </Field>
    </>
  );
}

export function Reparent({ draft: { node }, terms, set }: FieldsProps) {
  const { path, key } = useAstKey();
  const [keyAtOpening] = useState(key);
  const [other, setOther] = useState<Destination[]>([]);
  const params = { path, query: { position: node.position } };
  const near = useQuery({
    queryKey: [...keyAtOpening, "parents", node.position],
    queryFn: () => reply(api.GET("/pp/ingest-cases/{case_id}/parents", { params })),
  });
  return (
    <>
      <Quoted node={node} />
      <fieldset className={styles.parents} tabIndex={-1} data-autofocus>
        <legend>New parent</legend>
        <Await query={near} what="the possible parents">
          {({ items }) =>
            [...new Map([...items, ...other].map((one) => [one.node_id, one])).values()].map(
              (one) => (
                <label key={one.node_id} className="row">
                  <input
                    type="radio"
                    name="parent"
                    checked={one.node_id === (terms.parent_id ?? node.parent_id)}
                    onChange={() => set({ parent_id: one.node_id })}
                  />
                  <span className="grow clipped">{capitalised(one.name)}</span>
                  {one.node_id === node.parent_id && <span className="muted small">Now</span>}
                </label>
              ),
            )
          }
        </Await>
      </fieldset>
      <GoTo
        label="Another parent, by number or heading"
        onChoose={(one) => {
          setOther([one]);
          set({ parent_id: one.node_id });
        }}
      />
    </>
  );
}

export function Split(props: FieldsProps) {
  const { draft, terms, set } = props;
  let offset = 0;
  const pieces = (draft.node.content.text?.match(/\S+\s*/g) ?? []).map((text) => {
    const at = offset;
    offset += Array.from(text).length;
    return { text, at };
  });
  const chosen = pieces.findIndex((piece) => piece.at === terms.at);
  const cut = (index: number) => set({ at: index ? pieces[index]?.at : undefined });
  return (
    <>
      <div className={`source-text ${pane.quoted} ${styles.pieces}`}>
        {pieces.map((piece, index) => (
          <span key={piece.at} data-cut={index === chosen || undefined} onClick={() => cut(index)}>
            {piece.text}
          </span>
        ))}
      </div>
      <Field label="Split before" hint="Click the second part’s first word, or use the arrow keys.">
        <input
          type="range"
          max={pieces.length - 1}
          value={Math.max(chosen, 0)}
          aria-valuetext={pieces[chosen]?.text ?? "No word"}
          onChange={(event) => cut(event.target.valueAsNumber)}
        />
      </Field>
      <TypeAndLabel {...props} />
    </>
  );
}

export function Join({ draft }: FieldsProps) {
  const next = joined(draft);
  return (
    <>
      <Quoted node={draft.node} />
      <span className="muted">
        {next
          ? "takes in this, whose label becomes text:"
          : "takes in the next node under its parent."}
      </span>
      {next && <Quoted node={next} />}
    </>
  );
}
