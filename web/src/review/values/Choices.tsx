import { useId, type ReactNode } from "react";
import styles from "../review.module.css";

interface Props<Value extends string> {
  legend: string;
  value: Value | null;
  options: { value: Value; title: string; detail?: ReactNode }[];
  onChange: (value: Value) => void;
}

export function Choices<Value extends string>({ legend, value, options, onChange }: Props<Value>) {
  const name = useId();
  return (
    <fieldset className={styles.choices}>
      <legend>{legend}</legend>
      {options.map((option) => (
        <label key={option.value}>
          <input
            type="radio"
            name={name}
            required
            data-autofocus={option.value === value || undefined}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          <span>
            {option.title}
            {option.detail && <span className={styles.detail}>{option.detail}</span>}
          </span>
        </label>
      ))}
    </fieldset>
  );
}
