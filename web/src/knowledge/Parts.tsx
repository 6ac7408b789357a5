import { Facts } from "../ui/Field";
import styles from "./knowledge.module.css";
import { dateName, limitName, type Assertion } from "./shapes";

const listed = (items: string[] = []) =>
  items.length > 0 && (
    <ul>
      {items.map((item, at) => (
        <li key={at} dir="auto">
          {item}
        </li>
      ))}
    </ul>
  );

/** Who, when and how much. The statement beside it says what. */
export function Parts({ assertion }: { assertion: Assertion }) {
  const { kind, subject, applies_to, conditions, exceptions, thresholds, dates } = assertion;
  const excludes = kind === "applicability" && assertion.polarity === "negative";
  const rows = {
    [kind === "definition" ? "Term" : "Subject"]: subject,
    [excludes ? "Excludes" : "Applies to"]: listed(applies_to),
    Conditions: listed(conditions),
    Exceptions: listed(exceptions),
    Thresholds: listed(thresholds?.map(limitName)),
    Dates: listed(dates?.map(dateName)),
    Formula: assertion.formula,
    Sanction: assertion.sanction,
  };
  if (!Object.values(rows).some(Boolean)) return null;
  return (
    <div className={styles.parts}>
      <Facts rows={rows} />
    </div>
  );
}
