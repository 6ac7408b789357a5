import { Link } from "wouter";
import { Button } from "../ui/Button";
import { Dialog, DialogBody } from "../ui/Dialog";
import { inSentence, words } from "../ui/words";
import { linkTo, type Card, type Column } from "./cards";
import styles from "./Missing.module.css";
import { divide, useMoving } from "./moving";
import { Title } from "./Title";

/** A card was dropped further on than its next stage, or where its profile has none. */
export function Skip({
  card,
  column,
  onClose,
}: {
  card: Card;
  column: Column;
  onClose: () => void;
}) {
  const { stagesOf, ask } = useMoving();
  const [reached, ahead] = divide(card, stagesOf(card));
  const end = column === "completed" ? ahead.length : ahead.findIndex((s) => s.column === column);
  const between = end < 0 ? [] : [...reached.slice(-1), ...ahead.slice(0, end)];
  const [next] = ahead;
  return (
    <Dialog title={`${card.case_id} cannot move to ${inSentence(column)}`} onClose={onClose}>
      <DialogBody>
        <Title card={card} />
        <p className="muted">
          {between.length
            ? "No Gate can be skipped. These stages come first:"
            : `The profile ${inSentence(card.profile)} has no stage in that column.`}
        </p>
        <ul className={styles.conditions}>
          {between.map((stage) => (
            <li key={stage.name} className="row">
              <strong className="grow">{words(stage.name)}</strong>
              <span className="muted">{words(stage.role)}</span>
            </li>
          ))}
        </ul>
      </DialogBody>
      <footer className={styles.footer}>
        <Link href={linkTo(card.case_id)}>Open the case</Link>
        {column === "completed" && (
          <Button onClick={() => ask(card, { deed: "reject" })}>Reject…</Button>
        )}
        <Button kind="primary" onClick={() => ask(card, { deed: next ? "advance" : "admit" })}>
          {next ? `Advance to ${inSentence(next.name)}` : "Admit…"}
        </Button>
      </footer>
    </Dialog>
  );
}
