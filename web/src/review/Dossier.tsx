import { Scale } from "lucide-react";
import { Link } from "wouter";
import { AcceptedExplanations } from "../agents/values";
import { useCase } from "../case/context";
import { Export } from "../chunks/Export";
import { useSource } from "../source/queries";
import { Button } from "../ui/Button";
import { Facts } from "../ui/Field";
import { number, words } from "../ui/words";
import { useDesk } from "./desk";
import styles from "./review.module.css";
import { approversOf } from "./wording";

/** What is about to be admitted, or was, and who answers for each stage of it. */
export function Dossier() {
  const [{ case: one }, desk] = [useCase(), useDesk()];
  const source = useSource(one.case_id).data;
  const versions = source?.other_versions.map(({ case_id, number }) => [
    `Version ${number}`,
    <Link key={case_id} href={`/cases/${case_id}`}>
      {case_id}
    </Link>,
  ]);
  return (
    <div className={styles.dossier}>
      <Facts
        rows={{
          Document: [one.document_id, source?.number && `version ${source.number}`]
            .filter(Boolean)
            .join(", "),
          ...Object.fromEntries(versions ?? []),
          "Admission Decision": one.admission_id,
          Scope: `${one.scope.tenant ?? one.scope.operator ?? words(one.scope.kind)}, ${one.confidentiality}`,
          Fragments: number(one.fragments),
          Chunks: number(one.chunks),
          Assertions: number(one.assertions),
          "Decided one by one": number(one.review_items),
          "Returns for rework": one.reworks.length || null,
        }}
      />
      <AcceptedExplanations />
      <h3>Approved by</h3>
      <Facts
        rows={Object.fromEntries(
          one.stages.map((stage) => [words(stage.name), approversOf(stage, "Policy")]),
        )}
      />
      <div className="row">
        <Button icon={Scale} onClick={() => desk.open({ name: "rights" })}>
          Rights Record
        </Button>
        {one.admission_id && <Export />}
      </div>
    </div>
  );
}
