import type { Schema } from "../../api/client";
import { Field } from "../../ui/Field";
import styles from "../review.module.css";

/** The local day of a moment, as a date input writes it. */
export const dateOf = (moment: Date): string => moment.toLocaleDateString("sv");

export const inDays = (days: number) => dateOf(new Date(Date.now() + days * 86_400_000));

export const endOf = (date: string): string => new Date(`${date}T23:59:59`).toISOString();

interface Props<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

export function Reason({
  label = "Reason",
  optional,
  value,
  onChange,
}: Props<string> & { label?: string; optional?: boolean }) {
  return (
    <Field label={optional ? `${label} (optional)` : label}>
      <textarea
        required={!optional}
        maxLength={20_000}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </Field>
  );
}

export function DueDate({ onChange }: Pick<Props<string | null>, "onChange">) {
  return (
    <Field label="Due date (optional)">
      <input
        type="date"
        min={dateOf(new Date())}
        max="9998-12-31"
        onChange={({ target }) =>
          onChange(target.value && target.validity.valid ? endOf(target.value) : null)
        }
      />
    </Field>
  );
}

export type Offered = Schema<"OfferedEvidence">;

export function EvidenceFields({
  optional,
  value: [evidence],
  onChange,
}: Props<Offered[]> & { optional?: boolean }) {
  return (
    <div className={styles.evidence}>
      <Field label={optional ? "Evidence (optional)" : "Evidence"}>
        <textarea
          required={!optional}
          placeholder="A quote, or what you found and where"
          value={evidence?.quote ?? ""}
          onChange={({ target }) =>
            onChange(target.value ? [{ ...evidence, quote: target.value }] : [])
          }
        />
      </Field>
      <Field label="On page">
        <input
          type="number"
          min={1}
          disabled={!evidence}
          value={evidence?.pdf_page ?? ""}
          onChange={({ target }) =>
            evidence && onChange([{ ...evidence, pdf_page: target.valueAsNumber || null }])
          }
        />
      </Field>
    </div>
  );
}
