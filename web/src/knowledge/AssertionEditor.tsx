import { Plus, X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "../ui/Button";
import { Field, options } from "../ui/Field";
import { words } from "../ui/words";
import styles from "./knowledge.module.css";
import { KINDS, type Assertion, type KeyDate, type Threshold } from "./shapes";

const COMPARATORS = ["at_most", "less_than", "at_least", "more_than", "equal"];
const ROLES = ["from", "by", "until", "before", "after", "on"];
const PRINTED = "Its words in the statement";

type Change = (part: object) => void;

/** The props that tie an input to one key of a value. An empty one is null. */
export function bound<Value extends object>(
  value: Value,
  key: keyof Value & string,
  change: Change,
) {
  return {
    value: String(value[key] ?? ""),
    onChange: ({ target }: { target: { value: string } }) =>
      change({ [key]: target.value || null }),
  };
}

export function AssertionEditor({ value, change }: { value: Assertion; change: Change }) {
  const tie = (key: keyof Assertion) => bound(value, key, change);
  return (
    <>
      <Field label="Statement">
        <textarea required {...tie("statement")} />
      </Field>
      <Field label="Kind">
        <select
          value={value.kind}
          onChange={({ target }) => change({ kind: target.value, polarity: "positive" })}
        >
          {options(KINDS.assertion)}
        </select>
      </Field>
      {value.kind !== "requirement" && value.kind !== "prohibition" && (
        <Field label="Polarity" hint="Negative for “need not”, “does not apply” and the like.">
          <select {...tie("polarity")}>{options(["positive", "negative"])}</select>
        </Field>
      )}
      <details className={styles.more}>
        <summary>Subject, conditions, thresholds and dates</summary>
        <div className="stack">
          <Field label="Subject">
            <input maxLength={500} {...tie("subject")} />
          </Field>
          <Field label="Action">
            <textarea {...tie("action")} />
          </Field>
          {(["conditions", "exceptions", "applies_to"] as const).map((key) => (
            <Lines
              key={key}
              label={words(key)}
              lines={value[key]}
              onChange={(lines) => change({ [key]: lines })}
            />
          ))}
          <Entries<Threshold>
            name="threshold"
            entries={value.thresholds}
            blank={{ comparator: "at_most", value: 0, unit: "", text: "" }}
            onChange={(thresholds) => change({ thresholds })}
          >
            {(one, set) => (
              <>
                <select aria-label="Comparator" {...bound(one, "comparator", set)}>
                  {options(COMPARATORS)}
                </select>
                <input
                  required
                  type="number"
                  step="any"
                  aria-label="Value"
                  {...bound(one, "value", set)}
                />
                <input required aria-label="Unit" placeholder="Unit" {...bound(one, "unit", set)} />
                <input
                  required
                  aria-label={PRINTED}
                  placeholder="Its words"
                  {...bound(one, "text", set)}
                />
              </>
            )}
          </Entries>
          <Entries<KeyDate>
            name="date"
            entries={value.dates}
            blank={{ role: "from", date: "", text: "" }}
            onChange={(dates) => change({ dates })}
          >
            {(one, set) => (
              <>
                <select aria-label="What the date marks" {...bound(one, "role", set)}>
                  {options(ROLES)}
                </select>
                <input
                  required
                  aria-label="Date"
                  placeholder="2030-01-31"
                  pattern="\d{4}(-\d\d){0,2}"
                  {...bound(one, "date", set)}
                />
                <input
                  required
                  aria-label={PRINTED}
                  placeholder="Its words"
                  {...bound(one, "text", set)}
                />
              </>
            )}
          </Entries>
          <Field label="Formula">
            <input {...tie("formula")} />
          </Field>
          <Field label="Sanction">
            <input maxLength={500} {...tie("sanction")} />
          </Field>
        </div>
      </details>
    </>
  );
}

interface LinesProps {
  label: string;
  lines?: string[];
  onChange: (lines: string[]) => void;
}

export function Lines({ label, lines = [], onChange }: LinesProps) {
  const [typed, setTyped] = useState(lines.join("\n"));
  return (
    <Field label={label} hint="One on each line.">
      <textarea
        value={typed}
        onChange={({ target }) => {
          setTyped(target.value);
          onChange(target.value.split("\n").filter((line) => line.trim()));
        }}
      />
    </Field>
  );
}

interface EntriesProps<Entry> {
  name: string;
  entries?: Entry[];
  blank: Entry;
  onChange: (entries: Entry[]) => void;
  children: (entry: Entry, set: Change) => ReactNode;
}

function Entries<Entry>({ name, entries = [], blank, onChange, children }: EntriesProps<Entry>) {
  return (
    <fieldset className="stack" aria-label={`${words(name)}s`}>
      {entries.map((entry, at) => (
        <div key={at} className={styles.entry}>
          {children(entry, (part) =>
            onChange(entries.map((one, index) => (index === at ? { ...one, ...part } : one))),
          )}
          <Button
            kind="quiet"
            icon={X}
            label={`Remove this ${name}`}
            onClick={() => onChange(entries.filter((_, index) => index !== at))}
          />
        </div>
      ))}
      <div>
        <Button small icon={Plus} onClick={() => onChange([...entries, blank])}>
          Add a {name}
        </Button>
      </div>
    </fieldset>
  );
}
