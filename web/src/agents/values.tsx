import type { Schema } from "../api/client";
import card from "../review/card.module.css";
import { isInForce } from "../review/model";
import { useProposals } from "../review/queries";
import { Choices } from "../review/values/Choices";
import { count, placeName, words } from "../ui/words";
import { AUTHORITY_CLASSES } from "./wording";

export interface StructureEdit {
  summary: string;
  address: string | null;
  pdf_page: number | null;
}

export interface Explanation {
  about: string;
  meaning: string;
  remedy: string | null;
  places: number;
}

export function StructureEditView({ summary, address, pdf_page }: StructureEdit) {
  const place = placeName(pdf_page, address);
  return (
    <div>
      <p className={card.value}>{summary}</p>
      <p className="muted small">{place && `${place}. `}Accepting makes this edit to the AST.</p>
    </div>
  );
}

export function ExplanationView({ about, meaning, remedy, places }: Explanation) {
  return (
    <div className={card.lines}>
      <p className={card.value}>
        {words(about)} {places > 1 && <span className="muted small">{count(places, "place")}</span>}
      </p>
      <p className={card.said}>{meaning}</p>
      {remedy && (
        <p>
          <strong>What to do:</strong> {remedy}
        </p>
      )}
    </div>
  );
}

export function AuthorityEditor(props: { value: string; onChange: (value: unknown) => void }) {
  const options = Object.entries(AUTHORITY_CLASSES).map(([value, detail]) => ({
    value,
    title: words(value),
    detail,
  }));
  return <Choices legend="The authority that it claims" options={options} {...props} />;
}

export function AuthorityView({ value }: { value: string }) {
  return (
    <div>
      <p className={card.value}>{words(value)}</p>
      <p>{AUTHORITY_CLASSES[value as Schema<"AuthorityClass">]}</p>
    </div>
  );
}

/** For whoever admits the document: the weaknesses that its curator acknowledged. */
export function AcceptedExplanations() {
  const accepted = useProposals({ field: "explanation", status: "accepted" }).items.filter(
    (one) => isInForce(one) && one.value,
  );
  if (!accepted.length) return null;
  return (
    <>
      <h3>Known weaknesses of the text</h3>
      {accepted.map(({ proposal_id, value }) => (
        <p key={proposal_id} className="small">
          <strong>{words((value as Explanation).about)}.</strong> {(value as Explanation).meaning}
        </p>
      ))}
    </>
  );
}
