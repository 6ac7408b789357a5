import type { Schema } from "../api/client";
import { Field, options } from "../ui/Field";
import { words } from "../ui/words";
import styles from "./change.module.css";
import { placeOf, reasonOf, SEVERITIES, SeverityBadge, type Severity } from "./wording";

export type Affected = Omit<Schema<"AffectedObjectView">, "proposal_id" | "status">;
export type Candidate = Omit<Schema<"CandidateProposalView">, "proposal_id" | "status">;

const STEPS = ["actions", "tests", "documentation"] as const;

export function AffectedView({ value }: { value: Affected }) {
  const about = [words(value.kind), placeOf(value), value.owner].filter(Boolean);
  return (
    <div className={styles.lines}>
      <div className="row">
        <strong className="grow">{value.entry_id}</strong>
        <SeverityBadge severity={value.severity} />
      </div>
      {value.name && <p dir="auto">{value.name}</p>}
      <p className="muted small">{about.join(" · ")}</p>
    </div>
  );
}

export function Reasons({ value }: { value: Affected }) {
  return (
    <ul className={styles.steps}>
      {value.touches?.map((touch, index) => (
        <li key={index}>{reasonOf(touch)}</li>
      ))}
      {!!value.through?.length && <li>Depends on {value.through.join(", ")}</li>}
    </ul>
  );
}

export function CandidateView({ value }: { value: Candidate }) {
  return (
    <div className={styles.lines}>
      <div className={styles.titled}>
        <strong className="grow">{value.title}</strong>
        <SeverityBadge severity={value.severity} />
      </div>
      {STEPS.map(
        (part) =>
          !!value[part]?.length && (
            <div key={part}>
              <span className="overline">{part}</span>
              <ul className={styles.steps}>
                {value[part].map((step, index) => (
                  <li key={index}>{step}</li>
                ))}
              </ul>
            </div>
          ),
      )}
    </div>
  );
}

interface EditorProps<Value> {
  /** Null for one that a person is about to propose. */
  value: Value | null;
  onChange: (value: unknown) => void;
}

const NAMED = { registry: "Registry", entry_id: "Id", kind: "Kind" } as const;
const PLACED = { name: "Name", module: "Module", component: "Component" } as const;

export function AffectedEditor({ value, onChange }: EditorProps<Affected>) {
  const now: Partial<Affected> = value ?? { severity: "medium", kind: "requirement" };
  const change = (part: Partial<Affected>) => onChange({ ...now, ...part });
  const isFound = Boolean(now.touches?.length || now.through?.length);
  const fields = Object.entries({ ...NAMED, ...PLACED }) as [keyof typeof NAMED, string][];
  return (
    <>
      {value && isFound ? (
        <AffectedView value={value} />
      ) : (
        fields.map(([name, label]) => (
          <Field key={name} label={name in NAMED ? label : `${label} (optional)`}>
            <input
              required={name in NAMED}
              maxLength={500}
              value={now[name] ?? ""}
              onChange={({ target }) => change({ [name]: target.value || null })}
            />
          </Field>
        ))
      )}
      <SeverityField value={now.severity} onChange={(severity) => change({ severity })} />
    </>
  );
}

export function CandidateEditor({ value, onChange }: EditorProps<Candidate>) {
  const now: Partial<Candidate> = value ?? { severity: "medium" };
  const change = (part: Partial<Candidate>) => onChange({ ...now, ...part });
  return (
    <>
      <Field label="Title">
        <input
          required
          maxLength={2000}
          value={now.title ?? ""}
          onChange={({ target }) => change({ title: target.value })}
        />
      </Field>
      <SeverityField value={now.severity} onChange={(severity) => change({ severity })} />
      {STEPS.map((part) => (
        <Field key={part} label={`${words(part)}, one to a line`}>
          <textarea
            defaultValue={now[part]?.join("\n")}
            onChange={({ target }) =>
              change({ [part]: target.value.split("\n").filter((line) => line.trim()) })
            }
          />
        </Field>
      ))}
    </>
  );
}

function SeverityField(props: { value?: Severity; onChange: (severity: Severity) => void }) {
  return (
    <Field label="Severity">
      <select
        value={props.value}
        onChange={({ target }) => props.onChange(target.value as Severity)}
      >
        {options(Object.keys(SEVERITIES))}
      </select>
    </Field>
  );
}
