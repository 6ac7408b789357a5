import { number } from "../ui/words";
import styles from "./pane.module.css";

interface Props<Name extends string> {
  /** Each view's name, with how many things it has. */
  views: Record<Name, number | undefined>;
  current: Name;
  onChange: (name: Name) => void;
}

/** Switches between the parts of one tab. */
export function Views<Name extends string>({ views, current, onChange }: Props<Name>) {
  return (
    <div className={styles.views}>
      {(Object.keys(views) as Name[]).map((name) => (
        <button key={name} aria-pressed={name === current} onClick={() => onChange(name)}>
          {name} {!!views[name] && <span className="muted">{number(views[name])}</span>}
        </button>
      ))}
    </div>
  );
}
