import { cloneElement, useId, type ComponentProps, type ReactElement, type ReactNode } from "react";
import styles from "./Field.module.css";
import { words } from "./words";

interface Props {
  label: string;
  hint?: ReactNode;
  /** One input, select or textarea. */
  children: ReactElement<ComponentProps<"input">>;
}

export function Field({ label, hint, children }: Props) {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      {cloneElement(children, { id, "aria-describedby": hint ? `${id}-hint` : undefined })}
      {hint && (
        <span id={`${id}-hint`} className="muted small">
          {hint}
        </span>
      )}
    </div>
  );
}

/** Names and values in two columns. A row without a value is left out. */
export function Facts({ rows }: { rows: Record<string, ReactNode> }) {
  return (
    <dl className={styles.facts}>
      {Object.entries(rows).map(([name, value]) =>
        value || value === 0 ? (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ) : null,
      )}
    </dl>
  );
}

/** Names of the API, as a select's options. */
export const options = (values: readonly string[]) =>
  values.map((value) => (
    <option key={value} value={value}>
      {words(value)}
    </option>
  ));
