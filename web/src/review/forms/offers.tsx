import { useState } from "react";
import { api, ifMatch, reply } from "../../api/client";
import { useWrite } from "../../api/queries";
import { useCase } from "../../case/context";
import { useFocus } from "../../case/focus";
import { blankMeaning, isMeaning } from "../../knowledge/shapes";
import { useNodes } from "../../representation/reads";
import { FormDialog } from "../../ui/Dialog";
import { Field } from "../../ui/Field";
import { Notice } from "../../ui/Notice";
import { toast } from "../../ui/toasts";
import { placeName } from "../../ui/words";
import { DecisionLine } from "../Decisions";
import { useDesk } from "../desk";
import type { FieldName, Proposal } from "../model";
import { readProposal, useCasePath } from "../queries";
import { Editor } from "../values/Editor";
import { fieldName, proposeLabel } from "../wording";
import { EvidenceFields, Reason, type Offered } from "./fields";

const BLANK: Partial<Record<FieldName, object>> = {
  duplicate_check: { duplicate: false, of_case: null },
  official_source: { verified: false, basis: null, url: null },
  version_lineage: { relation: "new_source", source_object_id: null },
  rights_record: {},
};

function usePassage(position: number | undefined) {
  const version = useCase().case.ast_version ?? 0;
  // An empty range reads nothing.
  return useNodes(version, position ?? 0, position ?? -1).nodes?.[0];
}

export function ProposeForm({ field: named }: { field?: FieldName }) {
  const [bench, desk, params, [focus]] = [useCase(), useDesk(), useCasePath(), useFocus()];
  const [fields] = useState(bench.proposable.filter((one) => one !== "chunk_plan"));
  const [field, setField] = useState(named ?? fields[0] ?? "title");
  const [values, setValues] = useState<Partial<Record<FieldName, unknown>>>(BLANK);
  const [reasoning, setReasoning] = useState("");
  const [offered, setEvidence] = useState<Offered[] | undefined>(
    focus?.origin === "source" && focus.quote
      ? [{ quote: focus.quote, pdf_page: focus.page }]
      : undefined,
  );
  const [confidence, setConfidence] = useState(1);
  const position = isMeaning(field) ? focus?.position : undefined;
  const passage = usePassage(position);
  const quote = passage?.content.text;
  const page = passage?.source_locator.pdf_page;
  const unplaced = isMeaning(field) && !quote;
  // An assertion starts from its passage, which would otherwise have to be retyped to the letter.
  const evidence = offered ?? (quote ? [{ quote, pdf_page: page }] : []);
  const start = isMeaning(field) ? blankMeaning(field, quote ?? "", position) : null;
  const value = values[field] ?? start;
  const body = {
    field,
    reasoning,
    confidence,
    value,
    evidence: evidence.map((one) => ({ ...one, position })),
  };
  // A new proposal replaces nothing, so no change to the case can make it stale.
  const write = useWrite(
    () =>
      reply(
        api.POST("/pp/ingest-cases/{case_id}/proposals", {
          params,
          headers: ifMatch(bench.version),
          body,
        }),
      ),
    {
      onSuccess: (made) => {
        desk.close();
        desk.goTo(made.proposal_id);
      },
    },
  );
  return (
    <FormDialog
      title={proposeLabel(fields)}
      size={field === "rights_record" ? "sheet" : "narrow"}
      action="Propose"
      busy={write.isPending}
      disabled={unplaced}
      error={write.error}
      onSubmit={write.mutate}
      onClose={desk.close}
    >
      {fields.length > 1 && (
        <Field label="Field">
          <select value={field} onChange={({ target }) => setField(target.value as FieldName)}>
            {fields.map((one) => (
              <option key={one} value={one}>
                {fieldName(one)}
              </option>
            ))}
          </select>
        </Field>
      )}
      {isMeaning(field) && (
        <Notice tone={unplaced ? "amber" : "blue"}>
          {unplaced
            ? "Close this, and first choose the paragraph or cell that it rests on."
            : `It rests on ${placeName(page, passage?.identifier.address) || "the chosen passage"}. The evidence must be its exact words, or some of them.`}
        </Notice>
      )}
      <Editor
        field={field}
        value={value}
        onChange={(changed) => setValues({ ...values, [field]: changed })}
      />
      <Reason value={reasoning} onChange={setReasoning} />
      <EvidenceFields value={evidence} onChange={setEvidence} />
      <Field label="Confidence">
        <select value={confidence} onChange={({ target }) => setConfidence(Number(target.value))}>
          <option value={1}>Certain</option>
          <option value={0.8}>Likely</option>
          <option value={0.5}>Unsure</option>
        </select>
      </Field>
      {bench.case.risk_level !== "low" && (
        <p className="muted">
          In a {bench.case.risk_level}-risk case, someone else must accept your proposal.
        </p>
      )}
    </FormDialog>
  );
}

export function EvidenceForm({ proposal }: { proposal: Proposal }) {
  const desk = useDesk();
  const [evidence, setEvidence] = useState<Offered[]>([]);
  const { proposal_id, status, decisions } = proposal;
  const request = status === "evidence_requested" && decisions.at(-1);
  const write = useWrite(
    async () => {
      // Evidence only adds to a proposal, so it goes with whichever version is the latest.
      const headers = ifMatch((await readProposal(proposal_id)).version);
      await api.POST("/pp/proposals/{proposal_id}/evidence", {
        params: { path: { proposal_id } },
        headers,
        body: { evidence },
      });
    },
    {
      onSuccess: () => {
        toast("Evidence added.");
        desk.close();
        desk.goTo(proposal_id);
      },
    },
  );
  return (
    <FormDialog
      title={`Evidence: ${fieldName(proposal.field)}`}
      action="Add evidence"
      busy={write.isPending}
      error={write.error}
      onSubmit={write.mutate}
      onClose={desk.close}
    >
      {request && (
        <Notice>
          <DecisionLine decision={request} />
        </Notice>
      )}
      <EvidenceFields value={evidence} onChange={setEvidence} />
    </FormDialog>
  );
}
