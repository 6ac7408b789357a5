import { useFocus } from "../case/focus";
import { actorName, placeName, plain } from "../ui/words";
import styles from "./card.module.css";
import { focusOn, isInSource, type Evidence, type Proposal } from "./model";

// For these the card itself shows all that ZARA's statements say; Provenance has their words.
const SELF_EVIDENT = ["extraction_conflict", "document_ast", "chunk_plan", "duplicate_check"];

export function Quotes({ proposal }: { proposal: Proposal }) {
  const repeats = ({ source, added_by, quote }: Evidence) =>
    source === "statement" &&
    added_by === "ZARA" &&
    (SELF_EVIDENT.includes(proposal.field) || quote === proposal.reasoning);
  const shown = proposal.evidence.filter((one) => !repeats(one));
  if (!shown.length) return null;
  return (
    <ul className={styles.quotes} aria-label="Evidence">
      {shown.map((evidence) => (
        <li key={evidence.evidence_id}>
          <Quote proposal={proposal} evidence={evidence} />
        </li>
      ))}
    </ul>
  );
}

export function Quote({ proposal, evidence }: { proposal: Proposal; evidence: Evidence }) {
  const [, setFocus] = useFocus();
  const { source, quote, added_by: author } = evidence;
  const stated = source === "statement";
  const where = [
    placeName(evidence.pdf_page),
    source === "metadata" && `File metadata, ${evidence.key}`,
    author !== "ZARA" && actorName(author),
  ];
  const content = (
    <>
      {quote === null ? (
        <span className="muted">The rights no longer allow this quote to be shown.</span>
      ) : (
        <span className={stated ? undefined : "source-text"}>
          {stated && author === "ZARA" ? plain(quote) : quote}
        </span>
      )}{" "}
      <span className={styles.where}>{where.filter(Boolean).join(" · ")}</span>
    </>
  );
  if (!isInSource(evidence) && source !== "inspected_page")
    return <p className={styles.quote}>{content}</p>;
  return (
    <button
      type="button"
      className={styles.quote}
      title="Show in the source"
      onClick={() => setFocus(focusOn(proposal, evidence))}
    >
      {content}
    </button>
  );
}
