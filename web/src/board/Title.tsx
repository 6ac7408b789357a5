import { Lock } from "lucide-react";
import { Link } from "wouter";
import type { Schema } from "../api/client";
import styles from "./Card.module.css";
import { linkTo, nameOf, type Card } from "./cards";

/** What the source is said to be, dashed for as long as it is only proposed. */
export function Stated({ stated, text }: { stated: Schema<"Stated">; text?: string }) {
  return (
    <span
      className={stated.proposed ? styles.proposed : undefined}
      title={stated.proposed ? `Proposed: ${stated.value}` : stated.value}
    >
      {text ?? stated.value}
      {stated.proposed && <span className="unseen"> (proposed)</span>}
    </span>
  );
}

/** With `linked`, it opens the case and is where the keyboard rests on the card. */
export function Title({ card, linked }: { card: Card; linked?: boolean }) {
  const text = card.title ? <Stated stated={card.title} /> : nameOf(card);
  return (
    <div className={styles.title} data-untitled={!card.title || undefined}>
      {card.text_withheld && card.filename && (
        <Lock role="img" aria-label="You may not read this source" />
      )}
      {linked ? (
        <Link href={linkTo(card.case_id)} data-case={card.case_id} draggable={false}>
          {text}
        </Link>
      ) : (
        text
      )}
    </div>
  );
}
