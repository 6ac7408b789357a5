import type { Schema } from "../../api/client";
import { AuthorityView, ExplanationView, StructureEditView } from "../../agents/values";
import { AffectedView, CandidateView } from "../../change/values";
import { DISPOSITIONS } from "../../change/wording";
import { MeaningValue } from "../../knowledge/MeaningValue";
import { RightsSummary } from "../../rights/RightsSummary";
import { Facts } from "../../ui/Field";
import { number, words } from "../../ui/words";
import styles from "../card.module.css";
import { typed, type FieldName, type Shapes } from "../model";
import { useKnownSources } from "../queries";
import { readingName, summary } from "../wording";

export function ValueView({ field, value }: { field: FieldName; value: unknown }) {
  const line = <p className={styles.value}>{summary(field, value)}</p>;
  if (value === null) return <p className="muted">{summary(field, value)}</p>;
  const one = typed(field, value);
  switch (one.field) {
    case "rights_record":
      return <RightsSummary terms={one.value} />;
    case "authority_class":
      return <AuthorityView value={one.value} />;
    case "structure_edit":
      return <StructureEditView {...one.value} />;
    case "explanation":
      return <ExplanationView {...one.value} />;
    case "official_source":
      return (
        <div className={styles.lines}>
          {line}
          <Facts rows={{ Checked: one.value.basis, Address: one.value.url }} />
        </div>
      );
    case "version_lineage":
      return (
        <div className={styles.lines}>
          {line}
          {one.value.source_object_id && <Earlier id={one.value.source_object_id} />}
        </div>
      );
    case "document_ast":
      return (
        <div className={styles.lines}>
          {line}
          <Coverage {...one.value.coverage} />
        </div>
      );
    case "structural_inventory":
      return (
        <div className={styles.lines}>
          {line}
          <Inventory {...one.value} />
        </div>
      );
    case "affected_object":
      return <AffectedView value={one.value} />;
    case "change_candidate":
      return <CandidateView value={one.value} />;
    case "change_disposition":
      return (
        <div>
          {line}
          <p>{DISPOSITIONS[one.value as Schema<"Disposition">]}</p>
        </div>
      );
    case "extraction_conflict":
      return (
        <p>
          <strong>{readingName(one.value.recommended)}: </strong>
          <span className="source-text">{summary(field, value)}</span>
        </p>
      );
    case "assertion":
    case "entity":
    case "relationship":
    case "mapping":
    case "conflict_set":
      return <MeaningValue {...one} />;
    default:
      return line;
  }
}

function Earlier({ id }: { id: string }) {
  const known = useKnownSources().data?.items.find((one) => one.source_object_id === id);
  return known && <Facts rows={{ "Its title": known.title, "Its publisher": known.publisher }} />;
}

function Coverage({
  characters,
  placed,
  furniture,
  in_findings,
}: Shapes["document_ast"]["coverage"]) {
  const lost = characters - placed - furniture - in_findings;
  return (
    <Facts
      rows={{
        "Characters read": number(characters),
        "In nodes": number(placed),
        "In headers and footers": number(furniture),
        "Under Findings": number(in_findings),
        "Unaccounted for": lost ? <strong>{number(Math.abs(lost))}</strong> : "None",
      }}
    />
  );
}

function Inventory({ node_types, series, content_classes }: Shapes["structural_inventory"]) {
  const byCount = (counts: Record<string, number>) =>
    Object.entries(counts).sort(([, one], [, other]) => other - one);
  const list = (counts: [string, number][]) =>
    counts.map(([name, total]) => `${words(name)} ${number(total)}`).join(" · ");
  return (
    <>
      <Facts
        rows={Object.fromEntries(
          Object.entries(series).map(([type, [first, last]]) => [
            words(type),
            <>
              {number(node_types[type] ?? 0)} <span className="muted">from</span> {first}{" "}
              <span className="muted">to</span> {last}
            </>,
          ]),
        )}
      />
      <p className="small">
        <span className="muted">Other nodes:</span>{" "}
        {list(byCount(node_types).filter(([type]) => !(type in series)))}
      </p>
      <p className="small">
        <span className="muted">Content classes:</span> {list(byCount(content_classes))}
      </p>
    </>
  );
}
