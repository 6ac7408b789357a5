import type { Schema } from "../api/client";
import { Field, options } from "../ui/Field";
import { words } from "../ui/words";
import styles from "./Intake.module.css";

type OpenCase = Schema<"OpenCase">;

const PURPOSES: Schema<"Purpose">[] = [
  "regulatory_intelligence",
  "change_monitoring",
  "internal_reference",
  "retrieval",
  "assurance_evidence",
  "model_training",
  "publication",
];
const CONFIDENTIALITY: Record<Schema<"Confidentiality">, string> = {
  public: "It is published, and anyone may know of it.",
  internal: "Everyone in the organisation may find it.",
  confidential: "Only submitters and reviewers find it.",
  restricted: "Only reviewers find it, and the case is of high risk.",
};

interface Props {
  profiles: Schema<"ProfileView">[];
  /** What is left out comes from the profile. */
  terms: OpenCase;
  onChange: (terms: OpenCase) => void;
}

export function Terms({ profiles, terms, onChange }: Props) {
  const profile = profiles.find((one) => one.name === terms.profile);
  const purposes = terms.intended_purpose ?? profile?.default_purposes ?? [];
  const level = terms.confidentiality ?? profile?.default_confidentiality ?? "internal";
  const toggle = (purpose: Schema<"Purpose">) =>
    PURPOSES.filter((one) => purposes.includes(one) !== (one === purpose));
  return (
    <>
      <Field label="Profile" hint={profile?.description}>
        <select
          value={terms.profile}
          onChange={(event) => onChange({ ...terms, profile: event.target.value })}
        >
          {profiles.map(({ name }) => (
            <option key={name} value={name}>
              {words(name)}
            </option>
          ))}
        </select>
      </Field>
      <fieldset className={styles.purposes}>
        <legend>Purpose</legend>
        {PURPOSES.map((purpose) => (
          <label key={purpose} className="row">
            <input
              type="checkbox"
              checked={purposes.includes(purpose)}
              onChange={() => onChange({ ...terms, intended_purpose: toggle(purpose) })}
            />
            {words(purpose)}
          </label>
        ))}
        {!purposes.length && <span className="muted">Choose at least one.</span>}
      </fieldset>
      <Field label="Confidentiality" hint={CONFIDENTIALITY[level]}>
        <select
          value={level}
          onChange={(event) =>
            onChange({ ...terms, confidentiality: event.target.value as typeof level })
          }
        >
          {options(Object.keys(CONFIDENTIALITY))}
        </select>
      </Field>
    </>
  );
}
