import type { ReactNode } from "react";
import styles from "./administration.module.css";

interface Props {
  title: string;
  /** One or two sentences on what the section is for. */
  lead?: ReactNode;
  action?: ReactNode;
  children: ReactNode;
}

export function Section({ title, lead, action, children }: Props) {
  return (
    <section className={styles.section} aria-label={title}>
      <header>
        <div className="grow">
          <h2>{title}</h2>
          {lead && <p className="muted">{lead}</p>}
        </div>
        {action}
      </header>
      {children}
    </section>
  );
}

/** Its children are the rows. A column named "" holds buttons. */
export function Table({ columns, children }: { columns: string[]; children: ReactNode }) {
  return (
    <table className={styles.table} data-actions={columns.at(-1) === "" || undefined}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column || <span className="unseen">Actions</span>}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}
