import type { ReactNode } from "react";
import { PRIORITIES } from "../task/priority";
import { CaseStatusBadge } from "../ui/Badge";
import { words } from "../ui/words";
import { Assignee } from "./Assignee";
import cardStyles from "./Card.module.css";
import { isOpen, type Card } from "./cards";
import styles from "./CaseTable.module.css";
import { CardMenu, Due, Risk } from "./facets";
import { showing } from "./keyboard";
import { Marks } from "./Marks";
import { Stated, Title } from "./Title";

interface Props {
  cards: Card[];
  /** The column that says why each case is listed. */
  heading: string;
  detail: (card: Card) => ReactNode;
}

/** Cases as rows, by priority and then by due date. */
export function CaseTable({ cards, heading, detail }: Props) {
  const ordered = cards.toSorted(
    (one, other) =>
      PRIORITIES.indexOf(one.priority) - PRIORITIES.indexOf(other.priority) ||
      Date.parse(one.due_at) - Date.parse(other.due_at),
  );
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <th>Case</th>
          <th>{heading}</th>
          <th>Stage</th>
          <th>Status</th>
          <th>Risk</th>
          <th>Assignee</th>
          <th>Due</th>
          <th>
            <span className="unseen">Actions</span>
          </th>
        </tr>
      </thead>
      <tbody data-cards>
        {ordered.map((card) => (
          <tr key={card.case_id} {...showing(card)}>
            <td>
              <Title card={card} linked />
              <p className="muted small">
                {card.case_id}
                {card.publisher && " · "}
                {card.publisher && <Stated stated={card.publisher} />}
              </p>
            </td>
            <td>{detail(card)}</td>
            <td>
              {words(card.current_stage)}
              <p className="muted small">{words(card.role)}</p>
            </td>
            <td>
              <div className={cardStyles.badges}>
                <CaseStatusBadge status={card.case_status} />
                <Marks card={card} />
              </div>
            </td>
            <td>
              <Risk card={card} />
            </td>
            <td>
              <Assignee card={card} />
            </td>
            <td>{isOpen(card) && <Due card={card} />}</td>
            <td>
              <CardMenu card={card} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
